import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Point } from '../../documents/drawings/drawing.ts';
import { boxOf, middleOf, sizeOf } from '../../documents/drawings/entities.ts';
import { MM_PER_UNIT } from '../../documents/drawings/units.ts';
import { anchorNear } from '../../tracing/floor/anchor.ts';
import type { Scope } from '../../tracing/floor/floor.ts';
import { boxRound, cornersOf, plus, times } from '../../tracing/floor/plane.ts';
import type { Size } from '../../tracing/floor/sizes.ts';
import { PointsEditor } from '../forms/points-editor.tsx';
import { TypedInput } from '../forms/typed-input.tsx';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useNames } from '../reading/use-names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { FloorCanvas, markOf, shapesOf } from './floor-canvas.tsx';
import type { FloorJob, Placing } from './floor-job.ts';
import { TypeRows } from './type-rows.tsx';

/** In mm. */
const ANCHOR_MARK = 700;
const USUAL_HEIGHT = [2000, 20_000] as const;
const DIAMOND: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The second step: a type for each size, and where the floor goes. */
export function TypesForm({
  job,
  scope: { unit },
  onBack,
}: {
  job: FloorJob;
  scope: Scope;
  onBack(): void;
}): JSX.Element {
  const { agent, tab } = useServices();
  const words = t().floors;
  const document = agent.status.value?.document;
  const { problem } = useLoaded(() => job.loadTypes(), [document?.token, document?.revision]);
  const [shown, show] = useState<Size>();
  const [isAnchoring, setAnchoring] = useState(false);
  const [read, floor, anchor] = [job.read.value, job.floor.value, job.anchor.value];
  const marks = useMemo(
    () => [
      markOf(shapesOf([...floor.walls, ...floor.columns], floor), 'added', unit, true),
      markOf(shapesOf(floor.openings, floor), 'accent', unit, true),
      markOf([DIAMOND.map((corner) => plus(anchor, times(corner, ANCHOR_MARK)))], 'modified', unit, true),
      markOf(shapesOf(shown?.pieces ?? [], read), 'deleted', unit, true),
    ],
    [floor, anchor, shown],
  );
  const around = boxOf(marks.at(-1)?.entities ?? []) ?? boxOf(marks[0]?.entities ?? []);
  const doors = read.openings.filter(({ kind }) => kind === 'door').length;
  const counts = [
    read.walls.length,
    doors,
    read.openings.length - doors,
    read.columns.length,
    read.grids.length,
    read.rooms.length,
  ];
  const open = job.openSizes.value.length;
  const lacking = [
    ...(open > 0 ? [words.openSizes(open)] : []),
    ...job.openPlacing.value.map((name) => words.placing[name]),
  ];
  const obstacle = !document
    ? words.noModel
    : floor.walls.length === 0
      ? words.noWalls
      : lacking.length > 0 && words.stillOpen(lacking);

  return (
    <div class="drawing floor">
      <FloorCanvas
        job={job}
        marks={marks}
        focus={around && boxRound(cornersOf(around), Math.max(sizeOf(around) / 20, 1500 / MM_PER_UNIT[unit]))}
        onBox={
          isAnchoring
            ? (box) => {
                job.anchor.value = anchorNear(read, times(middleOf(box), MM_PER_UNIT[unit]));
                setAnchoring(false);
              }
            : undefined
        }
      />
      <form
        class="drawing-side"
        onSubmit={(event) => {
          event.preventDefault();
          if (!obstacle) void job.preview(() => (tab.value = 'ask'));
        }}
      >
        <h3>{words.secondStep}</h3>
        <p role="status">{words.found(counts)}</p>
        {document && <TypeRows job={job} sizes={job.sizes.value} shown={shown?.key} onShow={show} />}
        {document && <PlacingEntries job={job} isAnchoring={isAnchoring} onAnchor={() => setAnchoring(!isAnchoring)} />}
        {job.lastBuild.value && (
          <label class="row">
            <input
              type="checkbox"
              checked={job.isUpdating.value}
              onChange={({ currentTarget }) => {
                job.isUpdating.value = currentTarget.checked;
              }}
            />
            {words.update}
          </label>
        )}
        {[problem, job.problem.value].map((one) => one && <ProblemNote key={one.message} problem={one} />)}
        <div class="actions">
          {obstacle && <p class="full fine muted">{obstacle}</p>}
          <Button look="primary" isDisabled={!!obstacle || job.isBusy.value}>
            {words.preview}
          </Button>
          {job.isBusy.value && <span class="spinner" role="status" aria-label={t().loading} />}
          <Button onClick={onBack}>{words.back}</Button>
        </div>
      </form>
    </div>
  );
}

export function LengthEntry({ job, name }: { job: FloorJob; name: 'height' | 'sill' }): JSX.Element {
  const words = t().floors;
  const value = job.placing.value[name];
  const isUnusual = name === 'height' && value !== undefined && (value < USUAL_HEIGHT[0] || value > USUAL_HEIGHT[1]);
  return (
    <div class="entry">
      <h4>{words.placing[name]}</h4>
      <TypedInput
        parameter={{ name, type: 'length', title: { en: words.placing[name] }, min: name === 'height' ? 1 : 0 }}
        value={value}
        onChange={(typed) => (job.placing.value = { ...job.placing.value, [name]: typed })}
      />
      {isUnusual && <p class="fine caution">{words.unusualHeight}</p>}
    </div>
  );
}

function PlacingEntries({
  job,
  isAnchoring,
  onAnchor,
}: {
  job: FloorJob;
  isAnchoring: boolean;
  onAnchor(): void;
}): JSX.Element {
  const words = t().floors;
  const names = useNames();
  const { level, origin } = job.placing.value;
  const [isAtPoint, setAtPoint] = useState(Array.isArray(origin));
  const place = (change: Placing): void => {
    job.placing.value = { ...job.placing.value, ...change };
  };
  const choose = (atPoint: boolean): void => {
    setAtPoint(atPoint);
    place({ origin: atPoint ? undefined : 'same' });
  };
  return (
    <>
      <label class="entry">
        <h4>{words.placing.level}</h4>
        <select
          aria-label={words.placing.level}
          value={level ?? ''}
          onChange={(event) => place({ level: event.currentTarget.value })}
        >
          <option value="" disabled>
            {words.choose}
          </option>
          {names.vocabulary.levels.map(({ id, name, elevation }) => (
            <option key={id} value={id}>
              {name} · {names.length(elevation)}
            </option>
          ))}
        </select>
      </label>
      <div class="floor-lengths">
        <LengthEntry job={job} name="height" />
        {job.needsSill.value && <LengthEntry job={job} name="sill" />}
      </div>
      <fieldset class="drawing-topics" aria-label={words.placing.origin}>
        <h4>{words.placing.origin}</h4>
        <button type="button" aria-pressed={origin === 'same'} onClick={() => choose(false)}>
          {words.sameCoordinates}
        </button>
        <button type="button" aria-pressed={isAtPoint} onClick={() => choose(true)}>
          {words.atPoint}
        </button>
      </fieldset>
      {isAtPoint && (
        <div class="entry">
          <p class="fine muted">{isAnchoring ? words.anchorHint : words.anchorGoesTo}</p>
          <PointsEditor
            parameter={{ name: 'origin', type: 'point', title: { en: words.atPoint } }}
            value={origin === 'same' ? undefined : origin}
            onChange={(point) => place({ origin: point as Point | undefined })}
          />
          <div>
            <Button look="small" isExpanded={isAnchoring} onClick={onAnchor}>
              {words.moveAnchor}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
