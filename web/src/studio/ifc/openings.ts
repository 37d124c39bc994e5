// Doors and windows are drawn as a plan shows them, not as their solids look.
import type { PlanPoint } from '../../words/measure.ts';
import { placeOutline, rectangle, swing } from '../plan-shapes.ts';
import type { Entity } from './ifc-file.ts';
import { minus } from './meshes.ts';
import { aboveLevel, type Body, boundsTurned, rotationOf, type Shape, type Shaper, toTenth, turned } from './shapes.ts';

export interface Setting {
  isDoor: boolean;
  type: Entity | undefined;
  /** The hole that it fills. */
  hole: Body | undefined;
  /** The wall that hosts it, which may be curved. */
  host: Shape | undefined;
}

export function openingShaper({ isDoor, type, hole, host }: Setting): Shaper {
  return (body) => {
    const wall = host?.location && 'start' in host.location ? host.location : undefined;
    const own = rotationOf(body);
    const [wallX, wallY] = wall ? minus(wall.end, wall.start) : [];
    const ofWall = wall && (Math.atan2(wallY ?? 0, wallX ?? 0) * 180) / Math.PI;
    const isAligned = ofWall === undefined || Math.abs(Math.sin(((own - ofWall) * Math.PI) / 180)) < 0.02;
    const rotation = isAligned ? own : ofWall;

    const gap = hole ?? body;
    const lengthwise = boundsTurned(gap.hull, rotation);
    const width = toTenth(lengthwise.max[0] - lengthwise.min[0]);
    const crosswise = boundsTurned(wall ? [[wall.start[0], wall.start[1]]] : body.hull, rotation);
    const depth = (wall && host?.measured.width) || crosswise.max[1] - crosswise.min[1];
    const middle = turned([lengthwise.min[0] + width / 2, (crosswise.min[1] + crosswise.max[1]) / 2], rotation);

    const [x, y] = [width / 2, depth / 2];
    const operation = [body.entity, type]
      .map((entity) => entity?.text('OperationType'))
      .find((kind) => kind && kind !== 'NOTDEFINED');
    const leaves = isDoor && isAligned ? leavesOf(operation ?? '', x, y) : [];
    const isUpright = host !== undefined || (!hole && gap.top - gap.bottom > depth);
    const pane: PlanPoint[][] =
      isUpright && leaves.length === 0
        ? [
            [
              [-x, 0],
              [x, 0],
            ],
          ]
        : [];
    return {
      location: { point: [...middle, toTenth(gap.bottom)], rotation },
      outline: placeOutline({ loops: [rectangle(-x, -y, x, y)], lines: [...leaves, ...pane] }, middle, rotation),
      measured: isUpright
        ? { width, height: toTenth(gap.top - gap.bottom), base: aboveLevel(body, gap.bottom) }
        : { height: undefined, base: undefined },
    };
  };
}

/** In IFC a door opens towards its own +y, and left and right are the hinge's side, looking that way. */
function leavesOf(operation: string, x: number, y: number): PlanPoint[][] {
  if (!operation.includes('SWING')) return [];
  const sides = operation.includes('DOUBLE_SWING') ? [1, -1] : [1];
  return sides.flatMap((side) => {
    if (operation.startsWith('DOUBLE_DOOR')) return [swing([-x, side * y], 0, side), swing([x, side * y], 0, side)];
    const hinge = operation.endsWith('LEFT') ? -x : x;
    return [swing([hinge, side * y], -hinge, side)];
  });
}
