// Settles the words that have two senses, joins numbers into products, lists and points, and marks the phrases.
import { inMillimetres } from '../../words/coordinates.ts';
import { numberOf } from '../../words/numbers.ts';
import { keyOf } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { namesOf } from '../tagging/names.ts';
import type { Item } from './items.ts';
import { withOrdinates } from './ordinates.ts';

/** What a list of lengths can be said of. */
const LISTED = ['spacing', 'width', 'depth', 'elevation'];
/** In mm. Of two numbers round a comma, a greater one is a coordinate. */
const WIDEST_BAY = 30_000;
const SIDED = ['door', 'window', 'corridor'];

export const isNumber = (item?: Item): boolean => item?.kind === 'count' || item?.kind === 'length';
const isComma = (item?: Item): boolean => item?.kind === 'pause' && /[,，]/.test(item.key);
const isLetter = (item?: Item): boolean => /^[A-Z]$/.test(item?.text ?? '');

function become(item: Item, sense: Partial<Item>): void {
  const plain = { thing: undefined, axis: undefined, link: undefined, aspect: undefined, option: undefined };
  Object.assign(item, plain, sense);
}

function withoutIdle(all: Item[]): Item[] {
  // One word or a count in brackets belongs to what stands before it.
  const asides = new Set(
    all.flatMap((open, at) => {
      const inside = all.slice(
        at + 1,
        all.findIndex(({ key }, index) => index > at && key === ')'),
      );
      const isAside =
        inside.length === 1 ||
        (inside[0]?.kind === 'count' &&
          inside.slice(1).every(({ link, key }) => link === 'no' || link === 'measure' || key === '.'));
      return open.key === '(' && isAside ? [open, all[at + inside.length + 1]] : [];
    }),
  );
  return all.flatMap((item, at): Item[] => {
    const [before, after] = [all[at - 1], all[at + 1]];
    const isBound = (one?: Item): boolean =>
      one?.kind === 'count' || one?.kind === 'label' || one?.kind === 'level' || isLetter(one);
    if (item.key === '-' && isBound(before) && isBound(after)) return [{ ...item, kind: 'word', link: 'to' }];
    if (item.key === '-' && before?.end !== item.start) return [{ ...item, kind: 'pause' }];
    // The W of "U, V, W" is no "with".
    if (item.kind === 'idle' && isLetter(item) && isComma(before) && isLetter(all[at - 2]) && item.text !== 'I')
      return [{ ...item, kind: 'label' }];
    const isPronoun =
      item.key === 'one' && (before?.anchor || before?.key === 'the' || before?.key === 'last') && !after?.thing;
    return item.kind === 'idle' || isPronoun || asides.has(item) || (item.key === '.' && before?.key === 'no')
      ? []
      : [item];
  });
}

