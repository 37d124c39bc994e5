import type { Arc, Lettering, Point } from '../drawing.ts';
import type { DxfRecord } from './records.ts';

/** Where the x axis, the y axis and the origin go. */
export type Placement = [xx: number, xy: number, yx: number, yy: number, x: number, y: number];

export const IN_PLACE: Placement = [1, 0, 0, 1, 0, 0];

export function placed([x, y]: Point, [xx, xy, yx, yy, dx, dy]: Placement): Point {
  return [x * xx + y * yx + dx, x * xy + y * yy + dy];
}

function turned(direction: Point, [xx, xy, yx, yy]: Placement): Point {
  return placed(direction, [xx, xy, yx, yy, 0, 0]);
}

export function within(outer: Placement, [xx, xy, yx, yy, x, y]: Placement): Placement {
  return [...turned([xx, xy], outer), ...turned([yx, yy], outer), ...placed([x, y], outer)];
}

/** A flat entity has axes of its own, from its normal. A mirrored door's normal points down. */
export function ownPlane(record: DxfRecord): Placement {
  const normal = [record.number(210), record.number(220), record.number(230, 1)];
  const [x = 0, y = 0, z = 1] = normal.map((part) => part / (Math.hypot(...normal) || 1));
  if (x === 0 && y === 0 && z >= 0) return IN_PLACE;
  const across = Math.abs(x) < 1 / 64 && Math.abs(y) < 1 / 64 ? [z, 0, -x] : [-y, x, 0];
  const [ax = 1, ay = 0, az = 0] = across.map((part) => part / Math.hypot(...across));
  const height = record.number(record.type === 'LWPOLYLINE' ? 38 : 30);
  return [ax, ay, y * az - z * ay, z * ax - x * az, x * height, y * height];
}

export function placedArc({ centre, radius, sweep }: Arc, placement: Placement): Arc {
  const [xx, xy, yx, yy] = placement;
  return { centre: placed(centre, placement), radius: radius * Math.sqrt(Math.abs(xx * yy - xy * yx)), sweep };
}

export function placedText(text: Lettering, placement: Placement): Lettering {
  const [cos, sin] = [Math.cos(text.angle), Math.sin(text.angle)];
  const [along, up] = [turned([cos, sin], placement), turned([-sin, cos], placement)];
  const [wider, taller] = [Math.hypot(...along), Math.hypot(...up)];
  // Mirrored text is kept readable, in the same place.
  const isMirrored = along[0] * up[1] < along[1] * up[0];
  return {
    ...text,
    at: placed(text.at, placement),
    height: text.height * taller,
    angle: Math.atan2(along[1], along[0]) + (isMirrored ? Math.PI : 0),
    align: isMirrored ? ({ left: 'right', center: 'center', right: 'left' } as const)[text.align] : text.align,
    stretch: (text.stretch * wider) / taller || 1,
    wrap: text.wrap && text.wrap * wider,
  };
}
