// Where doors and windows are along their wall.
import type { ToolParameter } from '../../bridge/tool.ts';
import type { Filling } from './filling.ts';
import { type Item, isLink, isOption, isThing, OPENINGS } from './items.ts';
import { wallLengthOf } from './read-lines.ts';

/** "1500 from the west end", 距墙端1500. Gives the word for the end. */
function endFor(filling: Filling, item: Item): Item | undefined {
  const isEnd = (one?: Item): boolean => isLink(one, 'end', 'ends', 'start', 'point') || !!one?.side || !!one?.anchor;
  const after = filling
    .after(item, 'phrase')
    .filter(
      (one) =>
        !isThing(one, 'wall') &&
        !isLink(one, 'in', 'each', 'of') &&
        !isOption(one, 'placing') &&
        !isOption(one, 'measured', 'centres'),
    );
  if (item.label?.aspect === 'offset') return filling.between(item.label, item).find(isEnd);
  return after[0]?.link === 'from' && isEnd(after[1]) ? after[1] : undefined;
}

/** Distances along the wall. With a spacing and both ends, they give the count. */
export function readDistances(filling: Filling): void {
  const kindOf = (item: Item): string | undefined =>
    (
      filling.before(item, 'sentence').find((one) => isThing(one, ...OPENINGS) && !one.isDenied) ??
      filling.nearest(item, (one) => isThing(one, ...OPENINGS) && !one.isDenied)
    )?.thing ?? OPENINGS.findLast((one) => filling.value(`${one}s`));
  for (const item of filling.lengths('gap')) if (!item.shape) filling.putLength([`${kindOf(item)}Gap`], item);
  for (const item of filling.lengths('offset', 'spacing', undefined)) {
    const [thing, end, lengths] = [kindOf(item), endFor(filling, item), filling.lengthsOf(item)];
    const lead = filling.before(item, 'phrase');
    const isOfFirst = !item.label && lead.some((one) => isLink(one, 'first', 'start'));
    const steps = lengths.slice(1).map((length, at) => length - (lengths[at] ?? 0));
    if (!thing || item.shape === 'product') continue;
    const isPlaces =
      item.shape === 'list' &&
      steps.every((step) => step > 0) &&
      lengths.length === (filling.number(`${thing}s`) || lengths.length) &&
      (filling.number(`${thing}s`) > 0 || !item.label);
    // A window's head is no place along the wall, and one door has no spacing.
    if (/\b(?:heads?|tops?|lintels?)(?: is| are)? at $/i.test(filling.text.slice(0, item.start))) continue;
    const isOfOne = !item.label && filling.number(`${thing}s`) === 1 && lead.some((one) => isLink(one, 'at'));
    if (item.label?.aspect !== 'offset' && !end && !isOfFirst && !isPlaces && !isOfOne) {
      const isSpacing = item.label || lead.some((one) => isLink(one, 'at', 'each'));
      if (isSpacing && !item.shape) filling.putLength([`${thing}Spacing`], item);
      continue;
    }
    const isEven = steps.every((step) => step === steps[0]);
    if (item.shape && !filling.slot(`${thing}Spacing`)) continue;
    if (!(isEven ? filling.putLength([`${thing}Offset`], item) : filling.putList(`${thing}sAt`, lengths, [item])))
      continue;
    // 各放一樘 is one at each place.
    if (item.shape && filling.number(`${thing}s`) === 1) delete filling.arguments[`${thing}s`];
    if (item.shape && !filling.number(`${thing}s`)) filling.doubts.delete(filling.slot(`${thing}s`) as ToolParameter);
    if (item.shape) filling.put([`${thing}s`], lengths.length, []);
    if (steps[0] && isEven) filling.put([`${thing}Spacing`], steps[0], []);
    const isBoth =
      end?.link === 'ends' ||
      filling.around(item, 'clause').some((one) => isLink(one, 'ends', 'last') || one.link === 'each');
    const isFromStart =
      (!end && !(isOfOne && !filling.slot('start'))) ||
      end?.link === 'start' ||
      (filling.slot('start') && filling.number(`${thing}s`) > 1);
    filling.use(end);
    const far = filling
      .around(item, 'sentence')
      .find(({ isFar, start }) => isFar && filling.beside({ start } as Item, 1)?.kind !== 'point');
    const ends = item.label ? filling.between(item.label, item).filter(({ side }) => side) : [];
    filling.use(...ends);
    if (ends.length > 1) continue;
    if (end?.side) filling.put([`${thing}From`], end.side, []);
    else if (far && !isBoth && !filling.put([`${thing}From`], String(filling.value('direction')), [far]))
      filling.doubt([`${thing}From`], [far], { reason: 'several' });
    else if (far) continue;
    // "The end" and "the corner" could be either.
    else if (end?.anchor && !end.option) readCorner(filling, thing, end);
    else if (!isBoth && !isFromStart) filling.doubt([`${thing}From`], [end], { reason: 'several' });
  }
  // "At the east end of the south wall" does not say how far from there.
  for (const end of filling.free(({ side, link }) => side && link === 'end' && filling.slot('doorSide'))) {
    const thing = kindOf(end);
    if (filling.value(`${thing}Offset`) === undefined && filling.put([`${thing}From`], end.side ?? '', [end]))
      filling.doubt([`${thing}Offset`], []);
  }
  const length = wallLengthOf(filling);
  for (const thing of OPENINGS) {
    const many = filling.slot(`${thing}s`);
    const gaps = (length - 2 * filling.number(`${thing}Offset`)) / filling.number(`${thing}Spacing`);
    if (many && filling.doubts.has(many) && Math.abs(gaps - Math.round(gaps)) < 1e-6) {
      filling.doubts.delete(many);
      filling.put([many.name], Math.round(gaps) + 1, []);
    }
    const [points] = filling.free((one) => isOption(one, 'points') && kindOf(one) === thing);
    const side = String(filling.value(`${thing}Side`));
    const whole =
      length ||
      (filling.value('measured') === 'centres'
        ? filling.number(/north|south/.test(side) ? 'sizeX' : 'sizeY')
        : Number.NaN);
    const step = whole / (filling.number(`${thing}s`) + 1);
    if (points && step > 0) filling.put([`${thing}Spacing`], step, [points]);
  }
}

/** In the south wall, the south-east corner is the east end. */
function readCorner(filling: Filling, thing: string, corner: Item): void {
  const [east, north] = corner.anchor ?? [];
  const side = String(filling.value(`${thing}Side`));
  if (/north|south/.test(side)) filling.put([`${thing}From`], east ? 'east' : 'west', []);
  else if (/east|west/.test(side)) filling.put([`${thing}From`], north ? 'north' : 'south', []);
  else filling.doubt([`${thing}From`], [corner], { reason: 'several' });
}
