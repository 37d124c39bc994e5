// Settles the words that have two senses, by their neighbours.
import { numberOf } from '../../words/numbers.ts';
import { keyOf } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { namesOf } from '../tagging/names.ts';
import { become, FURNITURE, type Item, isComma, isLetter, isLink, isNumber, isOption, isThing } from './items.ts';

/** A word in its request. */
interface Place {
  item: Item;
  /** Its neighbours: -1 is the item before. */
  at: (step: number) => Item | undefined;
  items: Item[];
  /** The text before it and after it. */
  lead: string;
  rest: string;
  vocabulary: Vocabulary;
}

/** Another meaning, where the word has one here. */
type Rule = (place: Place) => Partial<Item> | false | undefined;

const IDLE: Partial<Item> = { kind: 'idle' };
const UNKNOWN: Partial<Item> = { kind: 'unknown' };

const speaksOf = (items: Item[], ...things: string[]): boolean => items.some((one) => isThing(one, ...things));
const isJoint = (one?: Item): boolean =>
  isLink(one, 'to', 'and') || /^(\/|through)$/.test(one?.key ?? '') || isComma(one);

const times: Rule = ({ item, at, items }) => {
  const isLed = !at(-1) || at(-1)?.kind === 'pause' || at(-1)?.key === ':' || isLink(at(-1), 'in');
  const isAxis = items.some(({ key }) => key === 'y') && items.filter(({ axis }) => axis === 'x').length === 1;
  const isTimes = /[×*]/.test(item.text) || (isNumber(at(1)) && !isLed && (isNumber(at(-1)) || !isAxis));
  return isTimes && { link: 'by' };
};

/** A capital is a name in a series such as "U, V, W", whatever else it could be. */
const gridLetter: Rule = ({ item, at, items, lead, rest }) => {
  if (/\b(?:block|zone|building|wing|phase|tower|area|option) $/i.test(lead) || /^[栋座区楼]/.test(rest))
    return UNKNOWN;
  const isName = (one?: Item): boolean => one?.kind === 'label' || isLetter(one);
  const isInSeries = (isJoint(at(-1)) && isName(at(-2))) || (isJoint(at(1)) && isLetter(at(2)));
  const isCrossing = [-1, 1].some((step) => at(step)?.key === '/' && at(2 * step)?.kind === 'count');
  if (item.axis) {
    const hasPartner = items.some(({ key }) => key === (item.key === 'x' ? 'y' : 'x'));
    const hasNeighbour = items.some(({ text }) => /^[WZ]$/.test(text));
    return isInSeries && (!hasPartner || hasNeighbour) && { kind: 'label' };
  }
  const isLed = /^(name|number)$/.test(at(-1)?.aspect ?? '') || isLink(at(-1), 'from');
  return (isInSeries || isCrossing || isLed || at(1)?.key === '轴') && { kind: 'label' };
};

/** "Roof" is a thing, and may be a level too. */
const namedLevel: Rule = ({ item, at, items, lead, vocabulary }) => {
  const level = namesOf(vocabulary)
    .of(item.key)
    .find((one) => one.kind === 'named' && one.of === 'level');
  if (level?.kind !== 'named' || level.ids.length === 0 || at(1)?.kind === 'level' || at(1)?.key === ':') return false;
  const isPlace =
    isLink(at(-1), 'to', 'on', 'at', 'from', 'above', 'below') ||
    /^(:|top|up to)$/.test(at(-1)?.key ?? '') ||
    at(-1)?.aspect === 'top' ||
    [at(-1), at(1)].some((one) => one?.thing === 'level' && !one.link) ||
    (at(-2)?.kind === 'level' && /^[A-Z]/.test(item.text) && /(?:[、/]|and |和)$/.test(lead)) ||
    at(1)?.link === 'above' ||
    items.length === 1;
  return isPlace && { kind: 'level', ids: level.ids };
};

/** 三层 is a level where something stands on it or reaches it, and otherwise three storeys. */
const storeys: Rule = ({ item, at, items, lead }) => {
  const count = /^([\d一二两三四五六七八九十]+)层楼?$/.exec(item.text)?.[1];
  if (/[上下]$/.test(lead) && count === '一') return IDLE;
  const isPlace = isLink(at(-1), 'to', 'at', 'from') || at(-1)?.aspect === 'top' || isLink(at(1), 'to', 'above');
  const isMade = /[搭建做叠复共个栋算]$/.test(lead) || speaksOf(items, 'shell', 'frame');
  if (!count || isPlace || (/^[一1二]$/.test(count) && !isMade)) return false;
  return { kind: 'word', thing: 'level', count: numberOf(count) };
};

