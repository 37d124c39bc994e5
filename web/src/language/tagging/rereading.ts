// Words whose neighbours show them to have another sense than their own. The first rule that fits decides.
import { has, is, isWholeNumber, LEVELS, type Meaning, ROOMS, type Tag } from '../tag.ts';
import type { Names } from './names.ts';

interface Place {
  tag: Tag;
  last?: Tag;
  next?: Tag;
  before: Tag[];
  after: Tag[];
  text: string;
  names: Names;
}

type Rule = (place: Place) => Meaning | false | undefined;

const FILLER: Meaning = { kind: 'cue', cues: ['filler'] };
const UNKNOWN: Meaning = { kind: 'unknown' };

const isLevel = (tag?: Tag): boolean => is(tag, 'named') && tag.of === 'level' && tag.ids.length > 0;
const isField = (tag?: Tag): boolean => is(tag, 'property', 'field');

/** "How high is the sill" and 体积多大 ask for one thing. */
const echoingAdjective: Rule = ({ tag, last, before, after }) => {
  const noun = after.find((other) => !has(other, 'filler', 'is', 'in') && !is(other, 'direction'));
  const followsNoun = isField(last) || (has(last, 'with', 'is') && isField(before.at(-2)));
  const isEcho = tag.key === '多 大' ? followsNoun : last?.key === 'how' && isField(noun);
  return is(tag, 'property') && tag.isAdjective && isEcho && FILLER;
};

/** "Upstairs on Level 2". */
const echoingStorey: Rule = ({ tag, last, next, after }) =>
  is(tag, 'named') &&
  tag.of === 'level' &&
  tag.ids.length === 0 &&
  !/[\d一二三四五六七八九十]/.test(tag.key) &&
  (isLevel(last) || isLevel(has(next, 'in') ? after[1] : next)) &&
  FILLER;

