import type { PlanPoint } from '../../words/measure.ts';
import type { BuildingGrid, BuildingLevel, BuildingType } from '../building.ts';
import { rectangle } from '../plan-shapes.ts';
import { type Draft, distance, spans } from './draft.ts';
import { BEAM_LINES, COLUMN_LINES, DEPTH, LENGTH, ROOF, SLAB_THICKNESS, type Storey } from './layout.ts';
import { beams, columns, flatRoof, floors } from './types.ts';

const GRID_OVERRUN = 2500;
const letter = (index: number): string => 'ABCD'.charAt(index);

export function grids(): BuildingGrid[] {
  const numbered = COLUMN_LINES.map((x, index): Omit<BuildingGrid, 'id'> => {
    return { name: `${index + 1}`, start: [x, -GRID_OVERRUN, 0], end: [x, DEPTH + GRID_OVERRUN, 0] };
  });
  const lettered = BEAM_LINES.map((y, index): Omit<BuildingGrid, 'id'> => {
    return { name: letter(index), start: [-GRID_OVERRUN, y, 0], end: [LENGTH + GRID_OVERRUN, y, 0] };
  });
  return [...numbered, ...lettered].map((grid, index) => ({ id: 11 + index, ...grid }));
}

/** A storey's floor and columns, and the beams that they carry. */
export function drawStructure(draft: Draft, storey: Storey): void {
  drawSlab(draft, storey.number === 1 ? floors.ground : floors.upper, storey.level);
  if (storey.above === ROOF) drawSlab(draft, flatRoof, ROOF);
  drawColumns(draft, storey);
  for (const x of COLUMN_LINES) {
    for (const [from, to] of spans(BEAM_LINES)) drawBeam(draft, beams.main, storey.above, [x, from], [x, to]);
  }
  for (const y of BEAM_LINES) {
    for (const [from, to] of spans(COLUMN_LINES)) drawBeam(draft, beams.tie, storey.above, [from, y], [to, y]);
  }
}

function drawSlab(draft: Draft, type: BuildingType, level: BuildingLevel): void {
  const thickness = Number(type.builtIn.FLOOR_ATTR_DEFAULT_THICKNESS_PARAM ?? SLAB_THICKNESS);
  draft.shape(type.category, level, { loops: [rectangle(0, 0, LENGTH, DEPTH)], lines: [] }, [-thickness, 0], {
    type: type.id,
    builtIn: {
      HOST_AREA_COMPUTED: (LENGTH * DEPTH) / 1e6,
      HOST_VOLUME_COMPUTED: (LENGTH * DEPTH * thickness) / 1e9,
      ...(type !== flatRoof && {
        HOST_PERIMETER_COMPUTED: 2 * (LENGTH + DEPTH),
        FLOOR_HEIGHTABOVELEVEL_PARAM: 0,
        FLOOR_PARAM_IS_STRUCTURAL: true,
      }),
    },
  });
}

function drawColumns(draft: Draft, { number, level, above }: Storey): void {
  const [type, side] = number === 1 ? [columns.large, 500] : [columns.medium, 400];
  const height = above.elevation - level.elevation;
  for (const [across, x] of COLUMN_LINES.entries()) {
    for (const [up, y] of BEAM_LINES.entries()) {
      draft.instance(type, level, [x, y, 0], [0, height], {
        topLevel: above.id,
        builtIn: {
          ALL_MODEL_MARK: `C${number}-${letter(up)}${across + 1}`,
          INSTANCE_LENGTH_PARAM: height,
          HOST_VOLUME_COMPUTED: (side * side * height) / 1e9,
          FAMILY_BASE_LEVEL_OFFSET_PARAM: 0,
          FAMILY_TOP_LEVEL_OFFSET_PARAM: 0,
        },
      });
    }
  }
}

function drawBeam(draft: Draft, type: BuildingType, level: BuildingLevel, start: PlanPoint, end: PlanPoint): void {
  const [width, depth] = type === beams.main ? [300, 600] : [250, 450];
  const length = distance(start, end);
  const builtIn = { INSTANCE_LENGTH_PARAM: length, HOST_VOLUME_COMPUTED: (width * depth * length) / 1e9 };
  draft.run(type, level, { start, end, width, heights: [-depth, 0], axisHeight: 0 }, { builtIn });
}
