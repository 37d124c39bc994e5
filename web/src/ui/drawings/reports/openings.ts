import type { Entity } from '../../../documents/drawings/drawing.ts';
import { blockName, placedCount } from '../../../documents/drawings/entities.ts';
import { matcher } from '../../../documents/drawings/find.ts';
import { type Opening, revitTypeOf } from '../../../documents/drawings/names.ts';
import { findOpenings } from '../../../documents/drawings/openings.ts';
import { findPlans, inPlan, type Plan } from '../../../documents/drawings/plans.ts';
import { t } from '../../text/later-text.ts';
import {
  type Asked,
  asPlaced,
  blockRows,
  layerOf,
  layersOf,
  marked,
  narrowed,
  type Report,
  type Row,
  rowsBy,
  scopeNotes,
  tally,
  unreadNotes,
} from './report.ts';
import { titledBy } from './titled.ts';

/** Any other entity that Lintel cannot draw may be a door: AutoCAD Architecture and Tianzheng have their own. */
const NEVER_OPENINGS = /IMAGE|OLE|XLINE|RAY|DIMENSION|TABLE/;

const tagOf = ({ attributes = [] }: Entity): string => attributes.flatMap(({ value }) => value || []).join(' · ');
const typeOf = (block: Entity): string => revitTypeOf(blockName(block)) ?? blockName(block);

function planRows(plans: Plan[], blocks: Entity[]): Row[] {
  const words = t().drawings;
  const row = (label: string, held: Entity[]): Row => ({ label, count: placedCount(held), marks: marked(held, 0) });
  const inside = new Set(plans.flatMap((plan) => inPlan(blocks, plan)));
  const outside = blocks.filter((block) => !inside.has(block));
  return [
    ...plans.map((plan, index) => row(plan.title ?? words.plan(index + 1), inPlan(blocks, plan))),
    ...(outside.length > 0 ? [row(words.outsidePlans, outside)] : []),
  ];
}

export function openingsReport(asked: Asked, kind: Opening): Report {
  const words = t().drawings;
  const { entities } = asked.drawing.spaces[0];
  const found = findOpenings(entities, kind);
  const plans = findPlans(entities, found.blocks);
  const { titled, rest } = titledBy(asked.rest ?? [], plans, ({ title = '' }) => title);
  const onPlans = (all: Entity[]): Entity[] => (titled.length > 0 ? titled.flatMap((plan) => inPlan(all, plan)) : all);
  const inScope = (all: Entity[]): Entity[] => onPlans(narrowed(all, { topic: asked.topic, layer: asked.layer }));
  const [loose, undecided] = [inScope(found.loose), inScope(found.undecided)];
  const leftOut = {
    title: words.notCounted,
    rows: [...blockRows(undecided, 0), ...rowsBy(loose, 0, layerOf, (group) => ({ detail: tally(group) }))],
  };
  const undecidedNote = undecided.length > 0 && words.undecided(placedCount(undecided));
  if (found.blocks.length === 0) {
    const why = undecidedNote || (loose.length > 0 ? words[kind].loose : words[kind].unnamed);
    return {
      headline: words[kind].uncountable,
      isDoubtful: true,
      notes: [why, ...unreadNotes(asked.drawing)],
      lists: [leftOut],
      marks: marked([...undecided, ...loose], 0, 'modified'),
    };
  }

  const matches = matcher(rest);
  const all = onPlans(narrowed(found.blocks, asked));
  const picked = all.filter((block) => matches(`${typeOf(block)} ${tagOf(block)}`));
  const blocks = picked.length > 0 ? picked : all;
  const isRestUsed = picked.length > 0 || rest.length === 0;
  const summed = titled.length > 0 ? titled : plans;
  const isSum = summed.length > 1;
  const titles = [...new Set(titled.flatMap(({ title }) => title ?? []))];
  const named = new Set(found.named);
  const layers = layersOf(blocks.filter((block) => !named.has(block)));
  const byName = placedCount(blocks.filter((block) => named.has(block)));
  const undrawn = asked.drawing.undrawn.filter(([type]) => !NEVER_OPENINGS.test(type));
  const unread = unreadNotes({ ...asked.drawing, undrawn }).filter(Boolean);
  // A loose arc may be a door, and any loose line a window.
  const isPartial = undecided.length + unread.length > 0 || loose.some(({ arcs }) => kind === 'window' || arcs);
  const count = words[kind][isPartial ? 'partly' : 'counted'](placedCount(blocks));
  return {
    headline: isRestUsed ? count : words.cannotTell(rest),
    isDoubtful: !isRestUsed,
    notes: [
      !isRestUsed && words.inAll(count),
      ...scopeNotes({ ...asked, rest: [...titles, ...(isRestUsed ? rest : [])] }, true),
      isSum && words.plans(summed.length),
      layers.length > 0 && words.countedOn(layers),
      byName > 0 && words.countedByName(byName),
      loose.length > 0 && words.looseToo(loose.length),
      undecidedNote,
      ...unread,
    ],
    lists: [
      { title: words.by.plan, rows: isSum ? planRows(summed, blocks) : [] },
      { title: words.by.tag, rows: blocks.some(tagOf) ? rowsBy(blocks, 0, tagOf, asPlaced) : [] },
      {
        title: words.by.type,
        rows: blocks.some((block) => revitTypeOf(blockName(block))) ? rowsBy(blocks, 0, typeOf, asPlaced) : [],
      },
      { title: words.by.block, rows: blockRows(blocks, 0) },
      leftOut,
    ],
    marks: marked(blocks, 0),
  };
}