/** "3 bays wide" and "6 wide by 3 deep" count, and measure nothing. */
const countedWay: Rule = ({ item, at, items, vocabulary }) => {
  const hasMetres = items.some(({ numbers }) => numbers[0]?.typedIn === 'm') && speaksOf(items, 'room');
  const isCounted = isThing(at(-1), 'bay', 'column', 'row', ...FURNITURE)
    ? at(-2)?.kind === 'count'
    : at(-1)?.kind === 'count' &&
      vocabulary.lengthUnit === 'mm' &&
      !hasMetres &&
      speaksOf(items, 'bay', 'column', 'grid', ...FURNITURE);
  const isNorth = item.key === 'deep' || (item.key === 'wide' && items.some(({ key }) => key === 'long'));
  return isCounted && { axis: isNorth ? 'y' : 'x' };
};

/** "To the column centres" and 柱中心 say what is measured to. They are no spacing and no middle. */
const centres: Rule = ({ at, lead }) => {
  const isOwned = isThing(at(-1), 'wall', 'column', ...FURNITURE) && !at(-1)?.isPlural && !isNumber(at(-2));
  const isMeasuredTo = /\b(?:to|through|between|on|(?:stops|ends) at) (?:the|their|its) $/.test(lead);
  return (isOwned || isMeasuredTo) && { option: ['measured', 'centres'] };
};

function joinAxes(one?: Item, other?: Item): Partial<Item> {
  if (one) become(one, IDLE);
  if (other) become(other, { axis: 'both' });
  return IDLE;
}

