import type { Entity } from '../../../documents/drawings/drawing.ts';
import { blockName, flattened, grouped, inserts, placedCount } from '../../../documents/drawings/entities.ts';
import { blocksOf, find, matcher, textsOf } from '../../../documents/drawings/find.ts';
import { isRoomLayer, openingNamed } from '../../../documents/drawings/names.ts';
import { sheetTitles } from '../../../documents/drawings/plans.ts';
import { t } from '../../text/later-text.ts';
import {
  type Asked,
  blockRows,
  layerOf,
  layersOf,
  marked,
  narrowed,
  type Report,
  type Row,
  rowsBy,
  scopeNotes,
  spaceName,
  tally,
  textOf,
  unreadNotes,
} from './report.ts';
import { titledBy } from './titled.ts';

const held = ({ drawing, space }: Asked): Entity[] => drawing.spaces[space]?.entities ?? [];

/** A count that ignores some of the words, such as "not", must not head the answer. */
function headed(count: string, unused: string[] = []): Pick<Report, 'headline' | 'isDoubtful'> {
  return unused.length > 0 ? { headline: t().drawings.cannotTell(unused), isDoubtful: true } : { headline: count };
}

export function layersReport(asked: Asked): Report {
  const words = t().drawings;
  const rows = rowsBy(held(asked), asked.space, layerOf, (group, layer) => ({ detail: tally(group), layer }));
  const used = new Set(rows.map(({ layer }) => layer));
  const nested = flattened(held(asked)).filter(({ layer, parts, box }) => box && !parts && !used.has(layer));
  const inBlocks = rowsBy(nested, asked.space, layerOf, (_, layer) => ({
    detail: words.inBlocksOnly,
    count: 0,
    layer,
  }));
  const listed = new Set([...used, ...inBlocks.map(({ layer }) => layer)]);
  const others = asked.drawing.layers
    .filter(({ name }) => !listed.has(name))
    .map(({ name }): Row => ({ label: name, count: 0, marks: [], layer: name }));
  return {
    headline: words.layers(held(asked).length, rows.length, asked.drawing.layers.length),
    notes: [...scopeNotes(asked), words.topLevel, ...unreadNotes(asked.drawing)],
    lists: [{ rows: [...rows, ...inBlocks, ...others] }],
  };
}

export function entitiesReport(asked: Asked): Report {
  const words = t().drawings;
  const { space, types, rest = [] } = asked;
  const opening = new Map([
    ['doors', 'door'],
    ['windows', 'window'],
  ]).get(rest.join());
  const isMeant = opening ? (layer: string) => [opening, 'either'].includes(openingNamed(layer) ?? '') : matcher(rest);
  const named = new Set([...new Set(held(asked).map(layerOf))].filter(isMeant));
  const isByName = !asked.layer && rest.length > 0 && named.size > 0;
  const chosen = (all: Entity[]): Entity[] =>
    narrowed(all, asked).filter(
      ({ type, layer }) => (!types || types.includes(type)) && (!isByName || named.has(layer)),
    );
  const entities = chosen(held(asked));
  const inBlocks = chosen(flattened(held(asked))).length - entities.length;
  return {
    ...headed(words.entities(entities.length), isByName ? [] : rest),
    notes: [...scopeNotes(asked, isByName), inBlocks > 0 && words.alsoInBlocks(inBlocks)],
    lists: [
      { title: words.by.type, rows: rowsBy(entities, space, ({ type }) => type) },
      { title: words.by.layer, rows: asked.layer ? [] : rowsBy(entities, space, layerOf) },
      { title: words.by.block, rows: blockRows(inserts(entities), space) },
    ],
    marks: marked(entities, space),
  };
}

export function layoutsReport({ drawing }: Asked): Report {
  const rows = drawing.spaces.map(({ entities }, space) => ({
    label: spaceName(drawing, space),
    detail: tally(entities),
    count: entities.length,
    marks: [{ entities: [], space, tint: 'accent' as const }],
  }));
  return { headline: t().drawings.layouts(rows.length - 1), notes: [], lists: [{ rows }] };
}

