// Doors and windows: how many, and in which walls. A corridor has a side too.
import type { ToolParameter } from '../../bridge/tool.ts';
import { OPPOSITE, type Side } from '../../words/glossary/modelling.ts';
import { type Counted, countsIn } from './counts.ts';
import type { Filling } from './filling.ts';
import { type Item, isChinese, isComma, isLink, isOption, isThing, OPENINGS } from './items.ts';
import { capital } from './outline.ts';
import { paired } from './pairing.ts';
import { readDistances } from './read-along-wall.ts';

/** Walls that are named together: "the east and west walls". */
type Walls = [Item, ...Item[]];

/** A side that is this far from every noun has none of its own. */
const FURTHEST = 5;

const sideOf = ({ side, option }: Item): string => side ?? option?.[1] ?? '';

function wallsIn(filling: Filling): Walls[] {
  const all: Walls[] = [];
  const isWall = (item: Item): boolean =>
    isOption(item, 'windowSide') ||
    (item.side !== undefined && !item.axis && item.link !== 'first' && !isEndOfWall(filling, item));
  for (const item of filling.items.filter(isWall)) {
    const last = all.at(-1);
    const joints = last ? filling.between(last.at(-1) as Item, item) : [];
    const isJoined =
      joints.length < 3 &&
      joints.every((one) => one.link === 'and' || one.text === '、' || (isComma(one) && !last?.at(-1)?.link));
    // In "door south, north two windows" each has its own noun.
    if (last && isJoined && !(isThing(filling.beside(last[0], -1), ...OPENINGS) && joints.some(isComma)))
      last.push(item);
    else all.push([item]);
  }
  return all;
}

/** "1200 from the west end" and 距西墙1200 say where a distance starts. */
function isEndOfWall(filling: Filling, item: Item): boolean {
  const lead = filling.beside(item, -1);
  const isMeasuredFrom = filling
    .before(item)
    .find((one) => !one.side && one.text !== '、' && !isLink(one, 'and', 'of') && !isOption(one, 'measured'));
  return (
    lead?.link === 'from' ||
    isMeasuredFrom?.aspect === 'offset' ||
    (isMeasuredFrom?.link === 'from' && lead?.link === 'of') ||
    lead?.key === '靠' ||
    (item.link === 'end' &&
      (!filling.slot('doorSide') || (filling.beside(item, 1)?.link === 'of' && !!filling.beside(item, 2)?.side)))
  );
}

/** "A door onto the corridor" names the corridor only as the door's place. */
const isPassedBy = (filling: Filling, noun: Item): boolean =>
  noun.thing === 'corridor' &&
  filling.beside(noun, -1)?.link === 'on' &&
  !filling.beside(noun, -1)?.side &&
  filling.beside(noun, 1)?.link !== 'on';

function ownersOf(filling: Filling, walls: Walls[]): Map<Walls, Item> {
  const nouns = filling.items.filter(
    (one) => isThing(one, ...OPENINGS, 'corridor') && !one.isDenied && !isPassedBy(filling, one),
  );
  const costOf = (run: Walls, noun: Item): number => {
    const isAfter = noun.start > run[0].start;
    const near = isAfter ? (run.at(-1) as Item) : run[0];
    const hasOpening = filling.around(near, 'phrase').some((one) => isThing(one, ...OPENINGS));
    const isOfOther = noun.thing === 'corridor' && hasOpening && filling.distance(near, noun) > 1;
    return filling.distance(near, noun) / 2 + (isAfter === isChinese(near) ? 0 : 0.3) + Number(isOfOther) * 2;
  };
  const owners = paired(walls, nouns, costOf, FURTHEST);
  // "Two windows on the south and one on the east".
  for (const run of walls.filter((one) => !owners.has(one))) {
    const owner = nouns.findLast(({ start, thing }) => start < run[0].start && thing !== 'corridor') ?? nouns[0];
    const isElided =
      filling.around(run[0], 'phrase').every((one) => !one.aspect) &&
      !filling.asides.some(({ clause }) => clause === run[0].clause && clause !== owner?.clause);
    if (owner && isElided) owners.set(run, owner);
  }
  return owners;
}

/** "Offices on the north side of a corridor" put it to their south. */
function readCorridor(filling: Filling, [side]: Walls, noun: Item): void {
  const [lead, next] = [filling.text.slice(0, side.start), filling.after(side, 'clause')];
  const isOfCorridor =
    (next[0]?.link === 'of' && next.find(({ thing }) => thing) === noun) ||
    (noun.start < side.start &&
      /\bits $/.test(lead) &&
      filling.between(noun, side).some(({ thing }) => thing === 'room')) ||
    (isChinese(side) && filling.beside(side, -1) === noun && next.some(({ thing }) => thing === 'room')) ||
    (noun.clause !== side.clause &&
      filling.around(side, 'clause').some(({ thing, link }) => thing === 'room' && !link));
  filling.put(['corridor'], isOfCorridor ? OPPOSITE[side.side as Side] : sideOf(side), [side]);
}