function settleWord(items: Item[], at: number, vocabulary: Vocabulary): void {
  const [before, item, after] = [items[at - 1], items[at] as Item, items[at + 1]];
  const hasY = items.some(({ key }) => key === 'y');
  const isOnlyX = items.filter(({ key, axis }) => key === 'x' || axis === 'x').length === 1;
  const isLed = !before || before.kind === 'pause' || before.link === 'in' || before.key === ':';
  if (
    item.key === 'x' &&
    (/[×*]/.test(item.text) || (isNumber(after) && !isLed && (isNumber(before) || !(hasY && isOnlyX))))
  )
    become(item, { link: 'by' });
  const isJoint = (one?: Item): boolean =>
    one?.link === 'to' || one?.key === '/' || one?.key === 'through' || isComma(one);
  const isNaming = (one?: Item): boolean => one?.aspect === 'name' || one?.aspect === 'number' || one?.link === 'from';
  const inSeries = (isJoint(before) && items[at - 2]?.kind === 'label') || (isJoint(after) && isLetter(items[at + 2]));
  if (
    isLetter(item) &&
    (item.axis
      ? inSeries && !items.some(({ key }) => key === (item.key === 'x' ? 'y' : 'x'))
      : inSeries ||
        isNaming(before) ||
        (item.key === 'a' && (isJoint(after) || before?.key === '/' || !after || after.key === '轴')))
  )
    become(item, { kind: 'label' });
  if (item.link === 'no' && before?.kind === 'count' && item.key === 'no') become(item, { link: 'measure' });
  if (item.key === 'through' && before?.kind !== 'word' && after?.kind === before?.kind && after?.kind !== 'point')
    become(item, { link: 'to' });
  // Grid lines that run north are spaced to the east.
  if (item.text.endsWith('走向') && items.some(({ thing }) => thing === 'gridline'))
    become(item, { thing: 'gridline', axis: item.axis === 'y' ? 'x' : 'y' });
  if (item.key === 'up' && before?.kind !== 'count' && !before?.thing) become(item, {});
  if (item.key === 'across' && !isNumber(before) && before?.thing !== 'bay' && !before?.aspect) become(item, {});
  const isMeasured = items.filter(({ kind }) => kind === 'length' || kind === 'point').length > 2;
  // "Switch room" and "print room" are rooms.
  if (item.isOtherWork && after?.key === 'room' && isMeasured && !isNumber(items[at + 2])) item.isOtherWork = false;
  if (/^(origin|原 点)$/.test(item.key) && before?.link === 'at' && !isNumber(after) && after?.kind !== 'point')
    become(item, { kind: 'point', point: [0, 0] });
  if (item.key === 'block' && before?.thing !== 'level') become(item, { kind: 'unknown' });
  if (
    item.key === 'floors' &&
    !(before?.kind === 'count' || before?.link === 'of' || before?.key === 'all' || after?.link === 'above')
  )
    become(item, { thing: 'slab' });
  // "3 bays wide" and "6 wide by 3 deep" count, and measure nothing.
  const isCounted =
    before?.thing === 'bay'
      ? items[at - 2]?.kind === 'count'
      : before?.kind === 'count' &&
        vocabulary.lengthUnit === 'mm' &&
        items.some(({ thing }) => /^(bay|column|grid|furniture|table|chair)$/.test(thing ?? ''));
  if (isCounted && /^(wide|deep|long)$/.test(item.key))
    become(item, {
      axis: item.key === 'deep' || (item.key === 'wide' && items.some(({ key }) => key === 'long')) ? 'y' : 'x',
    });
  if (/^(pair|couple)$/.test(item.key) && !items.slice(at, at + 4).some(({ thing }) => thing === 'door'))
    become(item, { kind: 'count', numbers: [{ value: 2 }] });
  if (item.key === 'of' && /^(pair|couple)$/.test(before?.key ?? '')) become(item, { link: 'measure' });
  if (item.key === 'floor' && before?.kind === 'count' && before.key !== 'one') become(item, { thing: 'level' });
  if (item.key.endsWith('距') && (after?.link === 'end' || after?.link === 'point' || after?.side))
    item.aspect = 'offset';
  if (item.aspect === 'spacing' && item.key === 'every' && after?.kind !== 'length') become(item, { link: 'each' });
  // "Roof" is a thing, and may be a level too.
  const level =
    item.thing &&
    namesOf(vocabulary)
      .of(item.key)
      .find((one) => one.kind === 'named' && one.of === 'level');
  const isPlace =
    ['to', 'on', 'at', 'from', 'above', 'below'].includes(before?.link ?? '') ||
    before?.aspect === 'top' ||
    before?.key === ':' ||
    before?.thing === 'level' ||
    after?.link === 'above' ||
    items.length === 1;
  if (
    level &&
    level.kind === 'named' &&
    level.ids.length > 0 &&
    isPlace &&
    after?.kind !== 'level' &&
    after?.key !== ':'
  )
    become(item, { kind: 'level', ids: level.ids });
  // 三层 is a level where something stands on it or reaches it, and otherwise three storeys.
  const storeys = item.kind === 'level' && /^([\d一二三四五六七八九十]+)层楼?$/.exec(item.text)?.[1];
  if (storeys && !isPlace && after?.link !== 'to' && !/^[一1二]$/.test(storeys))
    become(item, { kind: 'word', thing: 'level', count: numberOf(storeys) });
}

/** "Levels 1, 2 and 3" and "Level 4 to 8" name a level with each number. */
function spreadLevels(items: Item[], vocabulary: Vocabulary): void {
  for (const [at, item] of items.entries()) {
    const [before, joint, after] = [items[at - 2], items[at - 1], items[at + 1]];
    const goesOn =
      before?.kind === 'level' &&
      /\d$/.test(before.key) &&
      (joint?.link === 'to' || (before.isPlural && (isComma(joint) || joint?.link === 'and')));
    if (item.kind !== 'count' || !/^\d/.test(item.key) || after?.thing || after?.link === 'by' || after?.key === 'x')
      continue;
    if (!goesOn && joint?.key !== 'levels') continue;
    const ids = namesOf(vocabulary)
      .storeys.numbered(Number(item.key))
      .map(({ id }) => id);
    const text = goesOn ? before.text.replace(/\d+$/, item.key) : `Level ${item.key}`;
    become(item, { kind: 'level', ids, text, key: keyOf(text), isPlural: true });
  }
}