const RULES: [words: RegExp, Rule][] = [
  [/^x$/, times],
  [/^w$/, ({ rest }) => rest.startsWith('/') && { kind: 'word', link: 'with' }],
  // "The four sides" and "its two ends" count nothing that is built.
  [/^(two|four|both|2|4|四|两)$/, ({ rest }) => /^ (?:sides|corners|ends|edges)\b|^个?[角边]/.test(rest) && IDLE],
  // The 三 of 三人沙发 and "three seater" is part of its name.
  [/^(two|three|[两三四六八\d])$/, ({ rest }) => /^(?:人|[ -]seater)/.test(rest) && UNKNOWN],
  [/^(but|however|whereas|但|但是|不过)$/, () => ({ kind: 'word', link: 'and' })],
  [/^no$/, ({ at }) => at(-1)?.kind === 'count' && { link: 'measure' }],
  [/^把$/, ({ at }) => (at(-1)?.kind === 'count' ? { kind: 'word', link: 'measure' } : IDLE)],
  [/^(off|面|道|条|组|座|台|件)$/, ({ at }) => at(-1)?.kind !== 'count' && !isLink(at(-1), 'first', 'each') && IDLE],
  [/^(leave|leaving|keep)$/, ({ rest }) => /^[^,.;]{0,30} (out|off)\b/.test(rest) && { kind: 'word', link: 'no' }],
  [
    /^through$/,
    ({ at }) => at(-1)?.kind !== 'word' && at(1)?.kind === at(-1)?.kind && at(1)?.kind !== 'point' && { link: 'to' },
  ],
  [/^up$/, ({ at }) => at(-1)?.kind === 'length' && !isLink(at(-2), 'at', 'by') && { link: 'above' }],
  [
    /^up$/,
    ({ item, at }) => item.axis && at(-1)?.kind !== 'count' && (!at(-1)?.thing || at(-1)?.key === 'line') && IDLE,
  ],
  [/^across$/, ({ items }) => speaksOf(items, 'ring') && { aspect: 'diameter' }],
  [/^across$/, ({ item, at }) => item.axis && !isNumber(at(-1)) && !at(-1)?.thing && !at(-1)?.aspect && IDLE],
  [
    /^(origin|原 点)$/,
    ({ at }) =>
      isLink(at(-1), 'at', 'from') && !isNumber(at(1)) && at(1)?.kind !== 'point' && { kind: 'point', point: [0, 0] },
  ],
  [
    /^block$/,
    ({ at, items }) =>
      at(-1)?.thing !== 'level' && !(speaksOf(items, 'slab', 'roof') && at(-1)?.kind !== 'unknown') && UNKNOWN,
  ],
  [/^units?$/, ({ items }) => speaksOf(items, ...FURNITURE) && { thing: 'furniture' }],
  [
    /^floors$/,
    ({ at }) => !(at(-1)?.kind === 'count' || at(-1)?.link === 'of' || at(1)?.link === 'above') && { thing: 'slab' },
  ],
  [/^floor$/, ({ at }) => at(-1)?.kind === 'count' && at(-1)?.key !== 'one' && { thing: 'level' }],
  [/^顶 板$/, ({ items }) => speaksOf(items, 'column', 'frame') && { thing: 'slab' }],
  [/^(plan|平 面)$/, ({ items }) => !speaksOf(items, 'sheet') && speaksOf(items, 'shell', 'room', 'column') && IDLE],
  [/^(lines?)$/, ({ at }) => at(-1)?.thing === 'column' && !isNumber(at(-2)) && { option: ['measured', 'centres'] }],
  [/^(line|run|strip|排|行)$/, ({ at }) => (isLink(at(-1), 'each') || at(-1)?.key === 'every') && IDLE],
  [/^run$/, ({ lead }) => !/\b(a|one|the|single|long|straight) $/i.test(lead) && IDLE],
  [/^(wide|deep|long)$/, countedWay],
  // A pair of doors is one double door.
  [
    /^(pair|couple|dozen)$/,
    ({ item, at }) =>
      item.key === 'pair' && [-3, -2, -1, 1, 2, 3, 4].some((step) => isThing(at(step), 'door'))
        ? IDLE
        : { kind: 'count', numbers: [{ value: item.key === 'dozen' ? 12 : 2 }] },
  ],
  [/^single$/, ({ at }) => isThing(at(1), 'row') && IDLE],
  [
    /距$/,
    ({ at }) =>
      (isLink(at(at(1)?.thing === 'wall' ? 2 : 1), 'end', 'ends', 'start', 'point') ||
        at(1)?.side !== undefined ||
        at(1)?.anchor !== undefined) && {
        aspect: 'offset',
        leads: true,
      },
  ],
  [/^every$/, ({ at }) => !/^(length|angle)$/.test(at(1)?.kind ?? '') && { link: 'each' }],
  [/^(centres|centers|centre|center|中 心|心)$/, centres],
  [
    /^(outside|inside|clear|external|internal)$/,
    ({ at }) => isLink(at(-1), 'to', 'from') && isLink(at(1), 'on', 'at') && UNKNOWN,
  ],
  [/^(east to west|north to south)$/, ({ item, at }) => at(-1)?.kind === 'length' && { axis: item.axis }],
  [/^h$/, ({ rest }) => !/^ ?[=:\d]/.test(rest) && { kind: 'label' }],
  [/^隔$/, ({ at }) => !isNumber(at(1)) && at(1)?.kind !== 'angle' && UNKNOWN],
  [
    /^(a|single)$/,
    ({ at }) =>
      [at(1), at(2)].some((one) => one?.thing === 'bay' && !one.isPlural) &&
      at(1)?.kind === 'length' &&
      !/^ ?(x|by)/.test(at(2)?.key ?? '') && { kind: 'count', numbers: [{ value: 1 }] },
  ],
  [/^gaps?$/, ({ items }) => speaksOf(items, 'gridline') && { aspect: 'spacing', leads: true }],
  [
    /^times$/,
    ({ at, items }) =>
      at(-1)?.kind === 'count' &&
      speaksOf(items, 'slab', 'beam', 'shell') &&
      !at(1)?.aspect && { kind: 'word', thing: 'level' },
  ],
  [
    /^(east to west|north to south)$/,
    ({ item, at }) => /^(wide|deep|long)$/.test(at(-1)?.key ?? '') && { axis: item.axis },
  ],
  [/^dimensions$/, ({ lead }) => /^(?:add|put|place) $/i.test(lead) && { thing: 'OST_Dimensions' }],
  // 东西、南北柱距均为…
  [
    /^[，和与]$|^and$/,
    ({ at }) =>
      at(-1)?.axis === 'x' &&
      at(1)?.axis === 'y' &&
      !isNumber(at(-2)) &&
      !at(-2)?.thing &&
      !at(-2)?.aspect &&
      joinAxes(at(-1), at(1)),
  ],
  [/^图$/, ({ at }) => at(-1)?.link !== 'measure' && UNKNOWN],
  [/^(clear|净)$/, ({ items }) => !speaksOf(items, 'room', 'shell') && { aspect: 'gap' }],
  [
    /^高$/,
    ({ at }) => at(1)?.kind === 'length' && (at(-1)?.kind === 'level' || at(-1)?.key === '再') && { link: 'above' },
  ],
  [
    /^轴 线$/,
    ({ at, items }) =>
      speaksOf(items, 'column') &&
      (at(1)?.aspect !== undefined || isNumber(at(1))) &&
      !items.some(({ kind }) => kind === 'label') &&
      IDLE,
  ],
  // "9 m east and west of the point" is twice as far.
  [
    /^and$/,
    ({ at }) =>
      at(-2)?.kind === 'length' &&
      at(-1)?.side !== undefined &&
      at(1)?.side !== undefined &&
      at(2)?.link === 'of' && { link: 'near' },
  ],
  // 竖着的 are lines that lie north to south.
  [/^[竖横] 着$/, ({ item, rest }) => rest.startsWith('的') && { axis: item.axis, lies: true }],
  [/^long wall$/, ({ items }) => !speaksOf(items, 'room', 'shell') && { thing: 'wall' }],
  [
    /^(north|south|east|west) wall$/,
    ({ lead, items }) => /'s $/.test(lead) && !speaksOf(items, 'room', 'shell', 'wall') && { thing: 'wall' },
  ],
  // No sequence places an opening by its head.
  [/^顶$/, ({ at }) => isThing(at(-1), 'door', 'window') && UNKNOWN],
  [
    /^in two$/,
    ({ at }) =>
      [at(1), at(2)].some((one) => one?.thing && one.isPlural) && {
        kind: 'count',
        count: undefined,
        numbers: [{ value: 2 }],
      },
  ],
  [/^门$/, ({ rest }) => /^[市卫厅廊诊面房]/.test(rest) && UNKNOWN],
  [/^extension$/, ({ items }) => !speaksOf(items, 'gridline', 'grid') && UNKNOWN],
  [/^seat$/, ({ lead }) => /\b(?:to|will|can|must) $/i.test(lead) && UNKNOWN],
  [
    /^(lifts?)$/,
    ({ at, items }) => at(-1)?.kind === 'count' && speaksOf(items, 'column') && { kind: 'word', thing: 'level' },
  ],
  [
    /^middle$/,
    ({ lead, rest }) =>
      /\bto the $/.test(lead) && /^ of (?:the|each|its) walls?\b/.test(rest) && { option: ['measured', 'centres'] },
  ],
  [/^rounds$/, ({ item, at }) => isNumber(at(-1)) && { ...item, key: 'round' }],
  [/^first level$/, ({ at }) => at(1)?.aspect === 'elevation' && { kind: 'word', link: 'first' }],
  [/^板$/, ({ rest }) => /^[门墙房窗]/.test(rest) && UNKNOWN],
  [/^间$/, ({ at }) => isThing(at(-1), 'column', 'wall', 'beam') && IDLE],
];