/** The counts of one kind. "A door", and a door that is simply named, count one. */
function countsOf(filling: Filling, thing: string, nouns: Item[]): Counted[] {
  const said = countsIn(filling).filter(({ item, thing: of, noun }) => {
    // 南门北窗各一个, "doors and windows, two each".
    const isShared =
      [-1, 1].some((step) => filling.beside(item, step)?.link === 'each') &&
      OPENINGS.includes(of ?? '') &&
      (!noun || noun.start < item.start);
    const isBare = !noun && of === undefined && filling.nearest(item, (one) => one.thing)?.thing === thing;
    return !item.shape && (of === thing || isBare || (isShared && nouns.some(({ clause }) => clause === item.clause)));
  });
  const isOne = (noun: Item): boolean =>
    !noun.isPlural &&
    !said.some((one) => one.noun === noun) &&
    (filling.before(noun, 'phrase').find((one) => one.thing || isLink(one, 'a', 'first'))?.link === 'a' ||
      filling.after(noun, 'clause').some(({ key }) => key === '一 个'));
  const ones = nouns.filter(isOne).map((noun) => ({ item: noun, value: 1, noun }));
  return [...said, ...ones].sort((a, b) => a.item.start - b.item.start);
}

/** How many are in each wall, where the words do not count them. */
function impliedCount(filling: Filling, nouns: Item[]): number | undefined {
  const isSpaced = nouns.some((noun) =>
    filling.around(noun, 'sentence').some(({ label }) => label?.aspect === 'spacing'),
  );
  const isCentred = nouns.some((noun) =>
    filling.around(noun, 'clause').some((one) => isOption(one, 'placing', 'middle')),
  );
  const isDoor = nouns[0]?.thing === 'door';
  const isSingular = nouns.every(
    (noun) =>
      (!noun.isPlural || /double|双/i.test(filling.text.slice(0, noun.start).slice(-20))) &&
      (isDoor || !isChinese(noun) || isCentred),
  );
  return !filling.earlier && !isSpaced && (isSingular || (isDoor && filling.slot('corridor'))) ? 1 : undefined;
}

/** A sequence takes a second wall as its "other". */
function readKind(filling: Filling, thing: string, runs: Walls[], said: Counted[]): void {
  const nouns = filling.items.filter((one) => one.thing === thing && !one.isDenied);
  const slots = [
    [`${thing}s`, `${thing}Side`],
    [`other${capital(thing)}s`, `other${capital(thing)}Side`],
  ];
  const byRun = paired(
    runs,
    said,
    (run, { item }) => Math.min(...run.map((one) => filling.distance(one, item))),
    2 * FURTHEST,
  );
  const inWalls = new Map<string, { count?: number; words: (Item | undefined)[] }>();
  for (const run of runs.length > 0 ? runs : [undefined]) {
    const counted = (run && runs.length > 1 && byRun.get(run)) || said.find(({ value }) => value > 1) || said[0];
    const saysEach = counted && filling.around(counted.item, 'clause').some(({ link }) => link === 'each');
    const among = filling.slot('corridor')
      ? filling.number('count')
      : run?.[0].option
        ? Number.NaN
        : (run?.length ?? 1);
    let count =
      counted?.value ??
      impliedCount(filling, nouns) ??
      (run && run.length > 1 && nouns.some(({ isPlural }) => isPlural) ? 1 : undefined);
    // "Four windows in the north and south walls" may be two each, or four.
    const isOneEach = count === among && said.some(({ value }) => value === 1);
    if (count && count > 1 && among !== 1 && (!saysEach || isOneEach) && !filling.earlier)
      count = count === among && (filling.slot('corridor') || isChinese(filling) || said.length > 1) ? 1 : undefined;
    if (count === 1 && !filling.slot('doorSide') && filling.lengths('spacing').length > 0 && thing === 'window')
      count = undefined;
    for (const wall of run ?? [undefined]) {
      const key = wall ? sideOf(wall) : '';
      inWalls.set(key, {
        count: inWalls.get(key)?.count ?? count,
        words: [...(inWalls.get(key)?.words ?? []), wall, counted?.item],
      });
    }
  }
  const groups = [...inWalls];
  const doorSides = ['doorSide', 'otherDoorSide'].flatMap((key) => filling.value(key) ?? []);
  const isEven = groups.every(([, { count }]) => count === groups[0]?.[1].count);
  const whole =
    groups.length === 4
      ? 'all'
      : groups.length === 3 && groups.every(([side]) => !doorSides.includes(side)) && doorSides.length === 1
        ? 'others'
        : undefined;
  if (whole && isEven)
    groups.splice(0, 4, [whole, { count: groups[0]?.[1].count, words: groups.flatMap(([, { words }]) => words) }]);
  for (const [at, [side, { count, words }]] of groups.slice(0, 2).entries()) {
    const [many = '', where = ''] = slots[at] ?? [];
    const [counts, sides] = [true, false].map((is) =>
      words.filter((one) => one && (one.side === undefined && !one.option) === is),
    );
    if (side && !filling.put([where], side, sides ?? []) && at > 0) continue;
    if (count) filling.put([many], count, counts ?? []);
    else if (!filling.earlier || counts?.length)
      filling.doubt(
        [many],
        counts?.filter((one) => !one?.thing) ?? [],
        counts?.some((one) => !one?.thing) ? { reason: 'several' } : {},
      );
  }
}

