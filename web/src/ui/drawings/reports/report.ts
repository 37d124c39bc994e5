import type { Drawing, Entity } from '../../../documents/drawings/drawing.ts';
import { blockName, grouped, placedCount } from '../../../documents/drawings/entities.ts';
import type { Question } from '../../../documents/drawings/read-question.ts';
import { t } from '../../text/later-text.ts';

export type Tint = 'accent' | 'added' | 'modified' | 'deleted';

export interface Mark {
  entities: Entity[];
  tint: Tint;
  /** Which of the drawing's spaces it is in. */
  space: number;
}

export interface Row {
  label: string;
  detail?: string;
  count?: number;
  marks: Mark[];
  /** The layer that the row switches on and off. */
  layer?: string;
}

/** An answer in the pane's language: what it is, how it was reached, and the lists behind it. */
export interface Report {
  headline: string;
  isDoubtful?: boolean;
  notes: (string | false | undefined)[];
  lists: { title?: string; rows: Row[] }[];
  /** Highlighted until a row is chosen. */
  marks?: Mark[];
}

export interface Asked extends Question {
  drawing: Drawing;
  space: number;
}

export function marked(entities: Entity[], space: number, tint: Tint = 'accent'): Mark[] {
  return entities.length > 0 ? [{ entities, space, tint }] : [];
}

export function rowsBy(
  entities: Entity[],
  space: number,
  keyOf: (entity: Entity) => string,
  more?: (group: Entity[], key: string) => Partial<Row>,
): Row[] {
  return grouped(entities, keyOf).map(([key, group]) => ({
    label: key || t().drawings.blank,
    count: group.length,
    marks: marked(group, space),
    ...more?.(group, key),
  }));
}

export const layerOf = ({ layer }: Entity): string => layer;
export const textOf = ({ text }: Entity): string => text?.value.replace(/\s+/g, ' ') ?? '';
export const asPlaced = (group: Entity[]): Partial<Row> => ({ count: placedCount(group) });

export function tally(entities: Entity[]): string {
  return grouped(entities, ({ type }) => type)
    .map(([type, group]) => `${type} ${group.length}`)
    .join(' · ');
}

export function layersOf(entities: Entity[]): string[] {
  return grouped(entities, layerOf).map(([layer]) => layer);
}

export function blockRows(blocks: Entity[], space: number): Row[] {
  return rowsBy(blocks, space, blockName, (group) => ({ ...asPlaced(group), detail: layersOf(group).join(', ') }));
}

export function spaceName({ spaces }: Drawing, space: number): string {
  return space === 0 ? t().drawings.modelSpace : (spaces[space]?.name ?? '');
}

export function narrowed(entities: Entity[], { layer, block, tag }: Question): Entity[] {
  return entities.filter(
    (entity) =>
      (!layer || entity.layer === layer) &&
      (!block || blockName(entity) === block) &&
      (!tag || entity.attributes?.some(({ value }) => value === tag)),
  );
}

/** Says what the answer was narrowed by, and what it was not. */
export function scopeNotes(
  { layer, block, tag, types = [], rest = [] }: Question,
  isRestUsed = false,
): Report['notes'] {
  const names = [layer, block, tag, ...types, isRestUsed && rest.join(' ')].filter((name): name is string => !!name);
  return [
    names.length > 0 && t().drawings.narrowed(names),
    !isRestUsed && rest.length > 0 && t().drawings.unused(rest),
  ];
}

export function unreadNotes({ missingBlocks, undrawn }: Drawing): Report['notes'] {
  const words = t().drawings;
  return [
    missingBlocks.length > 0 && words.missing(missingBlocks),
    undrawn.length > 0 && words.undrawn(undrawn.map(([type, count]) => `${type} ${count}`).join(', ')),
  ];
}
