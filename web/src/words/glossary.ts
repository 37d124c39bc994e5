// The English-Chinese glossary as one look-up: from a phrase's key to all that the phrase can mean.
import {
  ACTIONS,
  ACTIONS_WITH_TO,
  ASKING,
  BOUNDARIES,
  DIRECTIONS,
  OPTIONS,
  PARTICIPLES,
  STEPS,
  WRITING,
} from './glossary/actions.ts';
import { CATEGORIES, DISCIPLINES, KIND_WORDS, NAME_WORDS, PAPER_CATEGORIES } from './glossary/categories.ts';
import { CHATTER } from './glossary/chatter.ts';
import { COMPARISONS, COMPARISONS_AFTER, CUES, type Cue, EXTREMES, LINKS } from './glossary/grammar.ts';
import { VIEW_KINDS } from './glossary/project.ts';
import { PROPERTIES, TRAITS, type Trait } from './glossary/properties.ts';
import type { Language } from './localized.ts';
import type { Vector } from './measure.ts';
import { keyOf, pluralOf } from './tokens.ts';

export type Term =
  /** With no `actions`, it is a question word. `leads` is set where the new value follows directly. */
  | {
      kind: 'action';
      actions: string[];
      leads?: boolean;
      direction?: Vector;
      sign?: 1 | -1;
      property?: string;
      isParticiple?: boolean;
    }
  | { kind: 'category'; ids: string[]; isSingular?: boolean; viewKinds?: string[] }
  | { kind: 'property'; property: string; isAdjective?: boolean }
  | { kind: 'comparison'; is: '=' | keyof typeof COMPARISONS; properties?: string[]; follows?: boolean }
  | { kind: 'extreme'; which: 'min' | 'max'; properties?: string[] }
  | { kind: 'option'; option: string }
  | { kind: 'trait'; trait: Trait }
  | { kind: 'direction'; vector: Vector }
  | { kind: 'boundary'; boundary: keyof typeof BOUNDARIES }
  | { kind: 'cue'; cues: Cue[] };

const EVERY_CATEGORY = [...CATEGORIES, ...PAPER_CATEGORIES];
const UNCOUNTABLE = /(furniture|framing|piping|work|ducting|equipment|parking|planting)$/;

function entriesOf<Key extends string, Value>(table: Record<Key, Value>): [Key, Value][] {
  return Object.entries(table) as [Key, Value][];
}

export function keysOf(phrases: string): string[] {
  return phrases.split('|').map(keyOf).filter(Boolean);
}

function withPlurals(nouns: string): string {
  return nouns.replace(/[^|]*[a-z](?=\||$)/g, (noun) => `${noun}|${pluralOf(noun)}`);
}

/** Joins two senses of one phrase where a reading can tell them apart without trying each. */
function merged(old: Term, added: Term): Term | undefined {
  if (old.kind === 'cue' && added.kind === 'cue') return { ...old, cues: [...old.cues, ...added.cues] };
  if (old.kind === 'action' && added.kind === 'action')
    return { ...added, ...old, actions: [...new Set([...old.actions, ...added.actions])] };
  if (old.kind === 'category' && added.kind === 'category') {
    const isOneNoun = old.ids[0] === added.ids[0] || [old, added].every(({ ids }) => ids[0]?.endsWith('Columns'));
    return isOneNoun ? { ...added, ids: [...new Set([...old.ids, ...added.ids])] } : undefined;
  }
  if ((old.kind === 'comparison' || old.kind === 'extreme') && added.kind === old.kind) {
    return { ...old, properties: [...(old.properties ?? []), ...(added.properties ?? [])] };
  }
  return undefined;
}

