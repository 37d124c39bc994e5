// A floor with nobody to ask, for `lintel batch`: the panel's own job, with any level and height, and a type for each size.
import { ProblemError } from '../../bridge/problem.ts';
import type { Point } from '../../documents/drawings/drawing.ts';
import type { Unit } from '../../documents/drawings/units.ts';
import type { Layers } from '../../tracing/floor/floor.ts';
import { layersOf } from '../../tracing/floor/roles.ts';
import { choiceFrom, type TypeChoice, tenths } from '../../tracing/floor/sizes.ts';
import type { TracedWall } from '../../tracing/traced.ts';
import type { Services } from '../services.ts';
import { FloorJob } from './floor-job.ts';

const ANY = { height: 3000, sill: 900 };
const MOST_REFUSED = 20;

export interface Given {
  /** Of the imported drawing. */
  id: string;
  /** What is not given is as Lintel proposes it. */
  unit?: Unit;
  layers?: Partial<Layers>;
}

export interface Unattended {
  walls: TracedWall[];
  doors: Point[];
  /** How many rooms are placed, of how many names in the drawing. */
  rooms: number;
  roomNames: number;
  /** Why each piece that the model refused was left out. */
  refused: string[];
}

export async function buildUnattended(services: Services, { id, unit, layers }: Given): Promise<Unattended> {
  const { agent } = services;
  const { drawing } = await (await services.documents).parsed(id);
  if (!drawing) throw new Error('The file is not a drawing.');
  agent.clear();
  const job = new FloorJob(services, 'drawing', drawing);
  await job.survey({ unit });
  job.throwIfFailed();
  if (!job.unit.value) throw new Error('The drawing does not show its unit. Give "unit".');
  job.layers.value = { ...layersOf(job.proposals.value), ...layers };
  job.region.value = 'whole';
  await job.trace();
  job.throwIfFailed();
  if (job.floor.value.walls.length === 0) return { walls: [], doors: [], rooms: 0, roomNames: 0, refused: [] };

  await job.loadTypes();
  const answers = job.sizes.value.map((size): [string, TypeChoice] => [
    size.key,
    job.types.value.map((type) => choiceFrom(size, type)).find(Boolean) ?? { is: 'left-out' },
  ]);
  job.answers.value = Object.fromEntries(answers);
  job.placing.value = { ...ANY, level: agent.vocabulary.value?.levels[0]?.id, origin: [0, 0] };

  for (const refused: string[] = []; ; ) {
    await job.preview();
    job.throwIfFailed();
    const previewed = job.previewed.value;
    const state = agent.turns.value.find((turn) => turn.id === previewed?.turn)?.state;
    const block = state?.is === 'previewing' && state.rehearsal.checks?.find(({ verdict }) => verdict === 'block');
    if (block) {
      const pieces = job.blockedIn(state.rehearsal);
      if (pieces.length === 0) throw new Error(block.message);
      refused.push(`${block.title}: ${block.message}`);
      job.leaveOut(pieces.map((piece) => piece.id));
      continue;
    }
    if (previewed && state?.is === 'previewing') {
      const { walls, doors, shapes } = await job.check(previewed, state.rehearsal, [0, 0]);
      const round = (point: Point): Point => [tenths(point[0]), tenths(point[1])];
      return {
        walls: walls.map(({ start, end, thickness }) => ({
          start: round(start),
          end: round(end),
          thickness: tenths(thickness),
        })),
        doors: doors.map(round),
        rooms: shapes.filter(({ category }) => category === 'OST_Rooms').length,
        roomNames: previewed.read.rooms.length,
        refused,
      };
    }
    if (state?.is !== 'failed') throw new Error('The floor was not previewed.');
    const piece = job.refusedBy(state.problem);
    if (!piece || refused.push(state.problem.message) > MOST_REFUSED) throw new ProblemError(state.problem);
    job.leaveOut([piece.id]);
  }
}
