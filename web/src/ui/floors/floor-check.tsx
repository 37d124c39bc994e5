import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Turn } from '../../agent/turn.ts';
import type { Problem } from '../../bridge/problem.ts';
import type { Rehearsal } from '../../bridge/run.ts';
import type { Box, Point } from '../../documents/drawings/drawing.ts';
import { boxOf, sizeOf } from '../../documents/drawings/entities.ts';
import { MM_PER_UNIT, type Unit } from '../../documents/drawings/units.ts';
import { type Piece, piecesOf, shapeOf } from '../../tracing/floor/floor.ts';
import { boxRound, cornersOf } from '../../tracing/floor/plane.ts';
import type { Mark } from '../drawings/reports/report.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { usePaged } from '../parts/use-paged.tsx';
import { useNames } from '../reading/use-names.ts';
import { digits } from '../text/digits.ts';
import { t } from '../text/later-text.ts';
import { type Finding, type Findings, findingsOf, pieceLabel } from './findings.ts';
import { FloorCanvas, markOf } from './floor-canvas.tsx';
import type { Checked, FloorJob, Previewed } from './floor-job.ts';
import { TypeRows } from './type-rows.tsx';
import { LengthEntry } from './types-form.tsx';

/** In mm, round what is looked at. */
const MARGIN = 2000;

interface CheckProps {
  job: FloorJob;
  previewed: Previewed;
}

function focusOn({ entities }: Mark, unit: Unit): Box | undefined {
  const box = boxOf(entities);
  return box && boxRound(cornersOf(box), Math.max(sizeOf(box) / 20, MARGIN / MM_PER_UNIT[unit]));
}

export function FloorCheck({
  job,
  turn: { state, reading, updates },
}: {
  job: FloorJob;
  turn: Turn;
}): JSX.Element | undefined {
  const previewed = job.previewed.value;
  if (!previewed) return undefined;
  if (state.is === 'failed') return <Refused {...{ job, previewed }} problem={state.problem} />;
  const blocked = state.is === 'previewing' ? job.blockedIn(state.rehearsal) : [];
  if (blocked.length > 0)
    return <LeaveOut {...{ job, previewed }} pieces={blocked} says={t().floors.blockedPieces(blocked.length)} />;
  // Of a change that a skill blocks, the host gives only the first page.
  if (state.is === 'previewing' && !state.rehearsal.ticket && state.rehearsal.changes.length < state.rehearsal.total)
    return <p class="section fine muted">{t().floors.blocked}</p>;
  // An update's preview holds only what differs.
  if (updates) return undefined;
  // The turn's form may have moved it since.
  const origin = reading?.arguments.origin?.value as Point;
  return state.is === 'previewing' ? (
    <Measured {...{ job, previewed, origin }} rehearsal={state.rehearsal} />
  ) : undefined;
}

function Refused({ job, previewed, problem }: CheckProps & { problem: Problem }): JSX.Element | undefined {
  const piece = job.refusedBy(problem);
  if (!piece) return job.traced.value && <Retyping job={job} problem={problem} />;
  return <LeaveOut {...{ job, previewed }} pieces={[piece]} says={t().floors.refused(pieceLabel(piece))} />;
}

function LeaveOut({
  job,
  previewed: { floor, scope },
  pieces,
  says,
}: CheckProps & { pieces: Piece[]; says: string }): JSX.Element {
  const words = t().floors;
  const ids = pieces.map(({ id }) => id);
  const mark = useMemo(
    () =>
      markOf(
        pieces.map((piece) => shapeOf(piece, floor)),
        'deleted',
        scope.unit,
        true,
      ),
    [`${ids}`],
  );
  const marks = useMemo(() => [mark], [mark]);

  function leaveOut(): void {
    job.leaveOut(ids);
    void job.preview();
  }

  return (
    <div class="section drawing floor brief">
      <FloorCanvas job={job} marks={marks} focus={focusOn(mark, scope.unit)} />
      <p>{says}</p>
      {job.problem.value && <ProblemNote problem={job.problem.value} />}
      <div>
        <Button look="primary" isDisabled={job.isBusy.value || !job.isAnswered.value} onClick={leaveOut}>
          {ids.length > 1 ? words.leaveAllOutAndRetry : words.leaveOutAndRetry}
        </Button>
      </div>
    </div>
  );
}

/** A type that cannot be copied at its size is answered anew. */
function Retyping({ job, problem }: { job: FloorJob; problem: Problem }): JSX.Element | undefined {
  const size = job.sizeRefusedBy(problem);
  return (
    size && (
      <div class="section drawing floor">
        <TypeRows job={job} sizes={[size]} />
        <PreviewAgain job={job} />
      </div>
    )
  );
}

function PreviewAgain({ job }: { job: FloorJob }): JSX.Element {
  return (
    <div class="stack tight">
      {job.problem.value && <ProblemNote problem={job.problem.value} />}
      <div>
        <Button look="primary" isDisabled={job.isBusy.value || !job.isAnswered.value} onClick={() => job.preview()}>
          {t().floors.previewAgain}
        </Button>
      </div>
    </div>
  );
}

function Measured({ rehearsal, origin, ...props }: CheckProps & { rehearsal: Rehearsal; origin: Point }): JSX.Element {
  const { value, problem } = useLoaded(() => props.job.check(props.previewed, rehearsal, origin), [rehearsal]);
  if (problem) return <ProblemNote problem={problem} />;
  return value ? <Overlay {...props} checked={value} /> : <p class="section muted">{t().floors.measuring}</p>;
}