/** "Levels 1, 2 and 3" and "Level 4 to 8" name a level with each number. */
function spreadLevels(items: Item[], vocabulary: Vocabulary): void {
  for (const [at, item] of items.entries()) {
    const [before, joint, after] = [items[at - 2], items[at - 1], items[at + 1]];
    const isInList = before?.isPlural || joint?.text === '、' || joint?.key === '/';
    const goesOn =
      before?.kind === 'level' && /\d$/.test(before.key) && (joint?.link === 'to' || (isInList && isJoint(joint)));
    const isOwn =
      (after?.thing && after.thing !== 'level') ||
      isLink(after, 'by', 'measure') ||
      after?.axis ||
      after?.kind === 'type';
    if (item.kind !== 'count' || !/^\d/.test(item.key) || isOwn || !(goesOn || joint?.key === 'levels')) continue;
    const ids = namesOf(vocabulary)
      .storeys.numbered(Number(item.key))
      .map(({ id }) => id);
    const text = goesOn ? before.text.replace(/\d+$/, item.key) : `Level ${item.key}`;
    become(item, { kind: 'level', ids, text, key: keyOf(text), numbers: [], isPlural: true });
  }
}

/** "Long side east-west" is a choice, and the direction of no value. */
function joinLongSides(items: Item[]): void {
  for (const [at, item] of items.entries()) {
    if (!isOption(item, 'longer') && !isOption(item, 'shorter')) continue;
    const word = items.slice(at + 1, at + 4).find(({ axis, kind }) => axis || kind !== 'word');
    const isEast = (word?.axis === 'x') === isOption(item, 'longer');
    if (word?.axis === 'x' || word?.axis === 'y') become(word, { option: ['long', isEast ? 'x' : 'y'] });
    const isOfValue = isNumber(items[at + 1]) || isNumber(items[at - 1]);
    become(
      item,
      word?.option || !isOfValue ? IDLE : { aspect: isOption(item, 'longer') ? 'length' : 'width', leads: true },
    );
  }
}

