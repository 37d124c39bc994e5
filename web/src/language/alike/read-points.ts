// Points, and the corners or ends that they are.
import type { Filling } from './filling.ts';
import { type Item, isLink } from './items.ts';
import { capital } from './outline.ts';
import { sumOf } from './series.ts';

/** The whole's size one way, or NaN where the values do not give it. */
function extentOf(filling: Filling, way: 'x' | 'y'): number {
  const number = (name: string): number => filling.number(name + capital(way));
  const gaps = number('bays') || number('count') - 1;
  return (
    sumOf(filling.value(`spacings${capital(way)}`)) || number('size') || (gaps === 0 ? 0 : number('spacing') * gaps)
  );
}

function readPoint(filling: Filling, item: Item): void {
  const [x = 0, y = 0] = item.point ?? [];
  const lead = filling.before(item, 'clause');
  const stop = lead.findIndex(({ kind }) => kind === 'point' || kind === 'length');
  const near = [...lead.slice(0, stop < 0 ? undefined : stop), ...filling.after(item, 'clause').slice(0, 3)];
  const corner = near.find(({ anchor, option }) => anchor && !option);
  // The centre of the first desk is not the centre of them all.
  const isOfMember =
    near.some((one) => isLink(one, 'first', 'start')) || (filling.slot('direction') && !filling.slot('centre'));
  const middle = isOfMember ? undefined : near.find(({ anchor, option }) => anchor && option);
  const word = corner ?? middle;
  if (!corner && filling.put(['centre'], [x, y], [item, middle])) return;
  // What grows west or south starts from its east or north side.
  const backwards = filling.free(({ axis, side }) => axis && (side === 'west' || side === 'south'));
  const isLast = [...near, ...filling.before(item, 'sentence').slice(0, 6)].some(
    ({ link, side }) =>
      link === 'last' || (link === 'first' && /north|east/.test(side ?? '') && backwards.length === 0),
  );
  if (isLast && !corner) return void filling.doubt(['origin', 'start'], [item], { reason: 'unknown' });
  const [east = 0, north = 0] =
    word?.anchor ?? ['x', 'y'].map((way) => Number(backwards.some(({ axis }) => axis === way)));
  const isFirst = (way: string, share: number): boolean =>
    share === 0 || (share === 1 && /west|south/.test(String(filling.value(`heading${way}`))));
  const shift = (): [number, number] => [
    isFirst('X', east) ? 0 : east * extentOf(filling, 'x'),
    isFirst('Y', north) ? 0 : north * extentOf(filling, 'y'),
  ];
  const [dx, dy] = shift();
  const words = [item, word, ...backwards];
  if (isLink(lead[0], 'to', 'end') && filling.put(['end', 'corner'], [x, y], words)) return;
  if (Number.isNaN(dx + dy)) filling.doubt(['origin', 'start'], [word, item], { reason: 'unknown' });
  else filling.put(['origin', 'start'], [x - dx, y - dy], words, dx + dy === 0 ? 'words' : 'rule');
  filling.placeAgain = (): void => {
    const [parameter, [byX, byY]] = [filling.slot('origin', 'start'), shift()];
    if (!parameter || filling.arguments[parameter.name]?.source === 'answer' || !(byX + byY > 0)) return;
    filling.doubts.delete(parameter);
    filling.arguments[parameter.name] = { value: [x - byX, y - byY], source: 'rule' };
  };
}

/** Several points say where it is and how large, so they are read before the sizes. */
export function readCorners(filling: Filling): void {
  const items = filling.free(({ kind }) => kind === 'point');
  const points = items.map(({ point = [] }) => point);
  const [first = [], second = []] = points;
  const isClosed = points.length > 3 && String(first) === String(points.at(-1));
  const isRectangle =
    points.length === 4 + Number(isClosed) && [0, 1].every((at) => new Set(points.map((one) => one[at])).size === 2);
  if (filling.slot('corner') && (points.length === 2 || (isRectangle && !filling.slot('outline')))) {
    const [low, high] = [Math.min, Math.max].map((pick) =>
      [0, 1].map((at) => pick(...points.map((one) => one[at] ?? 0))),
    );
    filling.put(['origin'], low ?? [], items);
    filling.put(
      ['corner'],
      high ?? [],
      filling.items.filter(({ anchor, option }) => anchor && !option),
    );
  } else if (points.length === 2 && filling.slot('baysX') && first.every((part, at) => part !== second[at])) {
    filling.put(
      ['origin'],
      first.map((part, at) => Math.min(part, second[at] ?? 0)),
      items,
    );
    for (const [at, key] of ['sizeX', 'sizeY'].entries())
      filling.put([key], Math.abs((first[at] ?? 0) - (second[at] ?? 0)), []);
  } else if (points.length === 2 && filling.slot('end')) {
    filling.put(['start', 'origin'], first, items);
    filling.put(['end'], second, []);
  } else if (points.length >= Math.max(filling.slot('outline')?.min ?? 2, 2))
    filling.put(
      ['outline'],
      isClosed && filling.slot('outline')?.name === 'outline' ? points.slice(0, -1) : points,
      items,
    );
}

/** One point may be any corner or the centre, so it is read after the sizes. */
export function readOrigin(filling: Filling): void {
  const [item, ...others] = filling.free(({ kind }) => kind === 'point');
  if (item && others.length === 0) readPoint(filling, item);
  // The card asks for the south-west corner, whichever way the whole was said to grow.
  else if (!item && !filling.slot('widths'))
    filling.use(...filling.free(({ axis, side }) => axis && side && filling.slot('baysX')));
}
