import type { PlanPoint } from '../../words/measure.ts';
import type { BuildingElement, BuildingLevel, BuildingType } from '../building.ts';
import { type Draft, distance } from './draft.ts';
import { DEPTH, LENGTH } from './layout.ts';
import { openingOutline, walls } from './types.ts';

export function widthOf(wall: BuildingType): number {
  return Number(wall.builtIn.WALL_ATTR_WIDTH_PARAM);
}

/** A straight wall, whose area and volume stay net of the openings put in it. */
export class Wall {
  private readonly element: BuildingElement;
  private area: number;

  constructor(
    private readonly draft: Draft,
    readonly type: BuildingType,
    private readonly level: BuildingLevel,
    [start, end]: [PlanPoint, PlanPoint],
    height: number,
  ) {
    const width = widthOf(type);
    const length = distance(start, end);
    const overrun = type === walls.brick ? width / 2 : 0;
    const builtIn = {
      CURVE_ELEM_LENGTH: length,
      WALL_USER_HEIGHT_PARAM: height,
      WALL_BASE_OFFSET: 0,
      WALL_STRUCTURAL_SIGNIFICANT: type === walls.core,
    };
    const run = { start, end, width, overrun, axisHeight: 0 };
    this.element = draft.run(type, level, { ...run, heights: [0, height] }, { builtIn });
    this.area = length * height;
    this.measure();
  }

  /** Hosts a door or window. `at` is its centre and rotation. */
  insert(type: BuildingType, at: [number, number, number], sill: number, mark: string, room: number): void {
    const height = Number(type.builtIn.FAMILY_HEIGHT_PARAM);
    this.draft.instance(type, this.level, at, [sill, sill + height], {
      host: this.element.id,
      room,
      outline: openingOutline(type, widthOf(this.type)),
      builtIn: { ALL_MODEL_MARK: mark, INSTANCE_SILL_HEIGHT_PARAM: sill },
    });
    this.area -= Number(type.builtIn.FAMILY_WIDTH_PARAM) * height;
    this.measure();
  }

  private measure(): void {
    this.element.builtIn.HOST_AREA_COMPUTED = this.area / 1e6;
    this.element.builtIn.HOST_VOLUME_COMPUTED = (this.area * widthOf(this.type)) / 1e9;
  }
}

export type Facades = Record<'south' | 'east' | 'north' | 'west', Wall>;

export function drawFacades(draft: Draft, level: BuildingLevel, height: number): Facades {
  const facade = (start: PlanPoint, end: PlanPoint): Wall => new Wall(draft, walls.brick, level, [start, end], height);
  return {
    west: facade([0, 0], [0, DEPTH]),
    north: facade([0, DEPTH], [LENGTH, DEPTH]),
    east: facade([LENGTH, DEPTH], [LENGTH, 0]),
    south: facade([LENGTH, 0], [0, 0]),
  };
}
