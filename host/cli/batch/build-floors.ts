import { basename } from 'node:path';
import type { Host } from '../../../web/src/bridge/host.ts';
import { asProblem } from '../../../web/src/bridge/problem.ts';
import type { Building, BuildingType } from '../../../web/src/studio/building.ts';
import { openBuilding } from '../../../web/src/studio/open-building.ts';
import { doors, walls, windows } from '../../../web/src/studio/sample/types.ts';
import type { Unattended } from '../../../web/src/ui/floors/unattended.ts';
import { readUsersFile } from '../read-file.ts';
import type { BatchPane } from './batch-pane.ts';
import { failure, type Outcome } from './outcome.ts';
import type { Plan } from './read-cases.ts';
import type { Log } from './with-pane.ts';

const MAX_DRAWING_MEGABYTES = 100;

export type BuiltFloor = { ms: number } & (Unattended | Outcome);

function column(id: number, family: string, name: string, sides: string[]): BuildingType {
  const others = sides.map((side) => ({ name: side, kind: 'length' as const, value: 400 }));
  return { id, category: 'OST_StructuralColumns', family, name, builtIn: {}, others };
}

/** One level, and a type of each kind that can be copied at any size. */
const EMPTY_MODEL: Building = {
  title: 'Empty',
  lengthUnit: 'mm',
  levels: [{ id: 1, name: 'Level 1', elevation: 0, builtIn: {}, others: [] }],
  grids: [],
  types: [
    walls.core,
    doors.single,
    windows.wide,
    column(2, 'Rectangular Column', '400 x 400mm', ['b', 'h']),
    column(3, 'Round Column', '400mm Diameter', ['b']),
  ],
  elements: [],
};

/** Previews a floor from each drawing in an empty model. It leaves Library empty. */
export async function buildFloors(
  host: Host,
  pane: BatchPane,
  plans: Plan[],
  log: Log,
): Promise<Map<Plan, BuiltFloor>> {
  const built = new Map<Plan, BuiltFloor>();
  if (plans.length === 0) return built;
  await pane.close();
  await openBuilding(host, EMPTY_MODEL);
  for (const plan of plans) {
    log(plan.file);
    built.set(plan, await buildOne(pane, plan));
  }
  if (!pane.isLoaded) await pane.load();
  await pane.keepDocuments([]);
  return built;
}

async function buildOne(pane: BatchPane, { file, ...given }: Plan): Promise<BuiltFloor> {
  if (!pane.isLoaded) await pane.load();
  const imported = await readUsersFile(file, MAX_DRAWING_MEGABYTES)
    .then((bytes) =>
      pane.importDocument({ name: basename(file), base64: bytes.toString('base64'), isSuperseded: false }),
    )
    .catch((error: unknown) => ({ fault: asProblem(error).message }));
  if ('fault' in imported) return { ms: 0, ...failure({ code: 'bad-document', message: imported.fault }) };
  const started = performance.now();
  const result = await pane
    .buildFloor({ id: imported.id, ...given })
    .catch((error: unknown) => failure(asProblem(error)));
  return { ms: Math.round(performance.now() - started), ...result };
}
