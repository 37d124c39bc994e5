// What a modelling request is cut into, and what the words of modelling mean.
import { CATEGORY_OF_THING, IDLE, type Sense, THINGS, WORDS } from '../../words/glossary/modelling.ts';
import { REASONS, SMALL_WORDS } from '../../words/glossary/talk.ts';
import { glossary, keysOf, type Term } from '../../words/glossary.ts';
import type { Quantity } from '../../words/quantity.ts';
import { pluralOf, wordsOf } from '../../words/tokens.ts';

export interface Item extends Sense {
  kind: 'word' | 'idle' | 'pause' | 'unknown' | 'count' | 'length' | 'angle' | 'point' | 'level' | 'type' | 'label';
  start: number;
  end: number;
  text: string;
  key: string;
  /** One number, or those of a list or a product. */
  numbers: Quantity[];
  shape?: 'list' | 'product';
  point?: number[];
  /** The levels or types that it names. */
  ids?: string[];
  isPlural?: boolean;
  /** It asks for something other than making: a question, or a verb such as "delete". */
  isOtherWork?: boolean;
  /** It is a verb of making. */
  isOrder?: boolean;
  /** It comes after "no". */
  isDenied?: boolean;
  /** It is in a remark, or says what the thing is for. */
  isAside?: boolean;
  isPurpose?: boolean;
  /** The word that says what a number measures. */
  label?: Item;
  /** The parameter whose own word it is. */
  parameter?: string;
  /** Which sentence and clause it is in, and which phrase: "and", "with" and "by" part those. */
  sentence: number;
  clause: number;
  phrase: number;
}

export type Lexicon = Map<string, Partial<Item>>;

export const LONGEST_PHRASE = 8;
export const OPENINGS = ['door', 'window'];
export const FURNITURE = ['furniture', 'table', 'chair'];

export const isNumber = (item?: Item): item is Item & { kind: 'count' | 'length' } =>
  item?.kind === 'count' || item?.kind === 'length';
export const isComma = (item?: Item): boolean => item?.kind === 'pause' && /[,，]/.test(item.key);
export const isLetter = (item?: Item): boolean => /^[A-Z]$/.test(item?.text ?? '');
export const isChinese = (item?: Pick<Item, 'text'>): boolean => /\p{Script=Han}/u.test(item?.text ?? '');
export const isThing = (item: Item | undefined, ...things: string[]): boolean => things.includes(item?.thing ?? '');
export const isLink = (item: Item | undefined, ...links: Item['link'][]): boolean =>
  item?.link !== undefined && links.includes(item.link);
export const isOption = (item: Item | undefined, key: string, option?: string): boolean =>
  item?.option?.[0] === key && (option === undefined || item.option[1] === option);
export const amountOf = (item?: Item): number => item?.count ?? item?.numbers[0]?.value ?? Number.NaN;

/** Gives a word another meaning in place of the one that it had. */
export function become(item: Item, sense: Partial<Item>): void {
  const senses = ['thing', 'axis', 'side', 'link', 'aspect', 'option', 'anchor', 'lies', 'leads'];
  Object.assign(item, Object.fromEntries(senses.map((name) => [name, undefined])), sense);
}

let shared: Lexicon | undefined;

export function lexicon(): Lexicon {
  if (shared) return shared;
  shared = new Map(keysOf(`${IDLE}|${SMALL_WORDS}`).map((key) => [key, { kind: 'idle' }]));
  for (const key of keysOf(REASONS)) shared.set(key, { kind: 'word', link: 'reason' });
  for (const [sense, words] of THINGS)
    for (const key of keysOf(words).filter((one) => /[a-z]$/.test(one)))
      shared.set(pluralOf(key), { kind: 'word', ...sense, isPlural: true });
  for (const [sense, words] of [...THINGS, ...WORDS])
    for (const key of keysOf(words)) shared.set(key, { kind: 'word', isPlural: /ves$|grids/.test(key), ...sense });
  return shared;
}

export function thingOfCategory(category: string): string {
  const known = Object.keys(CATEGORY_OF_THING).find((thing) => CATEGORY_OF_THING[thing] === category);
  return known ?? (category === 'OST_Columns' ? 'column' : category);
}

export function ofGlossary(terms: Term[]): Partial<Item> | undefined {
  const category = terms.find((term) => term.kind === 'category');
  if (category) return { kind: 'word', thing: thingOfCategory(category.ids[0] ?? '') };
  const isIdle = terms.some((term) =>
    term.kind === 'action'
      ? term.actions.includes('create')
      : term.kind === 'cue' && term.cues.some((cue) => cue === 'filler' || cue === 'closing'),
  );
  if (isIdle) return { kind: 'idle', isOrder: terms.some(({ kind }) => kind === 'action') };
  const isOtherWork = terms.some((term) =>
    term.kind === 'boundary' ? term.boundary !== 'off-topic' : ['action', 'comparison', 'extreme'].includes(term.kind),
  );
  return terms.length > 0 ? { kind: 'unknown', isOtherWork } : undefined;
}

/** What the words of a title or of a tool's own lists mean. */
export function sensesIn(text: string): (Partial<Item> & { key: string })[] {
  const words = wordsOf(text);
  const senses = [];
  for (let at = 0; at < words.length; ) {
    let length = Math.min(LONGEST_PHRASE, words.length - at);
    const keyOfNext = (): string => words.slice(at, at + length).join(' ');
    while (length > 1 && !lexicon().has(keyOfNext()) && !glossary().has(keyOfNext())) length--;
    const key = keyOfNext();
    senses.push({ kind: 'unknown' as const, ...(lexicon().get(key) ?? ofGlossary(glossary().get(key) ?? [])), key });
    at += length;
  }
  return senses;
}