/** The 6 of "6, 7.2 and 6 m" is a length, as the last is. */
function shareUnits(items: Item[]): void {
  const isJoint = (one?: Item): boolean => isComma(one) || one?.link === 'and';
  for (const [last, item] of items.entries()) {
    if (item.kind !== 'length' || (item.numbers[0]?.typedIn ?? 'mm') === 'mm') continue;
    let first = last;
    while (isJoint(items[first - 1]) && isNumber(items[first - 2]) && !items[first - 2]?.numbers[0]?.unit) first -= 2;
    const lead = items[first - 1];
    const isLed =
      LISTED.includes(lead?.aspect ?? '') ||
      lead?.thing === 'bay' ||
      lead?.link === 'at' ||
      lead?.link === 'of' ||
      lead?.key === ':';
    if (isLed && (last - first > 2 || items[last - 1]?.link === 'and'))
      for (let at = first; at < last; at += 2) (items[at] as Item).kind = 'length';
  }
}

function joined(parts: Item[], text: string, change: Partial<Item>): Item {
  const [first, last] = [parts[0] as Item, parts.at(-1) as Item];
  const said = text.slice(first.start, last.end);
  const numbers = parts.flatMap((part) => part.numbers);
  return { ...first, end: last.end, text: said, key: keyOf(said), numbers, ...change };
}

/** "4 x 3" is two counts, "6 x 4 m" two lengths, and "4 x 6000" four times one length. */
function withProducts(items: Item[], text: string): Item[] {
  const out: Item[] = [];
  for (const [at, item] of items.entries()) {
    const [first, by] = out.slice(-2);
    const isTimes = first?.kind === 'count' && item.kind === 'length' && (by?.key === '@' || !item.numbers[0]?.unit);
    const isProduct =
      (by?.link === 'by' || (by?.key === '@' && isTimes)) && isNumber(first) && !first?.shape && isNumber(item);
    // The 3 of "at 6 m by 3 bays" starts the next phrase.
    if (
      !first ||
      !isProduct ||
      (first.kind === 'length' &&
        item.kind === 'count' &&
        (items[at + 1]?.thing === 'bay' || !first.numbers[0]?.unit || items[at + 1]?.link === 'at'))
    ) {
      out.push(item);
      continue;
    }
    const times = first.numbers[0]?.value ?? 1;
    const change: Partial<Item> =
      isTimes && (item.numbers[0]?.unit || (item.numbers[0]?.value ?? 0) >= 100)
        ? { kind: 'length', shape: 'list', numbers: Array(times).fill(item.numbers[0]) }
        : { kind: first.kind === item.kind ? item.kind : 'length', shape: 'product' };
    out.splice(-2, 2, joined([first, item], text, change));
  }
  return out;
}

function isPoint(run: Item[], before: Item[], after?: Item): boolean {
  if (run.length !== 2 || run.some(({ shape }) => shape)) return false;
  const [lead, earlier] = before.filter(({ key }) => key !== ':').toReversed();
  const isFar = run.some(({ numbers: [one] }) => (one?.value ?? 0) <= 0 || (one?.value ?? 0) > WIDEST_BAY);
  if (isFar || (lead?.link === 'at' && (earlier?.anchor || earlier?.link === 'point' || earlier?.link === 'first')))
    return true;
  if (lead?.anchor || ['point', 'from', 'to', 'on', 'end'].includes(lead?.link ?? '')) return true;
  const isListed = (one?: Item): boolean => LISTED.includes(one?.aspect ?? '') || one?.thing === 'bay';
  if (lead?.link === 'at' || lead?.link === 'of')
    return !(
      earlier?.thing === 'bay' ||
      earlier?.aspect === 'elevation' ||
      earlier?.thing === 'level' ||
      isListed(after) ||
      after?.axis
    );
  return !(isListed(lead) || isListed(after) || lead?.axis || after?.axis || lead?.thing === 'level');
}