function collectTerms(): Map<string, Term[]> {
  const terms = new Map<string, Term[]>();
  const add = (phrases: string, term: Term): void => {
    for (const key of new Set(keysOf(phrases))) {
      const senses = terms.get(key) ?? [];
      const joined = senses.map((sense) => merged(sense, term));
      terms.set(key, joined.some(Boolean) ? senses.map((sense, at) => joined[at] ?? sense) : [...senses, term]);
    }
  };

  for (const [action, verbs] of entriesOf(ACTIONS)) add(verbs, { kind: 'action', actions: [action] });
  for (const [action, verbs] of entriesOf(ACTIONS_WITH_TO))
    add(verbs, { kind: 'action', actions: [action], leads: true });
  for (const [action, verbs] of entriesOf(PARTICIPLES))
    add(verbs, { kind: 'action', actions: [action], isParticiple: true });
  for (const [verbs, sign, property] of STEPS)
    add(verbs, { kind: 'action', actions: ['increase', 'set'], sign, property });
  for (const [property, verbs] of entriesOf(WRITING)) add(verbs, { kind: 'action', actions: ['set'], property });
  add(ASKING, { kind: 'action', actions: [] });
  for (const [name, en, zh, nouns] of EVERY_CATEGORY) {
    const ids = [`OST_${name}`];
    add(`${en}|${zh}|${withPlurals(nouns)}`, { kind: 'category', ids });
    const singular = nouns.split('|').filter((noun) => /[a-z]$/.test(noun) && !UNCOUNTABLE.test(noun));
    add(singular.join('|'), { kind: 'category', ids, isSingular: true });
  }
  for (const [nouns, names] of DISCIPLINES)
    add(nouns, { kind: 'category', ids: names.split(' ').map((name) => `OST_${name}`) });
  for (const [viewKinds, nouns] of VIEW_KINDS) {
    add(withPlurals(nouns), { kind: 'category', ids: ['OST_Views'], viewKinds });
    add(
      nouns
        .split('|')
        .filter((noun) => /[a-z]$/.test(noun))
        .join('|'),
      { kind: 'category', ids: ['OST_Views'], viewKinds, isSingular: true },
    );
  }
  for (const [property, { nouns, adjectives, degrees }] of entriesOf(PROPERTIES)) {
    const [more, less, most, least] = degrees ?? ['', '', '', ''];
    const properties = [property];
    add(withPlurals(nouns), { kind: 'property', property });
    add(adjectives ?? '', { kind: 'property', property, isAdjective: true });
    add(more, { kind: 'comparison', is: '>', properties });
    add(less, { kind: 'comparison', is: '<', properties });
    add(most, { kind: 'extreme', which: 'max', properties });
    add(least, { kind: 'extreme', which: 'min', properties });
  }
  add('多大|多大面积', { kind: 'property', property: 'area', isAdjective: true });
  for (const [property, word] of entriesOf({ length: '长', width: '宽', height: '高', thickness: '厚' })) {
    add(`多${word}`, { kind: 'property', property, isAdjective: true });
  }
  for (const [vector, along, against, verbs] of DIRECTIONS) {
    const opposite = vector.map((part) => 0 - part) as Vector;
    add(along, { kind: 'direction', vector });
    add(against, { kind: 'direction', vector: opposite });
    add(verbs?.[0] ?? '', { kind: 'action', actions: ['move', 'set', 'increase'], direction: vector });
    add(verbs?.[1] ?? '', { kind: 'action', actions: ['move', 'set', 'increase'], direction: opposite });
  }
  for (const trait of TRAITS) add(trait.words, { kind: 'trait', trait });
  for (const [option, words] of entriesOf(OPTIONS)) add(words, { kind: 'option', option });
  for (const [is, words] of entriesOf(COMPARISONS)) add(words, { kind: 'comparison', is });
  for (const [is, words] of entriesOf(COMPARISONS_AFTER)) add(words, { kind: 'comparison', is, follows: true });
  for (const [which, words] of entriesOf(EXTREMES)) add(words, { kind: 'extreme', which });
  for (const [boundary, words] of entriesOf(BOUNDARIES)) add(words, { kind: 'boundary', boundary });
  for (const [cue, words] of entriesOf<Cue, string>({ ...LINKS, ...CUES })) add(words, { kind: 'cue', cues: [cue] });
  for (const key of keysOf(CHATTER)) if (!terms.has(key)) terms.set(key, [{ kind: 'cue', cues: ['filler'] }]);
  return terms;
}

let terms: Map<string, Term[]> | undefined;

/** Built on first use, so that it does not delay the pane's first paint. */
export function glossary(): ReadonlyMap<string, Term[]> {
  terms ??= collectTerms();
  return terms;
}

const kinds = KIND_WORDS.map(keysOf);
const sameInNames = new Map([...NAME_WORDS.map(keysOf), ...kinds].flatMap((keys) => keys.map((key) => [key, keys])));

export function isKindWord(key: string): boolean {
  return kinds.some((keys) => keys.includes(key));
}

/** A key and the keys that mean the same in a room's or a type's name. */
export function synonymsOf(key: string): string[] {
  return sameInNames.get(key) ?? [key];
}

export function categoryName(id: string, language: Language): string | undefined {
  return EVERY_CATEGORY.find(([name]) => `OST_${name}` === id)?.[language === 'zh' ? 2 : 1];
}
