// One drawing on its way to a floor: what Lintel proposed, what the user answered, and the preview that came of it.
import { computed, signal } from '@preact/signals';
import { allPages } from '../../bridge/host.ts';
import { asProblem, type Problem, ProblemError } from '../../bridge/problem.ts';
import type { Json, Rehearsal } from '../../bridge/run.ts';
import type { Box, Drawing, Point } from '../../documents/drawings/drawing.ts';
import type { Plan } from '../../documents/drawings/plans.ts';
import { MM_PER_UNIT, type Unit } from '../../documents/drawings/units.ts';
import { compileToolFolder } from '../../tools/compile-folder.ts';
import { type Agreement, type Built, builtOf } from '../../tracing/floor/agreement.ts';
import { firstAnchor } from '../../tracing/floor/anchor.ts';
import {
  type Floor,
  type Layers,
  type Piece,
  piecesIn,
  piecesOf,
  type Scope,
  without,
} from '../../tracing/floor/floor.ts';
import { floorSequence, typeTitle } from '../../tracing/floor/floor-sequence.ts';
import { inWorker } from '../../tracing/floor/in-worker.ts';
import { minus } from '../../tracing/floor/plane.ts';
import { withReadings } from '../../tracing/floor/readings.ts';
import { type LayerProposal, layersOf } from '../../tracing/floor/roles.ts';
import {
  onlyMatch,
  readTypes,
  type Size,
  type SizedType,
  sizesOf,
  type TypeChoices,
} from '../../tracing/floor/sizes.ts';
import type { UnitProposal } from '../../tracing/floor/survey.ts';
import type { Doubt } from '../../tracing/traced.ts';
import type { Services } from '../services.ts';
import { floorTurns } from './floor-turns.ts';

export interface Placing {
  /** Its id. */
  level?: string;
  height?: number;
  sill?: number;
  /** Where the anchor goes, or `same` for the drawing's own coordinates. */
  origin?: Point | 'same';
}

/** What one preview was made of. */
export interface Previewed {
  turn: string;
  scope: Scope;
  /** All that was read, what the user kept of it, and what of that is in the sequence. */
  read: Floor;
  kept: Floor;
  floor: Floor;
  anchor: Point;
  choices: TypeChoices;
  leftOut: ReadonlySet<string>;
  /** Grids that the model had already. */
  takenGrids: ReadonlySet<string>;
}

export type Checked = Built & Agreement;

const NO_FLOOR: Floor = { walls: [], openings: [], columns: [], grids: [], rooms: [], doubts: [] };

export class FloorJob {
  readonly units = signal<UnitProposal>();
  readonly unit = signal<Unit>();
  readonly proposals = signal<LayerProposal[]>([]);
  readonly layers = signal<Layers>(layersOf([]));
  readonly plans = signal<Plan[]>([]);
  readonly region = signal<Box | 'whole'>();

  readonly traced = signal<{ scope: Scope; floor: Floor }>();
  readonly otherwise = signal<ReadonlySet<Doubt>>(new Set());
  /** The ids of pieces. */
  readonly leftOut = signal<ReadonlySet<string>>(new Set());
  readonly types = signal<SizedType[]>([]);
  readonly answers = signal<TypeChoices>({});
  readonly placing = signal<Placing>({});
  readonly anchor = signal<Point>([0, 0]);
  readonly previewed = signal<Previewed>();

  readonly isBusy = signal(false);
  readonly problem = signal<Problem>();

  readonly read = computed(() => withReadings(this.traced.value?.floor ?? NO_FLOOR, this.otherwise.value));
  readonly sizes = computed(() => sizesOf(this.read.value));
  /** The user's answers, over the sizes that only one of the model's types has. */
  readonly choices = computed((): TypeChoices => {
    const matched = this.sizes.value.map((size) => [size.key, onlyMatch(size, this.types.value)]);
    return { ...Object.fromEntries(matched.filter(([, choice]) => choice)), ...this.answers.value };
  });
  readonly floor = computed(() => {
    const unwanted = this.sizes.value.filter(({ key }) => this.choices.value[key]?.is === 'left-out');
    const pieces = new Set(unwanted.flatMap((size) => size.pieces));
    return without(this.read.value, (piece) => pieces.has(piece) || this.leftOut.value.has(piece.id));
  });
  readonly openSizes = computed(() => sizesOf(this.floor.value).filter(({ key }) => !this.choices.value[key]));
  readonly needsSill = computed(() => this.floor.value.openings.some(({ kind }) => kind === 'window'));
  readonly openPlacing = computed(() =>
    (['level', 'height', 'sill', 'origin'] as const).filter(
      (name) => this.placing.value[name] === undefined && (name !== 'sill' || this.needsSill.value),
    ),
  );

