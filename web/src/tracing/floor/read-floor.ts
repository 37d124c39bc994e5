import type { Drawing, Entity, Point } from '../../documents/drawings/drawing.ts';
import { flattened, middleOf } from '../../documents/drawings/entities.ts';
import { isOtherThing, openingNamed, openingTagged } from '../../documents/drawings/names.ts';
import { MM_PER_UNIT } from '../../documents/drawings/units.ts';
import type { PlanToTrace } from '../traced.ts';
import { tracePlan } from '../walls/trace-plan.ts';
import { findColumns } from './columns.ts';
import type { Floor, Scope } from './floor.ts';
import { findGrids } from './grids.ts';
import { between, isWithin, times } from './plane.ts';
import { findRoomNames } from './room-names.ts';

const kindOf: PlanToTrace['kindOf'] = ({ madeFrom, block, attributes }) => {
  const name = madeFrom ?? block ?? '';
  if (isOtherThing(name)) return 'other';
  const said = openingNamed(name);
  return said && said !== 'either' ? said : attributes?.map(({ value }) => openingTagged(value)).find(Boolean);
};

function numbered<Item>(prefix: string, items: Item[]): (Item & { id: string })[] {
  return items.map((item, at) => ({ ...item, id: `${prefix}${at + 1}` }));
}

/** @throws TooManyLines */
export function readFloor({ spaces: [{ entities }] }: Drawing, { unit, layers, region }: Scope): Floor {
  const mmPerUnit = MM_PER_UNIT[unit];
  const traced = tracePlan({ entities, mmPerUnit, region, layers, kindOf });
  const all = flattened(entities);
  const on = (names: string[]): Entity[] => all.filter(({ layer }) => names.includes(layer));
  const inRegion = (names: string[]): Entity[] => on(names).filter(({ box }) => box && isWithin(middleOf(box), region));
  const isInside = (point: Point): boolean => isWithin(times(point, 1 / mmPerUnit), region);

  const openings = traced.openings.map((opening) => ({ ...opening, host: `W${opening.host + 1}` }));
  const [doors = [], windows = []] = ['door', 'window'].map((kind) => openings.filter((one) => one.kind === kind));
  // A grid runs on past the plan, so it is taken whole if any of it crosses the region.
  const shares = Array.from({ length: 21 }, (_, at) => at / 20);
  const gridLines = on(layers.grids).filter(({ paths = [] }) =>
    paths.some((path) =>
      shares.some((share) => isWithin(between([path[0] as Point, path.at(-1) as Point], share), region)),
    ),
  );
  const texts = all.filter(({ text }) => text);
  return {
    walls: numbered('W', traced.walls),
    openings: [...numbered('D', doors), ...numbered('WN', windows)],
    columns: numbered('C', findColumns(inRegion(layers.columns), mmPerUnit)),
    grids: numbered('G', findGrids(gridLines, texts, mmPerUnit)),
    rooms: numbered(
      'R',
      findRoomNames(on(layers.rooms), mmPerUnit).filter(({ at }) => isInside(at)),
    ),
    doubts: traced.doubts,
  };
}
