import { type Changed, compareDrawings, wordsIn } from '../../../documents/drawings/compare.ts';
import type { Drawing, Entity } from '../../../documents/drawings/drawing.ts';
import { blockName, grouped } from '../../../documents/drawings/entities.ts';
import { t } from '../../text/later-text.ts';
import { marked, type Report, type Row, type Tint } from './report.ts';

export interface Version {
  name: string;
  drawing: Drawing;
}

function nameOf(entity: Entity): string {
  return [blockName(entity) || entity.type, wordsIn(entity)].filter(Boolean).join(' · ');
}

function whatChanged({ before, after, aspects }: Changed): string {
  const values = { layer: ({ layer }: Entity) => layer, block: blockName, words: wordsIn };
  const said = aspects.map((aspect) => {
    const name = t().drawings.aspect[aspect];
    return aspect === 'place' || aspect === 'shape'
      ? name
      : `${name}: ${values[aspect](before)} → ${values[aspect](after)}`;
  });
  return [after.layer, ...said].join(' · ');
}

export function changesReport(before: Version, after: Version): Report {
  const words = t().drawings;
  const { spaces, addedLayers, removedLayers, isUnitChanged } = compareDrawings(before.drawing, after.drawing);
  const parts = spaces.map((changes) => {
    // A layout that is gone has nowhere to be shown.
    const space = after.drawing.spaces.findIndex(({ name }) => name === changes.name);
    const mark = (entities: Entity[], tint: Tint) => (space < 0 ? [] : marked(entities, space, tint));
    const where = (detail: string): string => (space === 0 ? detail : `${changes.name} · ${detail}`);
    const rows = (entities: Entity[], tint: Tint): Row[] =>
      grouped(entities, (one) => `${one.layer}\n${nameOf(one)}`).map(([key, group]) => {
        const [layer = '', ...name] = key.split('\n');
        return { label: name.join(' '), detail: where(layer), count: group.length, marks: mark(group, tint) };
      });
    const changed = grouped(changes.changed, (one) => `${nameOf(one.after)}\0${whatChanged(one)}`).map(
      ([key, group]): Row => {
        const [label = '', detail = ''] = key.split('\0');
        const was = group
          .filter(({ aspects }) => aspects.includes('place') || aspects.includes('shape'))
          .map((one) => one.before);
        const marks = [
          ...mark(was, 'deleted'),
          ...mark(
            group.map((one) => one.after),
            'modified',
          ),
        ];
        return { label, detail: where(detail), count: group.length, marks };
      },
    );
    return { added: rows(changes.added, 'added'), removed: rows(changes.removed, 'deleted'), changed };
  });
  const lists = (['added', 'removed', 'changed'] as const).map((kind) => ({
    title: words.change[kind],
    rows: parts.flatMap((part) => part[kind]),
  }));
  const [added = 0, removed = 0, changed = 0] = lists.map(({ rows }) =>
    rows.reduce((sum, { count = 0 }) => sum + count, 0),
  );
  const same = spaces.reduce((sum, space) => sum + space.same, 0);
  const isUnrelated = same * 10 < Math.min(added, removed) + changed;
  return {
    headline: added + removed + changed > 0 ? words.changes(added, removed, changed) : words.noChanges,
    isDoubtful: isUnrelated,
    notes: [
      words.compared(before.name, after.name, same),
      isUnrelated && words.unrelated,
      isUnitChanged && words.unitChanged,
      addedLayers.length > 0 && words.addedLayers(addedLayers),
      removedLayers.length > 0 && words.removedLayers(removedLayers),
      words.compareHow,
    ],
    lists,
    marks: lists.flatMap(({ rows }) => rows.flatMap(({ marks }) => marks)),
  };
}
