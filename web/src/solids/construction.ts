// The solid that a description stands for, to hold against the one that was made.
import type { Cut, Loop, Pair, Piece, Triple, Workpiece } from '../bridge/solid.ts';
import { type Cutter, isOpen, mouthOf } from './cut.ts';
import { ROUNDING, rectangle } from './flat.ts';
import { halfOf, heightOf } from './workpiece.ts';

const OVERRUN = 1;

export function constructionOf(part: Workpiece): Piece[] {
  const { outline, profile, cuts } = part;
  const blank = [turned('union', [0, 0, 0], profile)];
  if (outline)
    blank.push({
      operation: 'intersect',
      base: [0, 0, -OVERRUN],
      height: heightOf(part) + 2 * OVERRUN,
      loops: [outline],
    });
  return [...blank, ...cuts.flatMap((cut) => cut.at.flatMap((at) => cuttersOf(part, cut, at)))];
}

function turned(operation: Piece['operation'], base: Triple, profile: Pair[]): Piece {
  return { operation, base, height: null, loops: [profile.map((point) => [...point, 0])] };
}

function cuttersOf(part: Workpiece, cut: Cut, [x, y, top]: Triple): Piece[] {
  const opened = (at: number, axis: 0 | 1): number =>
    isOpen(cut) && Math.abs(at) > halfOf(part, axis) - ROUNDING ? at + Math.sign(at) * OVERRUN : at;
  const upright = ({ length, width, radius, depth }: Cutter): Piece => {
    const bottom = depth === null ? -OVERRUN : top - depth;
    const loop: Loop = rectangle(length, width, () => radius, radius > 0).map(([east, north, bulge]) => [
      opened(x + east, 0),
      opened(y + north, 1),
      bulge,
    ]);
    return { operation: 'difference', base: [0, 0, bottom], height: top + OVERRUN - bottom, loops: [loop] };
  };
  const mouth = mouthOf(cut);
  if (!cut.countersink) return cut.counterbore ? [upright(cut), upright(mouth)] : [upright(cut)];
  const [wide, narrow] = [mouth.radius + 0.25, cut.radius - 0.25];
  const cone: Pair[] = [
    [0, narrow - wide],
    [narrow, narrow - wide],
    [wide, 0],
    [0, 0],
  ];
  return [upright(cut), turned('difference', [x, y, top + 0.25], cone)];
}
