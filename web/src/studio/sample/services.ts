import type { PlanPoint } from '../../words/measure.ts';
import type { BuildingElement, BuildingType } from '../building.ts';
import { type Draft, distance, spans } from './draft.ts';
import type { Storey } from './layout.ts';
import { ducts, pipes } from './types.ts';

type Values = BuildingElement['builtIn'];

/** Supply air along the corridor with branches to the south rooms, and water and drainage for the toilets. */
export function drawServices(draft: Draft, { number, level }: Storey): void {
  const system = (classification: string, prefix: string): Values => ({
    RBS_SYSTEM_CLASSIFICATION_PARAM: classification,
    RBS_SYSTEM_NAME_PARAM: `${prefix} ${number}`,
  });

  function route(
    type: BuildingType,
    [width, height]: [number, number],
    axisHeight: number,
    values: Values,
    ...path: PlanPoint[]
  ): void {
    for (const [start, end] of spans(path)) {
      draft.run(
        type,
        level,
        { start, end, width, axisHeight, heights: [axisHeight - height / 2, axisHeight + height / 2] },
        { builtIn: { ...values, CURVE_ELEM_LENGTH: distance(start, end) } },
      );
    }
  }

  function pipe(type: BuildingType, diameter: number, height: number, values: Values, ...path: PlanPoint[]): void {
    route(type, [diameter, diameter], height, { ...values, RBS_PIPE_DIAMETER_PARAM: diameter }, ...path);
  }

  const air = system('Supply Air', 'SA');
  const main = { ...air, RBS_CURVE_WIDTH_PARAM: 400, RBS_CURVE_HEIGHT_PARAM: 250 };
  route(ducts.rectangular, [400, 250], 2800, main, [25_500, 10_500], [25_500, 6700], [15_000, 6700], [3300, 6700]);
  for (const x of [3300, 14_700, 25_500]) {
    route(ducts.round, [200, 200], 2800, { ...air, RBS_CURVE_DIAMETER_PARAM: 200 }, [x, 6700], [x, 4800]);
  }
  pipe(
    pipes.copper,
    25,
    2700,
    system('Domestic Cold Water', 'CW'),
    [26_400, 10_500],
    [26_400, 8000],
    [5600, 8000],
    [5600, 13_600],
  );
  pipe(
    pipes.copper,
    20,
    2600,
    system('Domestic Hot Water', 'HW'),
    [26_100, 10_500],
    [26_100, 7800],
    [8600, 7800],
    [8600, 11_800],
  );
  pipe(pipes.plastic, 100, 100, system('Sanitary', 'SAN'), [3500, 14_050], [8600, 14_050]);
}