export function blocksReport(asked: Asked): Report {
  const words = t().drawings;
  const blocks = narrowed(inserts(held(asked)), asked);
  const nested = narrowed(blocksOf(inserts(held(asked)).flatMap(({ parts = [] }) => parts)), asked);
  return {
    ...headed(words.blocks(placedCount(blocks), new Set(blocks.map(blockName)).size), asked.rest),
    notes: [...scopeNotes(asked), nested.length > 0 && words.alsoInBlocks(placedCount(nested))],
    lists: [
      { title: words.by.block, rows: blockRows(blocks, asked.space) },
      { title: words.by.layer, rows: rowsBy(blocks, asked.space, layerOf, (group) => ({ count: placedCount(group) })) },
      { title: words.nested, rows: blockRows(nested, asked.space) },
    ],
    marks: asked.layer || asked.block ? marked([...blocks, ...nested], asked.space) : [],
  };
}

export function textsReport(asked: Asked): Report {
  const words = t().drawings;
  const matches = matcher(asked.rest ?? []);
  const sought = asked.rest?.length || asked.layer;
  const bySpace = asked.drawing.spaces
    .slice(0, asked.isModelOnly ? 1 : undefined)
    .map(({ entities }) =>
      narrowed(textsOf(entities), { topic: 'texts', layer: asked.layer }).filter(
        (text) => matches(textOf(text)) && (!asked.tag || textOf(text).includes(asked.tag)),
      ),
    );
  return {
    headline: words.texts(bySpace.flat().length),
    notes: [...scopeNotes({ ...asked, block: undefined }, true), words.textsHow],
    lists: bySpace.map((texts, space) => ({
      title: spaceName(asked.drawing, space),
      rows: rowsBy(texts, space, textOf),
    })),
    marks: sought ? bySpace.flatMap((texts, space) => marked(texts, space)) : [],
  };
}

export function roomsReport({ drawing }: Asked): Report {
  const words = t().drawings;
  const texts = textsOf(drawing.spaces[0].entities);
  const labels = texts.filter(({ layer }) => isRoomLayer(layer));
  return {
    headline: words.rooms,
    isDoubtful: true,
    notes: [labels.length > 0 ? words.roomTexts(layersOf(labels)) : words.noRoomLayer],
    lists: [{ rows: rowsBy(labels.length > 0 ? labels : texts, 0, textOf) }],
    marks: marked(labels, 0),
  };
}

export function tagsReport(asked: Asked): Report {
  const words = t().drawings;
  const blocks = narrowed(blocksOf(held(asked)), asked).filter(({ attributes }) => attributes);
  const values = blocks.flatMap((block) => block.attributes?.map((attribute) => ({ ...attribute, block })) ?? []);
  return {
    headline: words.tags(placedCount(blocks)),
    notes: [...scopeNotes(asked), words.looseTags],
    lists: grouped(values, ({ tag }) => tag).map(([title, same]) => ({
      title,
      rows: grouped(same, ({ value }) => value).map(([value, group]) => {
        const tagged = group.map(({ block }) => block);
        const detail = [...new Set(tagged.map(blockName))].join(', ');
        return { label: value || words.blank, detail, count: placedCount(tagged), marks: marked(tagged, asked.space) };
      }),
    })),
    marks: asked.tag ? marked(blocks, asked.space) : [],
  };
}

export function findReport({ drawing, rest = [] }: Asked): Report {
  const words = t().drawings;
  const found = drawing.spaces.map(({ entities }) => {
    const matching = find(entities, rest);
    const titles = titledBy(rest, sheetTitles(entities), textOf);
    return { ...matching, texts: [...new Set([...matching.texts, ...(titles.rest.length > 0 ? [] : titles.titled)])] };
  });
  const marks = found.flatMap(({ blocks, onLayers, texts }, space) =>
    marked([...blocks, ...onLayers, ...texts], space),
  );
  if (marks.length === 0) return { headline: words.notFound(rest), isDoubtful: true, notes: [words.canAsk], lists: [] };
  const layerRows = (entities: Entity[], space: number) =>
    rowsBy(entities, space, layerOf, (group) => ({ detail: tally(group) }));
  return {
    headline: words.found(rest),
    notes: [words.foundHow],
    lists: [
      { title: words.topic.layers, rows: found.flatMap(({ onLayers }, space) => layerRows(onLayers, space)) },
      { title: words.topic.blocks, rows: found.flatMap(({ blocks }, space) => blockRows(blocks, space)) },
      { title: words.topic.texts, rows: found.flatMap(({ texts }, space) => rowsBy(texts, space, textOf)) },
    ],
    marks,
  };
}
