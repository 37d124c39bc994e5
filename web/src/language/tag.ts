// A stretch of a request with one meaning.
import type { NamedKind } from '../bridge/model.ts';
import type { Coordinates } from '../words/coordinates.ts';
import type { Cue } from '../words/glossary/grammar.ts';
import type { Term } from '../words/glossary.ts';
import type { LengthUnit } from '../words/measure.ts';
import type { Quantity } from '../words/quantity.ts';

/** Words that name things in the model. With no `ids`, they claim to and do not. */
export interface Named {
  kind: 'named';
  of: 'level' | 'room' | 'grid' | 'element' | 'type' | 'family';
  ids: string[];
  /** The categories of what is named; for a type, those of its elements. */
  categories: string[];
  /** The words are a plural, so several are meant. */
  isPlural?: boolean;
  /** Where the name starts, if a noun such as "level" leads it. */
  nameAt?: number;
}

export type Meaning =
  | Term
  | Named
  | { kind: 'quantity'; quantity: Quantity; property?: string }
  | { kind: 'point'; coordinates: Coordinates }
  | { kind: 'unit'; unit: LengthUnit }
  /** The name of one of the model's parameters, and a text that one of them holds, perhaps by another key. */
  | { kind: 'field' }
  | { kind: 'value'; held?: string }
  /** Only for a tool that brings its own words: one of those, and the name of something that it takes. */
  | { kind: 'own' }
  | { kind: 'thing'; of: NamedKind; ids: string[] }
  | { kind: 'unknown' };

/** What a tool's own word is for. A `noun` is that of a named kind, such as "workset". */
export type Own =
  | { is: 'ask'; way: number; part: number }
  | { is: 'idle' }
  | { is: 'lead' | 'noun'; parameter: string }
  | { is: 'value'; parameter: string; value: string }
  | { is: 'option'; parameter: string; option: string };

export interface Words {
  start: number;
  end: number;
  /** As typed, without quotation marks. */
  text: string;
  /** Folded, with typos corrected. */
  key: string;
  isQuoted?: boolean;
  own?: Own[];
}

/** Words with all that they can mean, likeliest first. */
export interface Span extends Words {
  meanings: Meaning[];
}

export type Tag = Words & Meaning;
export type TagOf<Kind extends Tag['kind']> = Extract<Tag, { kind: Kind }>;

export const [LEVELS, ROOMS, GRIDS] = ['OST_Levels', 'OST_Rooms', 'OST_Grids'];
export const [VIEWS, SHEETS, SCHEDULES] = ['OST_Views', 'OST_Sheets', 'OST_Schedules'];
export const PAPER = [VIEWS, SHEETS, SCHEDULES];
export const CATEGORY_OF: Partial<Record<NamedKind, string>> = { view: VIEWS, sheet: SHEETS, schedule: SCHEDULES };

export function has(tag: Meaning | undefined, ...cues: Cue[]): boolean {
  return tag?.kind === 'cue' && cues.some((cue) => tag.cues.includes(cue));
}

export function is<Kind extends Tag['kind']>(tag: Tag | undefined, ...kinds: Kind[]): tag is TagOf<Kind> {
  return kinds.includes(tag?.kind as Kind);
}

/** Those of a noun, or of what a name names. */
export function categoriesIn(tag: Tag): string[] {
  return is(tag, 'category') ? tag.ids : is(tag, 'named') ? tag.categories : [];
}

export function isOfModel(tag: Tag): boolean {
  return (
    is(tag, 'category', 'named', 'point') ||
    has(tag, 'selection', 'type', 'parameters', 'everything') ||
    /^(those|them)$/.test(tag.key)
  );
}

export function isLevel(tag: Tag | undefined): boolean {
  return is(tag, 'named') && tag.of === 'level';
}

export function isWholeNumber(tag: Tag | undefined): tag is TagOf<'quantity'> {
  return is(tag, 'quantity') && !tag.quantity.unit && Number.isInteger(tag.quantity.value);
}

export function isLength(tag: Tag | undefined): tag is TagOf<'quantity'> {
  return is(tag, 'quantity') && (tag.quantity.unit ?? 'mm') === 'mm';
}

/** Whether a word such as "lower" or "up" adds to a value or takes from it. */
export function signOf(tag: Tag | undefined): number | undefined {
  if (is(tag, 'action')) return tag.sign ?? tag.direction?.[2];
  return is(tag, 'direction') ? tag.vector[2] || undefined : undefined;
}

/** The 都 of 都换成… points at the last result, as "them" would. */
export function meansAllOfThem({ key }: Tag): boolean {
  return /^(都|全|全 都|全 部|all)$/.test(key);
}
