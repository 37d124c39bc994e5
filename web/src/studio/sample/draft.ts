import type { Outline } from '../../bridge/model.ts';
import { boundsOf } from '../../tracing/walls/band.ts';
import type { PlanPoint } from '../../words/measure.ts';
import type { BuildingElement, BuildingLevel, BuildingType } from '../building.ts';
import { placeOutline, rectangle } from '../plan-shapes.ts';

/** The bottom and top of an element, above its level. */
export type Heights = [number, number];
export type Details = Partial<BuildingElement>;

/** The sample's elements as they are drawn. It numbers them and works out their boxes. */
export class Draft {
  readonly elements: BuildingElement[] = [];

  shape(category: string, level: BuildingLevel, outline: Outline, heights: Heights, details: Details): BuildingElement {
    const [west, south, east, north] = boundsOf(outline.loops.flat());
    const element: BuildingElement = {
      id: 1001 + this.elements.length,
      category,
      level: level.id,
      box: { min: [west, south, level.elevation + heights[0]], max: [east, north, level.elevation + heights[1]] },
      outline,
      builtIn: {},
      others: [],
      ...details,
    };
    this.elements.push(element);
    return element;
  }

  /** A family instance. `details.outline`, like the type's, is drawn at the origin. */
  instance(
    type: BuildingType,
    level: BuildingLevel,
    [x, y, rotation]: [x: number, y: number, rotation: number],
    heights: Heights,
    { outline = type.outline, ...details }: Details,
  ): BuildingElement {
    if (!outline) throw new Error(`The type ${type.name} has no outline to place.`);
    return this.shape(type.category, level, placeOutline(outline, [x, y], rotation), heights, {
      type: type.id,
      location: { point: [x, y, level.elevation + heights[0]], rotation },
      ...details,
    });
  }

  /** A wall, beam, pipe or duct. */
  run(type: BuildingType, level: BuildingLevel, run: Run, details: Details): BuildingElement {
    const { start, end, width, heights, axisHeight, overrun = 0 } = run;
    const strip = rectangle(-overrun, -width / 2, distance(start, end) + overrun, width / 2);
    const outline = placeOutline({ loops: [strip], lines: [] }, start, bearing(start, end));
    const z = level.elevation + axisHeight;
    const location: Details['location'] = { start: [...start, z], end: [...end, z] };
    return this.shape(type.category, level, outline, heights, { type: type.id, location, ...details });
  }
}

interface Run {
  start: PlanPoint;
  end: PlanPoint;
  width: number;
  heights: Heights;
  axisHeight: number;
  /** How far it is drawn past each end, to close a corner. */
  overrun?: number;
}

export function distance(start: PlanPoint, end: PlanPoint): number {
  return Math.hypot(end[0] - start[0], end[1] - start[1]);
}

function bearing(start: PlanPoint, end: PlanPoint): number {
  return (Math.atan2(end[1] - start[1], end[0] - start[0]) * 180) / Math.PI;
}

/** Each item with the one after it. */
export function spans<Item>(items: Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index] as Item, item]);
}
