// A second noun that says which elements by what they hold or sit in: "rooms with no windows", 外墙上的窗.
import type { Filter } from '../../bridge/element-set.ts';
import { COST, type Draft } from '../draft.ts';
import { describesType } from '../filling/types.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, LEVELS, ROOMS, type Tag, type TagOf } from '../tag.ts';
import { allOf, anyOf, type Condition, claim } from './condition.ts';
import { categoriesOf } from './subject.ts';

const WALLS = 'OST_Walls';
const OPENINGS = ['OST_Doors', 'OST_Windows'];

interface Relation {
  kind: 'has' | 'host';
  noun: TagOf<'category'>;
  /** The second noun, the words that describe it, and those that link it to the first. */
  tags: Tag[];
}

function kindOf(
  { ids: [head = ''] }: TagOf<'category'>,
  { ids: [other = ''] }: TagOf<'category'>,
): Relation['kind'] | undefined {
  if (OPENINGS.includes(head) && other === WALLS) return 'host';
  const holds =
    head === WALLS
      ? OPENINGS.includes(other)
      : (head === LEVELS || head === ROOMS) && other !== LEVELS && other !== head;
  return holds ? 'has' : undefined;
}

const describes = (tag: Tag): boolean =>
  describesType(tag) || is(tag, 'property', 'comparison') || has(tag, 'a', 'all', 'than', 'type');

/** "Doors in exterior walls", "rooms that have no doors wider than 900". */
function afterHead(sentence: Sentence, head: TagOf<'category'>, noun: TagOf<'category'>): Relation | undefined {
  const kind = kindOf(head, noun);
  const between = sentence.stretch(head, noun).slice(1, -1);
  const isLink = (tag: Tag): boolean =>
    kind === 'host'
      ? /^(in|on|into|by|within)$/.test(tag.key)
      : has(tag, 'with', 'without') || (is(tag, 'comparison') && tag.is === 'contains');
  const at = between.findLastIndex(isLink);
  const describing = between.slice(at + 1);
  if (!kind || at < 0 || !describing.every((tag) => describes(tag) || has(tag, 'filler'))) return undefined;
  // "More than 2 doors" counts them, which no filter can.
  if (is(describing.at(-1), 'quantity') && is(describing.at(-2), 'comparison', 'cue')) return undefined;
  const trailing = sentence.run(
    sentence.tags[sentence.tags.indexOf(noun) + 1],
    (tag) => describes(tag) && !has(tag, 'all'),
  );
  return { kind, noun, tags: [between[at] as Tag, ...describing, noun, ...trailing] };
}

/** Chinese puts it all before the head: 没有窗的房间, 外墙上的窗. */
function beforeHead(sentence: Sentence, noun: TagOf<'category'>, head: TagOf<'category'>): Relation | undefined {
  const kind = kindOf(head, noun);
  const between = sentence.stretch(noun, head).slice(1, -1);
  const before = sentence.tags.slice(0, sentence.tags.indexOf(noun));
  const start = before.findLastIndex((tag) => !sentence.isFree(tag) || !(describes(tag) || has(tag, 'of')));
  const link = kind === 'host' ? between.find((tag) => has(tag, 'within') || tag.key === '里') : before[start];
  const isLinked = kind === 'host' ? link !== undefined : has(link, 'with', 'without') && has(between[0], 'of');
  if (!kind || !link || !isLinked || !/\p{Script=Han}/u.test(link.text)) return undefined;
  return { kind, noun, tags: [...new Set([...before.slice(kind === 'has' ? start : start + 1), noun, link])] };
}

/** `describe` gives the filters that the free tags say of the draft's categories. */
export function conditionByRelation(draft: Draft, describe: () => Filter[] | undefined): Condition | undefined {
  const { sentence } = draft;
  const [first, second] = sentence.free('category');
  const relation = first && second && (beforeHead(sentence, first, second) ?? afterHead(sentence, first, second));
  if (!relation) return undefined;
  const { kind, noun, tags } = relation;
  // Groups answer "which levels have doors" as well, and say how many.
  draft.cost += COST.slight * 2;
  const isLacking = tags.some((tag) => has(tag, 'without'));
  const links = tags.filter((tag) => has(tag, 'without', 'within') || (is(tag, 'comparison') && tag.is === 'contains'));
  const categories = categoriesOf(draft, noun);
  const outside = sentence.remaining().filter((tag) => !tags.includes(tag));
  sentence.take(...outside, ...links, noun);
  draft.categories = categories;
  const filters = describe();
  draft.mentioned.length = 0;
  draft.tested.length = 0;
  for (const tag of outside) sentence.release(tag);
  const inner = filters && allOf([anyOf(categories.map((category) => ({ category }))), ...filters]);
  const filter: Filter | undefined = inner && (kind === 'has' ? { has: inner } : { host: inner });
  const ends = [tags[0], tags.at(-1)].filter((tag) => tag?.kind === 'cue' || !sentence.isFree(tag));
  return claim(draft, [...ends, noun], filter && isLacking ? { not: filter } : filter);
}