function Overlay({ job, previewed, checked }: CheckProps & { checked: Checked }): JSX.Element {
  const words = t().floors;
  const { unit } = previewed.scope;
  const names = useNames();
  const [shown, show] = useState<Finding['shape']>();
  const [sill] = useState(job.placing.value.sill);
  const findings = useMemo(
    () => findingsOf(job, previewed, checked, names),
    [checked, words, job.otherwise.value, job.leftOut.value],
  );
  const built = (...categories: string[]) => checked.shapes.filter(({ category }) => categories.includes(category));
  const marks = useMemo(() => {
    const shapes = (isLeftOut: boolean) =>
      findings.filter((group) => group.isLeftOut === isLeftOut).flatMap(({ rows }) => rows.map(({ shape }) => shape));
    const openings = built('OST_Doors', 'OST_Windows');
    // There and back, since a mark closes its shapes.
    const swings = openings.flatMap(({ lines }) => lines.map((line) => [...line, ...line.toReversed()]));
    return [
      markOf(
        built('OST_Walls', 'OST_StructuralColumns', 'OST_Columns').flatMap(({ loops }) => loops),
        'added',
        unit,
        true,
      ),
      markOf([...openings.flatMap(({ loops }) => loops), ...swings], 'accent', unit),
      markOf(shapes(false), 'modified', unit),
      markOf(shapes(true), 'deleted', unit),
      markOf(shown ? [cornersOf(boxRound(shown, 300))] : [], 'modified', unit),
    ];
  }, [findings, shown]);
  const isPending = useMemo(
    () => JSON.stringify(piecesOf(job.floor.value)) !== JSON.stringify(piecesOf(previewed.kept)),
    [job.floor.value],
  );
  const percent = (share: number): number => Math.floor(share * 100);
  const tally = (category: string, kind: string): [number, number] => [
    built(category).length,
    previewed.read.openings.filter((one) => one.kind === kind).length,
  ];
  const unanswered = job.sizes.value.filter(({ key }) => !(key in previewed.choices));

  return (
    <div class="section drawing floor floor-check">
      <FloorCanvas job={job} marks={marks} focus={focusOn((shown ? marks.at(-1) : marks[0]) as Mark, unit)} />
      <ul class="floor-legend fine">
        {(['added', 'accent', 'deleted', 'modified'] as const).map((tint) => (
          <li key={tint} class={tint}>
            {words.legend[tint]}
          </li>
        ))}
      </ul>
      <div class="note-body" role="status">
        <strong>{words.covered(percent(checked.covered))}</strong>
        <small>{words.drawn(percent(checked.drawn))}</small>
        <small>
          {words.placed(tally('OST_Doors', 'door'), tally('OST_Windows', 'window'), [
            built('OST_Rooms').length,
            previewed.read.rooms.length,
          ])}
        </small>
      </div>
      {[true, false].map((isLeftOut) => {
        const groups = findings.filter((group) => group.isLeftOut === isLeftOut);
        return (
          groups.length > 0 && (
            <section key={isLeftOut} class="drawing-list">
              <h4>{words.legend[isLeftOut ? 'deleted' : 'modified']}</h4>
              {groups.map((group) => (
                <Group key={group.title} {...group} shown={shown} onShow={show} />
              ))}
            </section>
          )
        );
      })}
      {isPending && (
        <>
          <TypeRows job={job} sizes={unanswered} />
          {job.needsSill.value && sill === undefined && <LengthEntry job={job} name="sill" />}
          <p class="fine caution">{words.pending}</p>
          <PreviewAgain job={job} />
        </>
      )}
    </div>
  );
}

function Group({
  title,
  rows,
  shown,
  onShow,
}: Findings & { shown?: Point[]; onShow(shape?: Point[]): void }): JSX.Element {
  const [listed, more] = usePaged({ first: rows, total: rows.length, atFirst: 6 });
  const choices = rows.flatMap(({ choice }) => choice ?? []);
  const isShown = (shape: Point[]): boolean => `${shape}` === `${shown}`;
  const isAlike = choices.length > 2 && choices.every(({ options }) => `${options}` === `${choices[0]?.options}`);
  return (
    <details>
      <summary>
        {title} <b>{digits(rows.length)}</b>
      </summary>
      {isAlike && (
        <div class="row wrap">
          {choices[0]?.options.map((option, at) => (
            <Button key={option} look="small" onClick={() => choices.forEach(({ choose }) => void choose(at === 1))}>
              {t().floors.allOf(option)}
            </Button>
          ))}
        </div>
      )}
      <ul>
        {listed.map(({ label, shape, choice }, index) => (
          <li key={index}>
            <button
              type="button"
              aria-pressed={isShown(shape)}
              onClick={() => onShow(isShown(shape) ? undefined : shape)}
            >
              {label}
            </button>
            {choice && (
              <select
                aria-label={`${title}, ${label}`}
                value={Number(choice.isOther)}
                onChange={({ currentTarget }) => {
                  choice.choose(currentTarget.selectedIndex === 1);
                  onShow(shape);
                }}
              >
                {choice.options.map((option, at) => (
                  <option key={at} value={at}>
                    {option}
                  </option>
                ))}
              </select>
            )}
          </li>
        ))}
      </ul>
      {more}
    </details>
  );
}