  readonly isAnswered = computed(() => this.openSizes.value.length + this.openPlacing.value.length === 0);

  /** Whether previews update the floor that was last applied, and make no new one. */
  readonly isUpdating = signal(false);
  readonly lastBuild = computed(() => {
    const { turns, status } = this.services.agent;
    const builds = turns.value.flatMap(({ id, document, state }) => {
      const takenGrids = this.gridsTakenAt.get(id);
      const build = state.is === 'applied' && document === status.value?.document?.token && state.applied.build;
      return takenGrids && build ? { build, takenGrids } : [];
    });
    return builds.at(-1);
  });

  /** By the ids of this job's turns. An update must not take the floor's own grids for the model's. */
  private readonly gridsTakenAt = new Map<string, ReadonlySet<string>>();
  private stopper?: AbortController;
  /** The model that `types`, `answers` and the level are of. */
  private document?: string;

  constructor(
    private readonly services: Pick<Services, 'host' | 'agent'>,
    readonly name: string,
    readonly drawing: Drawing,
  ) {}

  /** Proposes all that the user has not said. */
  survey(said: { unit?: Unit; layers?: Layers } = {}): Promise<void> {
    return this.work((signal) =>
      inWorker(async (door) => {
        this.units.value ??= await door.proposeUnit(this.drawing);
        const unit = said.unit ?? this.unit.value ?? this.units.value.unit;
        this.unit.value = unit;
        if (!unit) return;
        if (said.layers) this.layers.value = said.layers;
        else {
          const isUntouched = JSON.stringify(this.layers.value) === JSON.stringify(layersOf(this.proposals.value));
          this.proposals.value = await door.proposeRoles(this.drawing, MM_PER_UNIT[unit]);
          if (isUntouched) this.layers.value = layersOf(this.proposals.value);
        }
        const hadOne = this.plans.value.length < 2 && typeof this.region.value !== 'object';
        this.plans.value = await door.proposePlans(this.drawing, { unit, layers: this.layers.value });
        if (this.plans.value.length < 2) this.region.value ??= 'whole';
        else if (hadOne) this.region.value = undefined;
      }, signal),
    );
  }

  trace(): Promise<void> {
    return this.work(async (signal) => {
      const [unit, region] = [this.unit.value, this.region.value];
      if (!unit || !region) return;
      const scope = { unit, layers: this.layers.value, region: region === 'whole' ? undefined : region };
      const floor = await inWorker((door) => door.readFloor(this.drawing, scope), signal);
      this.otherwise.value = new Set();
      this.leftOut.value = new Set();
      this.anchor.value = firstAnchor(floor);
      this.traced.value = { scope, floor };
    });
  }

  async loadTypes(): Promise<void> {
    const { host, agent } = this.services;
    await agent.ready();
    const document = agent.status.value?.document?.token;
    const tool = agent.tools.value.find(({ name }) => name === 'list_type_sizes');
    if (document !== this.document) {
      this.document = document;
      this.types.value = [];
      this.answers.value = {};
      this.placing.value = { ...this.placing.value, level: undefined, origin: undefined };
    }
    if (!document || !tool) return;
    const step = { tool: tool.name, hash: tool.hash, arguments: {} };
    this.types.value = await readTypes(host, document, step, agent.vocabulary.value?.types ?? []);
  }

