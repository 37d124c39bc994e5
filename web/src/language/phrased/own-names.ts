// Names that would be ordinary words, or mere numbers, to a tool that does not take such things.
import type { NamedKind, NamedThing } from '../../bridge/model.ts';
import type { Tool } from '../../bridge/tool.ts';
import { KIND_NOUNS } from '../../words/glossary/project.ts';
import { categoryName, glossary } from '../../words/glossary.ts';
import type { Vocabulary } from '../reading.ts';
import { CATEGORY_OF, is, type Meaning, ROOMS, type Tag } from '../tag.ts';
import { NOUNS, phrasesOf, type Stretch, stemOf } from './phrases.ts';

const LINKS = 'OST_RvtLinks';

const thingsByKey = new WeakMap<Vocabulary, Map<string, NamedThing[]>>();

/** A 3D view is often said with its kind, as "the Overview 3D", and revision 2 as 第2版. */
function namesOf({ names, kind, viewKind }: NamedThing): string[] {
  if (kind === 'revision') return [...names, `第${names[1]}版`];
  const kinds = viewKind === 'ThreeD' ? ['3d', '3d view', '三维', '三维视图'] : [];
  return [...names, ...names.flatMap((name) => kinds.flatMap((word) => [`${name} ${word}`, `${word} ${name}`]))];
}

function thingsCalled(key: string, vocabulary: Vocabulary): NamedThing[] {
  let index = thingsByKey.get(vocabulary);
  if (!index) {
    index = new Map();
    for (const thing of vocabulary.named ?? [])
      for (const name of new Set(namesOf(thing).map(stemOf)))
        if (!index.get(name)?.push(thing)) index.set(name, [thing]);
    thingsByKey.set(vocabulary, index);
  }
  return index.get(key) ?? [];
}

/** The kinds that a tool takes. A report on all links may also be asked about one. */
export function kindsOf(tool: Tool): NamedKind[] {
  const isOnLinks = tool.parameters.length === 0 && phrasesOf(tool).roles.has('link');
  return [...new Set(tool.parameters.flatMap(({ kind }) => kind ?? [])), ...(isOnLinks ? ['link' as const] : [])];
}

/** A workset may be called Walls, and a revision 2. */
const isPlainWord = (key: string): boolean => key.length < 3 || /^[\d. ]+$/.test(key) || glossary().has(key);

export function thingsIn(kinds: NamedKind[], { key }: Stretch, isLabelled: boolean, vocabulary: Vocabulary): Meaning[] {
  const things = isPlainWord(key) && !isLabelled ? [] : thingsCalled(key, vocabulary);
  return kinds.flatMap((of) => {
    const ids = things.filter(({ kind }) => kind === of).map(({ id }) => id);
    return ids.length > 0 ? [{ kind: 'thing' as const, of, ids }] : [];
  });
}

const isWrittenAs = ({ names }: NamedThing, text: string): boolean =>
  names.some((name) => /^[A-Z]/.test(name) && text.includes(name));

/** Its capital shows that "Overview" is the view of that name. A sheet called Doors is not, since doors are elements too. */
export function paperCalled(
  tool: Tool,
  { key }: Stretch,
  text: string,
  plain: Meaning[],
  vocabulary: Vocabulary,
): Meaning[] {
  if (plain.some(({ kind }) => ['named', 'category', 'property', 'field'].includes(kind))) return [];
  const links = thingsCalled(key, vocabulary).filter(({ kind }) => kind === 'link' && /\.rvt$/i.test(text));
  if (links.length > 0 && !kindsOf(tool).includes('link'))
    return [{ kind: 'named', of: 'element', ids: links.map(({ id }) => id), categories: [LINKS] }];
  const takes = ({ kind }: NamedThing): boolean =>
    tool.parameters.some((one) => one.kind === kind || one.categories?.includes(CATEGORY_OF[kind] ?? ''));
  const [only, ...others] = thingsCalled(key, vocabulary).filter(
    (thing) => thing.kind in CATEGORY_OF && takes(thing) && isWrittenAs(thing, text),
  );
  const categories = [CATEGORY_OF[only?.kind ?? 'view'] as string];
  return only && others.length === 0 ? [{ kind: 'named', of: 'element', ids: [only.id], categories }] : [];
}

/** "In 107" and 107的 are about that room, where a tool takes rooms or what is in them. */
export function bareRoom(tool: Tool, { start, end, key }: Stretch, text: string, plain: Meaning[]): Meaning[] {
  const takesRooms = tool.parameters.some(
    ({ type, categories }) => type === 'elements' && (categories?.includes(ROOMS) ?? true),
  );
  const isPlace =
    /(?:\b(?:in|for|of|around|round|to)|[在给把])\s*(?:\d{3,} ?(?:,|and|和|、) ?)*$/.test(text.slice(0, start)) ||
    /^ ?[的里内]/.test(text.slice(end));
  if (!takesRooms || !/^\d{3,}$/.test(key) || !isPlace) return [];
  return plain.flatMap((name) => (name.kind === 'named' && name.of === 'room' ? [{ ...name, nameAt: start }] : []));
}

/** The nouns that a name says too: "A101" says "sheet", and the name of a beam's type says "beam" and "type". */
export function nounsOf(tag: Tag): string[] {
  if (is(tag, 'thing')) return KIND_NOUNS[tag.of].split('|').map(stemOf);
  if (is(tag, 'field', 'property')) return ['named parameter'];
  if (!is(tag, 'named')) return [];
  const kinds = Object.entries(CATEGORY_OF).flatMap(([kind, id]) => (tag.categories.includes(id) ? [kind] : []));
  const paper = [...NOUNS].flatMap(([noun, kind]) => (kinds.includes(kind) ? [noun] : []));
  const isType = tag.of === 'type' || tag.of === 'family';
  const ofType = isType ? tag.categories.map((id) => `${stemOf(categoryName(id, 'en') ?? '')} type`) : [];
  return [...paper, ...ofType, ...(isType ? ['named type'] : []), ...(tag.of === 'room' ? ['named room'] : [])];
}

/** All the nouns that a request's names could say to any tool. */
export function impliedNouns(tags: Tag[], stretches: Stretch[], vocabulary: Vocabulary): Set<string> {
  const kinds = stretches.flatMap(({ key }) => thingsCalled(key, vocabulary)).map(({ kind }) => kind);
  const hasNumber = tags.some((tag) => is(tag, 'quantity'));
  return new Set([
    ...tags.flatMap(nounsOf),
    ...[...NOUNS].flatMap(([noun, kind]) => (kinds.includes(kind as NamedKind) ? [noun] : [])),
    ...(hasNumber ? ['named room'] : []),
  ]);
}
