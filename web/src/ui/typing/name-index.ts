// The names that typing can be completed to. Each is written as the reader understands it.
import type { OfficeTerm, Vocabulary } from '../../language/reading.ts';
import { CATEGORIES, NAME_WORDS } from '../../words/glossary/categories.ts';
import { PROPERTIES } from '../../words/glossary/properties.ts';
import { keyOf } from '../../words/tokens.ts';

/** Of names that fit equally well, the earlier kind is offered first. */
export const NAME_KINDS = ['term', 'level', 'category', 'parameter', 'room', 'grid', 'type'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

export interface KnownName {
  kind: NameKind;
  /** What goes into the request. */
  text: string;
  /** What goes into a Chinese request, if that differs. */
  inChinese?: string;
  /** A type's family, a room's level, a term's meaning. */
  detail?: string;
  /** Its words, each between spaces, so that a search for the start of a word is one `indexOf`. */
  key: string;
  /** More words that find it, in the same form. */
  otherKey?: string;
}

const HAN = /\p{Script=Han}/u;

export function spaced(text: string): string {
  return ` ${keyOf(text)} `;
}

function named(kind: NameKind, text: string, detail?: string, otherKey?: string): KnownName {
  return { kind, text, detail, key: spaced(text), otherKey };
}

/** The model's own name comes first, then the glossary's, so either language completes in any Revit. */
function categoryNames({ categories }: Vocabulary): KnownName[] {
  const known = categories.flatMap(({ id, name }) =>
    CATEGORIES.filter(([one]) => `OST_${one}` === id).map(([, en, zh, nouns]) => ({
      name,
      en,
      zh,
      nouns: nouns.split('|'),
    })),
  );
  const standingFor = (name: string, texts: string[]): KnownName[] =>
    texts.map((text) => named('category', text, name));
  return [
    ...categories.map(({ name }) => named('category', name)),
    ...known.flatMap(({ name, en, zh }) => standingFor(name, [en, zh])),
    // "Beam" is worth offering beside "Structural Framing", but not "door" beside "Doors".
    ...known.flatMap(({ name, en, nouns }) =>
      standingFor(
        name,
        nouns.filter((noun, at) => isHanWord(noun) || (at === 0 && !spaced(en).includes(` ${noun}`))),
      ),
    ),
  ];
}

function isHanWord(text: string): boolean {
  return text.length > 1 && HAN.test(text);
}

function parameterNames({ fields }: Vocabulary): KnownName[] {
  const own = [...new Set(fields.map(({ name }) => name))].map((name) => named('parameter', name));
  const everyday = Object.values(PROPERTIES).flatMap(({ nouns, heldIn }) => {
    const ids = heldIn.split(' ');
    if (!fields.some(({ builtIn }) => builtIn.some((id) => ids.includes(id)))) return [];
    const all = nouns.split('|');
    return [...all.slice(0, 1), ...all.filter(isHanWord)].map((text) => named('parameter', text));
  });
  return [...own, ...everyday];
}

/** A name that several rooms have means them all, so each is also offered by its number. */
function roomNames({ rooms, levels }: Vocabulary): KnownName[] {
  const levelNames = new Map(levels.map(({ id, name }) => [id, name]));
  const synonyms = NAME_WORDS.map((words) => words.split('|').map(spaced));
  const uses = usesOf(rooms);
  return rooms.flatMap(({ name, number, level }) => {
    const key = spaced(name);
    const alike = synonyms
      .filter((keys) => keys.some((word) => key.includes(word)))
      .flat()
      .join('|');
    const otherKey = `${spaced(`${name} ${number}`)}|${alike}`;
    const detail = (first: string): string => [first, levelNames.get(level ?? '')].filter(Boolean).join(' · ');
    if (uses.get(name) === 1) return named('room', name, detail(number), otherKey);
    const numbered = { ...named('room', `room ${number}`, detail(name), otherKey), inChinese: `房间${number}` };
    return [named('room', name, undefined, alike), ...(number ? [numbered] : [])];
  });
}

function usesOf(all: { name: string }[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const { name } of all) uses.set(name, (uses.get(name) ?? 0) + 1);
  return uses;
}

function typeNames({ types }: Vocabulary): KnownName[] {
  const uses = usesOf(types);
  const families = new Map([...new Set(types.map(({ family }) => family))].map((family) => [family, spaced(family)]));
  return types
    .toSorted((a, b) => Number(b.count > 0) - Number(a.count > 0))
    .map(({ name, family }) =>
      uses.get(name) === 1 || !family
        ? named('type', name, family, families.get(family))
        : named('type', `${family}: ${name}`),
    );
}

function modelNames(vocabulary: Vocabulary): KnownName[] {
  const all = [
    ...categoryNames(vocabulary),
    ...vocabulary.levels.map(({ name }) => named('level', name)),
    ...parameterNames(vocabulary),
    ...roomNames(vocabulary),
    // A grid's name alone is a letter or a number, which says nothing.
    ...vocabulary.grids.flatMap(({ name }) => [named('grid', `grid ${name}`), named('grid', `轴线${name}`)]),
    ...typeNames(vocabulary),
  ];
  const seen = new Set<string>();
  return all.filter(({ kind, key }) => !seen.has(kind + key) && seen.add(kind + key));
}

const indexes = new WeakMap<Vocabulary, KnownName[]>();

/** The model's part is made once for each reading of its names. */
export function nameIndex(vocabulary: Vocabulary | undefined, terms: readonly OfficeTerm[]): KnownName[] {
  const office = terms.map(({ term, means }) => named('term', term, means));
  if (!vocabulary) return office;
  const model = indexes.get(vocabulary) ?? modelNames(vocabulary);
  indexes.set(vocabulary, model);
  return [...office, ...model];
}
