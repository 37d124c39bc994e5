import type { Path } from '../drawing.ts';
import { DEGREE, ellipse, polyline, spline, sweepBetween } from './curves.ts';
import { DxfRecord } from './records.ts';

const IS_POLYLINE = 2;

function edge(record: DxfRecord): Path {
  const kind = record.number(72);
  if (kind === 1) return [record.point(10), record.point(11)];
  if (kind === 4) return spline(record, record.number(94), 42);
  // A clockwise edge measures its angles clockwise too.
  const way = record.number(73, 1) ? 1 : -1;
  const ratio = kind === 2 ? 1 : record.number(40, 1) || 1;
  const [start = 0, end = 0] = [50, 51]
    .map((code) => record.number(code) * DEGREE)
    .map((angle) => Math.atan2(Math.sin(angle) / ratio, Math.cos(angle)));
  const axis = kind === 2 ? record.number(40) : undefined;
  const sweep = way * sweepBetween(start, end);
  return ellipse(record.point(10), axis === undefined ? record.point(11) : [axis, 0], ratio, way * start, sweep);
}

export function hatchLoops({ type, groups }: DxfRecord): Path[] {
  // The pattern and the seed points, which come after the style, use the boundary's codes again.
  const style = groups.findIndex(([code]) => code === 75);
  return new DxfRecord(type, style < 0 ? groups : groups.slice(0, style))
    .split(92)
    .flatMap((loop) =>
      loop.number(92) & IS_POLYLINE ? polyline(loop.split(10), true).paths : [loop.split(72).flatMap(edge)],
    );
}