function withLists(items: Item[], text: string, { lengthUnit }: Vocabulary): Item[] {
  const out: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    const first = items[at] as Item;
    const run = [first];
    const lead = out.at(-1);
    const asPoint = (parts: Item[]): Item => {
      const numbers = parts.flatMap((part) => part.numbers);
      const typedIn = numbers.findLast((one) => one.typedIn)?.typedIn;
      return joined(parts, text, { kind: 'point', point: inMillimetres({ parts: numbers, typedIn }, lengthUnit) });
    };
    let isPair = false;
    while (
      isNumber(first) &&
      first.shape !== 'product' &&
      !(lead?.aspect && lead.leads && !LISTED.includes(lead.aspect))
    ) {
      const joint = items[at + 1];
      const hasJoint = isComma(joint) || joint?.link === 'and' || joint?.key === '/';
      const [next, after] = items.slice(at + (hasJoint ? 2 : 1));
      if (!next || !isNumber(next) || next.shape === 'product') break;
      const isTight = isComma(joint) && run.at(-1)?.end === next.start - 1 && joint?.key === ',';
      const isLast = !(isComma(after) && isNumber(items[at + 4]));
      const isOwn =
        (after?.aspect && !after.leads && !LISTED.includes(after.aspect)) ||
        (after?.aspect && (lead?.aspect || (lead?.link && run.length === 1 && isComma(joint)))) ||
        after?.kind === 'type' ||
        (after?.thing && after.thing !== 'bay' && after.kind === 'word' && after.link !== 'each');
      const isLed =
        lead?.anchor || lead?.link === 'point' || lead?.link === 'from' || lead?.link === 'to' || lead?.link === 'at';
      const hasLength = first.kind === 'length' || next.kind === 'length';
      isPair =
        run.length === 1 &&
        (isComma(joint) || (!hasJoint && lead?.link === 'point')) &&
        (isTight || (!isOwn && (first.kind === next.kind || first.key === '0' || next.key === '0' || !after))) &&
        (hasLength || (isTight && Boolean(isLed))) &&
        (isLast || Boolean(isLed) || (isTight && items[at + 3]?.end !== items[at + 4]?.start)) &&
        isPoint([first, next], out, after);
      if (!isPair && (isOwn || next.kind !== 'length' || first.kind !== 'length')) break;
      run.push(next);
      at += hasJoint ? 2 : 1;
      if (isPair) break;
    }
    out.push(isPair ? asPoint(run) : run.length > 1 ? joined(run, text, { shape: 'list' }) : first);
  }
  return out;
}

function markPhrases(items: Item[]): void {
  let [clause, phrase] = [0, 0];
  for (const item of items) {
    if (item.kind === 'pause') clause++;
    if (item.kind === 'pause' || item.link === 'and' || item.link === 'with' || item.link === 'by') phrase++;
    Object.assign(item, { clause, phrase });
  }
  // A direction between commas goes with the bays or the spacing before it, or else with those after.
  const phraseOf = (number: number): Item[] => items.filter((one) => one.phrase === number && one.kind !== 'pause');
  const lacksWay = (words: Item[]): boolean =>
    words.some(({ aspect, thing }) => aspect === 'spacing' || thing === 'bay') &&
    !words.some(({ axis }) => axis === 'x' || axis === 'y');
  for (let number = 0; number <= phrase; number++) {
    const words = phraseOf(number);
    if (!words.some(({ axis }) => axis) || !words.every(({ axis, link, thing }) => !thing && (axis || link === 'in')))
      continue;
    const followsComma = isComma(items.find((one) => one.phrase === number));
    const owner = [...(followsComma ? [number - 1] : []), number + 1].find((other) => lacksWay(phraseOf(other)));
    for (const word of words) word.phrase = owner ?? number;
  }
  // A bare "east" is a side where something could stand in it, and otherwise a direction.
  for (const [at, item] of items.entries()) {
    const isOfOpening = items.some((other) => other.clause === item.clause && SIDED.includes(other.thing ?? ''));
    const isPlace = ['on', 'in', 'from'].includes(items[at - 1]?.link ?? '');
    if (item.side && !item.link && !isPlace && !isOfOpening) item.axis = /east|west/.test(item.side) ? 'x' : 'y';
  }
}

export function inRuns(all: Item[], text: string, vocabulary: Vocabulary): Item[] {
  const items = withoutIdle(withOrdinates(all, vocabulary));
  for (const at of items.keys()) settleWord(items, at, vocabulary);
  spreadLevels(items, vocabulary);
  shareUnits(items);
  const runs = withLists(withProducts(items, text), text, vocabulary);
  markPhrases(runs);
  return runs;
}