  /** Rehearses the floor as a turn in Ask. `onStarted` is told when the turn is there. */
  preview(onStarted?: () => void): Promise<void> {
    return this.work(async () => {
      const { host, agent } = this.services;
      const scope = this.traced.value?.scope;
      const { level, height, sill, origin } = this.placing.value;
      if (!scope || !level || !height || !origin || this.document !== agent.status.value?.document?.token) return;
      const updated = this.isUpdating.value ? this.lastBuild.value : undefined;
      const takenGrids = updated?.takenGrids ?? new Set(agent.vocabulary.value?.grids.map(({ name }) => name));
      const floor = without(this.floor.value, (piece) => 'ends' in piece && takenGrids.has(piece.name ?? ''));
      const anchor = this.anchor.value;
      const { folder, values } = floorSequence({ name: this.name, floor, choices: this.choices.value, anchor });
      const { name, hash, findings } = await host.call('tools.draft', { text: compileToolFolder(folder) });
      if (!hash) throw new Error(findings[0]?.message);

      // The last preview must not be applied by mistake.
      const last = agent.turns.value.find(({ id }) => id === this.previewed.value?.turn);
      if (last && ['previewing', 'form', 'failed'].includes(last.state.is)) agent.discard(last.id);
      const version = { tool: name, hash };
      const { id } = await (updated ? agent.reopen(updated.build, version) : agent.grant({ ...version, as: 'form' }));
      this.gridsTakenAt.set(id, takenGrids);
      const [read, kept, choices, leftOut] = [
        this.read.value,
        this.floor.value,
        this.choices.value,
        this.leftOut.value,
      ];
      this.previewed.value = { turn: id, scope, read, kept, floor, anchor, choices, leftOut, takenGrids };
      floorTurns.value = new Map([...[...floorTurns.value].filter(([, job]) => job !== this), [id, this]]);
      const placed: Record<string, Json> = {
        level: { id: level },
        height,
        origin: origin === 'same' ? anchor : origin,
      };
      const rehearsed = agent.submit(id, { ...values, ...placed, ...(this.needsSill.value && { sill: sill ?? null }) });
      onStarted?.();
      await rehearsed;
    });
  }

  /** Reads the rehearsed elements back, and measures them against the drawing. `origin` is as the turn has it now. */
  async check({ scope, anchor }: Previewed, { ticket, changes }: Rehearsal, origin: Point): Promise<Checked> {
    const { host } = this.services;
    const all = ticket ? await allPages((offset) => host.call('change.page', { ticket, offset })) : changes;
    const built = builtOf(all, minus(origin, anchor));
    return { ...built, ...(await inWorker((door) => door.agreementOf(this.drawing, scope, built.walls))) };
  }

  /** The piece whose row a failure names. */
  refusedBy({ message }: Problem): Piece | undefined {
    const named = /^Step [\d.]+, round (\w+)/.exec(message)?.[1];
    return piecesOf(this.previewed.value?.floor ?? NO_FLOOR).find(({ id }) => id === named);
  }

  /** The pieces of the kinds that skills block. Without its walls there would be no floor, so they are never among them. */
  blockedIn({ checks = [] }: Rehearsal): Piece[] {
    const judged = checks.flatMap(({ categories = [] }) => categories).filter((category) => category !== 'OST_Walls');
    return piecesIn(this.previewed.value?.floor ?? NO_FLOOR, judged);
  }

  /** The size whose new type a failure names. */
  sizeRefusedBy({ message }: Problem): Size | undefined {
    return this.sizes.value.find((size) => message.includes(`(${typeTitle(size).en})`));
  }

  leaveOut(ids: string[], isLeftOut = true): void {
    const others = [...this.leftOut.value].filter((id) => !ids.includes(id));
    this.leftOut.value = new Set(isLeftOut ? [...others, ...ids] : others);
  }

  cancel(): void {
    this.stopper?.abort();
    this.isBusy.value = false;
  }

  /** For a caller that shows no `problem`. */
  throwIfFailed(): void {
    if (this.problem.value) throw new ProblemError(this.problem.value);
  }

  private async work(job: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    this.problem.value = undefined;
    this.isBusy.value = true;
    await job(signal).catch((error: unknown) => {
      if (!signal.aborted) this.problem.value = asProblem(error);
    });
    if (!signal.aborted) this.isBusy.value = false;
  }
}