/** The 这 of "D101 这樘门", and the s of "101's". */
const echoingPointer: Rule = ({ tag, last, text }) =>
  ((has(tag, 'selection') && /^这/.test(tag.key) && (is(last, 'named', 'value') || has(last, 'of'))) ||
    (tag.key === 's' && /['’]/.test(text.charAt(tag.start - 1)))) &&
  FILLER;

/** "The deleted doors" describes them. */
const describingParticiple: Rule = ({ tag, next }) =>
  is(tag, 'action') && tag.isParticiple && is(next, 'category', 'named', 'trait') && UNKNOWN;

/** The 一 of 一到三层 and the 1 of 1、2层 share the noun that ends the list. */
const listedStorey: Rule = ({ tag, next, after, names }) => {
  const end = is(next, 'named') && next.start > tag.end ? next : has(next, 'to', 'and', 'pause') ? after[1] : undefined;
  if (!isWholeNumber(tag) || tag.quantity.value > 99 || !is(end, 'named')) return false;
  const ids = names.storeys.at(`${tag.quantity.value}层`, 0)[0]?.found.map(({ id }) => id) ?? [];
  return (
    /^[一二三四五六七八九十\d ]+[层楼]$/.test(end.key) && { kind: 'named', of: 'level', ids, categories: [LEVELS] }
  );
};

/** The 外 of 除一层外 closes the exception, unless it may be that of 外墙. */
const closingException: Rule = ({ tag, last, next, before }) =>
  tag.key === '外' &&
  is(last, 'named', 'category', 'unknown') &&
  before.some(({ key }) => /^除/.test(key)) &&
  (is(next, 'category') && next.start === tag.end ? UNKNOWN : { kind: 'cue', cues: ['aside'] });

/** The first noun of "foundation walls" describes the second. */
const compoundNoun: Rule = ({ tag, next }) =>
  is(tag, 'category') &&
  is(next, 'category') &&
  !next.own?.some((own) => own.is === 'ask') &&
  tag.text.length > 1 &&
  ![tag, next].some(({ ids }) => [LEVELS, ROOMS].includes(ids[0] ?? '')) &&
  !tag.key.endsWith('s') &&
  tag.ids[0] !== next.ids[0] &&
  UNKNOWN;

/** In "where the acoustic rating is 2" and "set the frame colour to red", the word is part of a parameter's name. */
const partOfParameter: Rule = ({ tag, last, next, before, after }) => {
  const [link, value] = after.slice(is(next, 'unknown') ? 1 : 0);
  const isTested =
    (has(link, 'is') || is(link, 'comparison') || link?.key === 'of') &&
    (is(value, 'unknown', 'quantity', 'value') || /^[A-Z]$/.test(value?.text ?? ''));
  const isListed = [...before, ...after].some(
    (other) => is(other, 'action') && other.actions.includes('list') && !other.actions.includes('count'),
  );
  const isLonger = is(next, 'unknown') || (is(last, 'unknown') && isListed);
  if (is(tag, 'boundary')) return tag.boundary !== 'off-topic' && isLonger && isTested && UNKNOWN;
  const isSet = before.some(({ key }) => /^(set|change|update)$/.test(key)) && has(link, 'to', 'in');
  return is(tag, 'action') && !tag.leads && isSet && (is(last, 'unknown') || last?.key === 'the') && UNKNOWN;
};

/** "Comment “wet” on the walls" and "mark the doors with the comment X" open with a verb. */
const nounAsVerb: Rule = ({ tag, next, before, after }) => {
  const opens = has(before.at(-1), 'pause', 'and') || before.every((other) => has(other, 'filler', 'closing'));
  if (!is(tag, 'property') || !opens) return false;
  const leadsValue = next?.isQuoted && /^(on|in|against)$/.test(after[1]?.key ?? '');
  const leadsElements =
    is(next, 'category') || has(next, 'all', 'selection', 'pronoun') || next?.key === 'the' || is(next, 'named');
  const hasValue =
    after.some(({ key }) => key === 'with' || key === 'as') || (has(next, 'pronoun') && after[1]?.isQuoted === true);
  if (/^(comment|note)$/.test(tag.key) && (leadsValue || (leadsElements && hasValue)))
    return { kind: 'action', actions: ['set'], property: 'comments' };
  return tag.key === 'mark' && Boolean(leadsElements) && hasValue && { kind: 'action', actions: ['set'] };
};

/** 多少平, 多少方 and "how many lengths of pipe" say what is counted. */
const measureWord: Rule = ({ tag, last, next }) => {
  if (!is(last, 'action') || !last.actions.includes('count')) return false;
  if (/^(lengths|runs|lines|sections)$/.test(tag.key) && next?.key === 'of') return FILLER;
  const property = { 平: 'area', 方: 'volume', 立方: 'volume', 延米: 'length' }[tag.text];
  return property !== undefined && { kind: 'property', property };
};

/** 教室里有几张桌子 has no parameter that could contain anything. */
const placeHolding: Rule = ({ tag, last }) =>
  is(tag, 'comparison') &&
  /^[里中]/.test(tag.key) &&
  !isField(last) &&
  !is(last, 'unknown') && { kind: 'cue', cues: ['with'] };

/** "The number of room 303" is no count. */
const numberOfOne: Rule = ({ tag, next, after }) => {
  const named = next?.key === 'the' ? after[1] : next;
  const isOne =
    is(named, 'named') && ['room', 'element'].includes(named.of) && !named.isPlural && named.ids.length === 1;
  return tag.key === 'number of' && isOne && { kind: 'property', property: 'number' };
};

/** "Walls that carry a fire rating" bear no load. */
const carryingValue: Rule = ({ tag, after }) =>
  is(tag, 'boundary') &&
  /^(carry|hold|bear)$/.test(tag.key) &&
  after.slice(0, 4).some((other) => isField(other)) &&
  !after.some((other) => is(other, 'boundary')) && { kind: 'cue', cues: ['with'] };

/** The second word of "the Comments field", and the first two of "level is Level 2" or 标高=2F. */
const label: Rule = ({ tag, last, next, after }) => {
  const isOfLevels = (word?: Tag): boolean => (is(word, 'category') && word.ids[0] === LEVELS) || word?.key === '标 高';
  const isEquals = (word?: Tag): boolean => word?.text === '=' || /^(is|为|是)$/.test(word?.key ?? '');
  const labelsLevel = isOfLevels(tag)
    ? isEquals(next) && isLevel(after[1]) && !is(last, 'action')
    : isOfLevels(last) && tag.text === '=' && isLevel(next);
  return (labelsLevel || (has(tag, 'parameters') && isField(last))) && FILLER;
};

const THAN: Record<string, [is: '>' | '<', property: string]> = {
  长: ['>', 'length'],
  短: ['<', 'length'],
  宽: ['>', 'width'],
  窄: ['<', 'width'],
  高: ['>', 'height'],
  矮: ['<', 'height'],
  低: ['<', 'height'],
  厚: ['>', 'thickness'],
  薄: ['<', 'thickness'],
  大: ['>', 'area'],
  小: ['<', 'area'],
  粗: ['>', 'diameter'],
  细: ['<', 'diameter'],
};

/** 比3米长 says "longer than" on both sides of its number. */
const comparisonRound: Rule = ({ tag, last, next, before, after }) => {
  if (tag.key === '比') return is(next, 'quantity') && (after[1]?.key ?? '') in THAN && FILLER;
  const [how, property] = (before.at(-2)?.key === '比' && is(last, 'quantity') && THAN[tag.key]) || [];
  return how && property !== undefined && { kind: 'comparison', is: how, properties: [property], follows: true };
};

/** The 含 of 250以上（含） says what 以上 does already. */
const inclusive: Rule = ({ tag, before }) =>
  /^(含|包 含|inclusive)$/.test(tag.key) &&
  before.slice(-2).some((other) => (is(other, 'comparison') && other.follows) || has(other, 'between')) &&
  FILLER;

/** 梁不要 or 没填的不要, as a clause of its own in a question, leaves them out. */
const unwanted: Rule = ({ tag, last, next, before }) =>
  /^不 [要用看]$/.test(tag.key) &&
  !next &&
  ((is(last, 'category', 'named') && has(before.at(-2), 'pause')) ||
    (has(last, 'of') && before.some((other) => has(other, 'pause')))) && { kind: 'cue', cues: ['aside'] };

/** Whoever "wants" or "asks" at the start of a request is a person: "Marketing wants the foyers renamed". */
const asker: Rule = ({ tag, next, before }) =>
  is(tag, 'unknown') &&
  /^(wants|asks|asked|asked for|asks for|says|asking|问|说|要 求|建 议|想 知 道)$/.test(next?.key ?? '') &&
  before.every((other) => has(other, 'filler', 'person', 'pause')) && { kind: 'cue', cues: ['person'] };

/** The second verb of "how many doors and how many windows". */
const repeatedQuestion: Rule = ({ tag, last, next, before }) =>
  is(tag, 'action') &&
  has(last, 'and', 'pause') &&
  is(next, 'category') &&
  is(before.at(-2), 'category') &&
  tag.actions[0] === 'count' &&
  before.at(-3)?.key === tag.key &&
  FILLER;

/** "And under" ends "900 and under", but starts the second half of "over 10 and under 20". */
const leadingComparison: Rule = ({ tag, next }) =>
  is(tag, 'comparison') &&
  /^and (over|above|under|below)$/.test(tag.key) &&
  is(next, 'quantity') && { kind: 'comparison', is: tag.is === '>=' ? '>' : '<' };

/** "Cut a door into the wall" makes one. Any other cut reshapes. */
const cutOpening: Rule = ({ tag, after }) => {
  const noun = after.find((other) => is(other, 'category'));
  const isOpening = is(noun, 'category') && /Doors|Windows/.test(noun.ids[0] ?? '');
  return tag.key === 'cut a' && isOpening && { kind: 'action', actions: ['create'] };
};

/** "Take the old doors out" has its verb in two parts. */
const splitVerb: Rule = ({ tag, before, after }) => {
  const VERB = /^(take|rip|strip|throw)$/;
  const ends = (rest: Tag[]): boolean => rest.every((other) => has(other, 'closing', 'pause'));
  const clause = [...before.slice(before.findLastIndex((other) => has(other, 'pause')) + 1), tag];
  const opening = clause.find((other) => !has(other, 'filler', 'closing'));
  if (!VERB.test(opening?.key ?? '')) return false;
  if (tag === opening)
    return (
      after.some(({ key }, at) => key === 'out' && ends(after.slice(at + 1))) && { kind: 'action', actions: ['delete'] }
    );
  return tag.key === 'out' && ends(after) && FILLER;
};

/** "In the clinic" is the whole model, where the model has nothing of that name. */
const wholeBuilding: Rule = ({ tag, last, next }) =>
  is(tag, 'unknown') &&
  /^(school|clinic|hospital|hotel|duplex|facility|villa)$/.test(tag.key) &&
  last?.key === 'the' &&
  !is(next, 'category') &&
  !tag.isQuoted &&
  FILLER;

/** "Door schedule: count by type" heads a question, and asks for no view. */
const heading: Rule = ({ tag, last, next, after }) =>
  /^(schedule|明 细 表)$/.test(tag.key) &&
  is(last, 'category') &&
  has(next, 'pause') &&
  after.some((other) => is(other, 'action') && /count|sum|list/.test(other.actions[0] ?? '')) &&
  FILLER;

/** "Lay out rebar" asks for modelling, and for no opinion. */
const modelledRebar: Rule = ({ tag, before }) => {
  const verb = before.find((other) => !has(other, 'filler', 'closing'));
  const isMade = is(verb, 'action') && verb.actions[0] === 'create';
  return (
    is(tag, 'boundary') &&
    /^(rebar|reinforcement|钢 筋)$/.test(tag.key) &&
    isMade && { kind: 'action', actions: ['reshape'] }
  );
};

/** "I need a wall" asks for one, where "I need a wall count" does not. */
const wantedThing: Rule = ({ tag, next, after }) =>
  /^(need|want) an?$/.test(tag.key) &&
  is(next, 'category') &&
  next.isSingular === true &&
  has(after[1], 'in', 'pause') && { kind: 'action', actions: ['create'] };

/** The second noun of 屋面那层, and the last word of "how many left". */
const afterthought: Rule = ({ tag, last, next, before }) =>
  ((tag.key === '层' && /^[那这]$/.test(last?.key ?? '') && isLevel(before.at(-2))) ||
    (tag.key === 'left' && !next && before.some(({ key }) => key === 'how many'))) &&
  FILLER;

/** "Remove D101 from the selection" deselects it. "Remove it from the list" deletes nothing either. */
const removalFromSet: Rule = ({ tag, before, after }) => {
  const tags = [...before, tag, ...after].filter((other) => !has(other, 'filler'));
  const verb = tags.find((other) => is(other, 'action') && /^(remove|take|移 除|去 掉|去 除|拿 掉)/.test(other.key));
  const set = tags.find(
    ({ key }, at) =>
      /^(from|从)$/.test(tags[at - 1]?.key ?? '') &&
      /selection$|^(list|results?|count)$|^(选 择|列 表|清 单|结 果)/.test(key),
  );
  if (!verb || !set) return false;
  if (!/selection|选/.test(set.key)) return tag === verb && UNKNOWN;
  if (has(tag, 'within') && before.at(-1) === set) return FILLER;
  return tag === verb ? { kind: 'action', actions: ['select'] } : tag === set && { kind: 'option', option: 'remove' };
};

/** The A of "A 到 D 轴" and the 1 of 1、2轴 share the noun that ends the list. */
const listedGrid: Rule = ({ tag, next, after, names }) => {
  const end = has(next, 'to', 'and', 'pause') ? after[1] : next;
  const isPostfixed =
    is(end, 'named') && end.of === 'grid' && end.nameAt === end.start && /\p{Script=Han}$/u.test(end.text);
  return isPostfixed && names.of(tag.key).find((name) => name.kind === 'named' && name.of === 'grid');
};

const RULES = [
  listedGrid,
  removalFromSet,
  wantedThing,
  afterthought,
  wholeBuilding,
  heading,
  modelledRebar,
  repeatedQuestion,
  leadingComparison,
  splitVerb,
  cutOpening,
  asker,
  comparisonRound,
  inclusive,
  unwanted,
  carryingValue,
  label,
  placeHolding,
  numberOfOne,
  echoingAdjective,
  echoingStorey,
  echoingPointer,
  describingParticiple,
  listedStorey,
  closingException,
  compoundNoun,
  partOfParameter,
  nounAsVerb,
  measureWord,
];

export function reread(text: string, tags: Tag[], at: number, names: Names): Tag {
  const tag = tags[at] as Tag;
  const [before, after] = [tags.slice(0, at), tags.slice(at + 1)];
  const place = { tag, last: before.at(-1), next: after[0], before, after, text, names };
  for (const rule of RULES) {
    const meaning = rule(place);
    if (meaning) return { start: tag.start, end: tag.end, text: tag.text, key: tag.key, own: tag.own, ...meaning };
  }
  return tag;
}