/** "A door and a window in the south wall", "a window opposite", "with a window each side". */
function readRelatives(filling: Filling, walls: Map<Walls, Item>): void {
  for (const thing of OPENINGS) {
    const other = thing === 'door' ? 'window' : 'door';
    const side = filling.value(`${other}Side`) as Side | undefined;
    const noun = filling.items.find((one) => one.thing === thing && !one.isDenied);
    if (!noun || filling.value(`${thing}Side`)) continue;
    const clause = filling.around(noun, 'clause');
    const [opposite, flanking] = [
      clause.find(({ link }) => link === 'opposite'),
      clause.find((one) => isOption(one, 'corridor', 'middle')),
    ];
    const isShared =
      !filling.mentions('corridor') &&
      [...walls].some(
        ([[wall], owner]) =>
          owner.thing === other &&
          wall.clause === noun.clause &&
          owner.clause === noun.clause &&
          wall.start > noun.start === wall.start > owner.start,
      );
    if (thing === 'window' && flanking && !filling.slot('corridor')) {
      filling.arguments.windows = { value: 2 * (filling.number('windows') || 1), source: 'words' };
      filling.doubts.delete(filling.slot('windows') as ToolParameter);
      filling.use(flanking);
    }
    if (side && opposite) filling.put([`${thing}Side`], OPPOSITE[side], [opposite]);
    else if (side && (isShared || (flanking && !filling.slot('corridor')))) filling.imply(`${thing}Side`, side);
  }
}

const runsOf = (owners: Map<Walls, Item>, thing: string): Walls[] =>
  [...owners].flatMap(([run, noun]) => (noun.thing === thing ? [run] : [])).sort((a, b) => a[0].start - b[0].start);

/** A row of rooms runs by the side of its corridor or its doors, so those are read before its sizes. */
export function readRowSides(filling: Filling): void {
  const owners = ownersOf(filling, wallsIn(filling));
  for (const [run, noun] of owners) if (noun.thing === 'corridor' && run.length === 1) readCorridor(filling, run, noun);
  for (const thing of OPENINGS)
    for (const [side] of runsOf(owners, thing).slice(0, 1)) filling.put([`${thing}Side`], sideOf(side), [side]);
}

/** "Each short wall" is two sides, once the sizes are known. */
function nameWalls(filling: Filling): void {
  const [x, y] = [filling.number('sizeX'), filling.number('sizeY')];
  const isNamed = (one: Item): boolean => isOption(one, 'walls', 'x') || isOption(one, 'walls', 'y');
  for (const item of filling.free((one) => isOption(one, 'walls') && (Math.abs(x - y) > 0 || isNamed(one)))) {
    const isBoth =
      isNamed(item) ||
      /s$/.test(item.key) ||
      filling.around(item, 'phrase').some(({ link, key }) => link === 'each' || key === '两');
    const [side, other] = (isNamed(item) ? isOption(item, 'walls', 'y') : x > y === isOption(item, 'walls', 'long'))
      ? (['south', 'north'] as const)
      : (['west', 'east'] as const);
    // Of one such wall, the card asks which.
    if (!isBoth) filling.use(item);
    else
      filling.items.splice(filling.items.indexOf(item) + 1, 0, {
        ...Object.assign(item, { option: undefined, side }),
        side: other,
        start: item.start + 1,
      });
  }
}

export function readOpenings(filling: Filling): void {
  nameWalls(filling);
  const owners = ownersOf(filling, wallsIn(filling));
  const counts = OPENINGS.map((thing) =>
    countsOf(
      filling,
      thing,
      filling.items.filter((one) => one.thing === thing && !one.isDenied),
    ),
  );
  for (const [at, thing] of OPENINGS.entries())
    if (filling.mentions(thing) && filling.slot(`${thing}s`))
      readKind(filling, thing, runsOf(owners, thing), counts[at] ?? []);
  readRelatives(filling, owners);
  readDistances(filling);
  const isCentred = (one: Item): boolean =>
    isOption(one, 'placing', 'middle') && filling.around(one, 'phrase').some((other) => isThing(other, ...OPENINGS));
  if (filling.items.some(isCentred)) filling.imply('placing', 'middle');
}