/** The "one" of "the first one" and "one of them" counts nothing. */
function isPronoun(items: Item[], at: number, text: string): boolean {
  const [before, item] = [items[at - 1], items[at] as Item];
  if (item.key !== 'one') return false;
  const isLed = /\b(the|this|that|last|next) $/i.test(text.slice(0, item.start)) || before?.anchor !== undefined;
  return (isLed && !items[at + 1]?.thing) || /^ of (them|these|those)\b/.test(text.slice(item.end));
}

export function settleSenses(all: Item[], text: string, vocabulary: Vocabulary): Item[] {
  const isSmall = ({ kind, key, text: said }: Item): boolean =>
    kind === 'idle' && !/^(把|leave|leaving|keep)$/.test(key) && !/^[A-HJ-Z]$/.test(said);
  const items = all.filter((item, at) => !isSmall(item) && !isPronoun(all, at, text));
  for (const [index, item] of items.entries()) {
    const at = (step: number): Item | undefined => items[index + step];
    const place = { item, at, items, vocabulary, lead: text.slice(0, item.start), rest: text.slice(item.end) };
    const rules = [
      ...RULES.flatMap(([words, rule]) => (words.test(item.key) ? rule : [])),
      ...(isLetter(item) ? [gridLetter] : []),
      ...(item.thing && item.kind === 'word' ? [namedLevel] : []),
      ...(item.kind === 'level' ? [storeys] : []),
    ];
    for (const rule of rules) {
      const sense = !(rule === gridLetter && item.link === 'by') && rule(place);
      if (sense) become(item, sense);
    }
    // In "the studio's south wall" and 宿舍外墙 no room is built.
    const isFirst = items.find((one) => isThing(one, 'room', 'shell')) === item;
    const isOwner =
      /'s$/.test(item.text) ||
      place.rest.startsWith("'s") ||
      (at(1)?.thing === 'wall' && !at(1)?.isPlural && /^ ?\p{L}/u.test(place.rest));
    if (
      isFirst &&
      isOwner &&
      !items.some((one) => isThing(one, 'slab', 'roof') || one.aspect === 'depth' || one.isOfBay) &&
      items.some((one) => one.thing === 'wall' || /wall$/.test(one.key))
    )
      become(item, UNKNOWN);
    // "Switch room" and "print room" are rooms.
    if (
      at(1)?.thing === 'room' &&
      !at(1)?.isPlural &&
      !isNumber(at(2)) &&
      /\s$/.test(text.slice(item.end, at(1)?.start))
    )
      item.isOtherWork &&= /^ (?:the|a|this|that|each|every|all) /.test(place.rest);
    // "We are pricing a car park" tells of the job, and 报告厅 is a hall.
    const isTold =
      /\b(?:we're|we are|i'm|i am|been|(?:i|we) (?:can|have to|must)|wants? to see|the|same|our) $/i.test(place.lead) ||
      (at(1)?.kind === 'unknown' && /^\p{Script=Han}$/u.test(at(1)?.text ?? ''));
    if (isTold) item.isOtherWork = false;
  }
  joinLongSides(items);
  spreadLevels(items, vocabulary);
  return items.filter(({ kind }) => kind !== 'idle');
}
