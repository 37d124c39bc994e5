import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { boxOf, flattened, sizeOf } from '../../documents/drawings/entities.ts';
import { MM_PER_UNIT, type Unit } from '../../documents/drawings/units.ts';
import { ROLES } from '../../tracing/floor/floor.ts';
import { boxRound, cornersOf } from '../../tracing/floor/plane.ts';
import { type LayerProposal, layersOf } from '../../tracing/floor/roles.ts';
import { marked } from '../drawings/reports/report.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { t } from '../text/later-text.ts';
import { FloorCanvas, markOf } from './floor-canvas.tsx';
import type { FloorJob } from './floor-job.ts';

const BOTH = 'doors windows';
const OPTIONS = ['', 'walls', 'doors', 'windows', BOTH, 'columns', 'grids', 'rooms'] as const;

interface ScopeFormProps {
  job: FloorJob;
  onTrace(): void;
  onClose?(): void;
}

/** The first step: the unit, the region and the layers, as Lintel proposes them. */
export function ScopeForm({ job, onTrace, onClose }: ScopeFormProps): JSX.Element {
  const words = t().floors;
  const [shown, show] = useState<string>();
  const [isDragging, setDragging] = useState(false);
  const [unit, region, plans, layers] = [job.unit.value, job.region.value, job.plans.value, job.layers.value];
  const box = typeof region === 'object' ? region : undefined;
  const all = useMemo(() => flattened(job.drawing.spaces[0].entities).filter(({ parts }) => !parts), [job]);
  const on = (names: string[]) => all.filter(({ layer }) => names.includes(layer));
  const marks = useMemo(
    () => [
      ...(shown === undefined ? marked(on(layers.walls), 0, 'added') : marked(on([shown]), 0)),
      markOf((box ? [box] : region ? [] : plans.map((plan) => plan.box)).map(cornersOf), 'modified', 'mm'),
    ],
    [shown, layers, region, plans],
  );
  const walls = useMemo(() => boxOf(on(layers.walls)), [layers]);
  const around = (!isDragging && box) || walls;
  const proposals = job.proposals.value;
  const others = proposals.filter(({ roles }) => roles.length === 0);
  const rows = (list: LayerProposal[]): JSX.Element => (
    <ul>
      {list.map((proposal) => (
        <LayerRow key={proposal.layer} {...{ job, proposal, shown }} onShow={show} />
      ))}
    </ul>
  );
  const lacking = !unit
    ? words.needs.unit
    : !region
      ? words.needs.region
      : layers.walls.length === 0 && words.needs.walls;

  return (
    <div class="drawing floor">
      <FloorCanvas
        job={job}
        marks={marks}
        focus={around && boxRound(cornersOf(around), sizeOf(around) / 20)}
        onBox={
          isDragging
            ? (dragged) => {
                if (dragged.east === dragged.west || dragged.north === dragged.south) return;
                job.region.value = dragged;
                setDragging(false);
              }
            : undefined
        }
      />
      <div class="drawing-side">
        <h3>{words.firstStep}</h3>
        <UnitChoice job={job} />
        {unit && (
          <fieldset class="drawing-topics" aria-label={words.region}>
            <h4>{words.region}</h4>
            {plans.length > 1 &&
              plans.map((plan, at) => (
                <button
                  key={at}
                  type="button"
                  aria-pressed={JSON.stringify(plan.box) === JSON.stringify(box)}
                  onClick={() => (job.region.value = plan.box)}
                >
                  {plan.title ?? words.plan(at + 1)}
                </button>
              ))}
            <button type="button" aria-pressed={region === 'whole'} onClick={() => (job.region.value = 'whole')}>
              {words.whole}
            </button>
            <button
              type="button"
              aria-pressed={
                isDragging || (!!box && plans.every((plan) => JSON.stringify(plan.box) !== JSON.stringify(box)))
              }
              onClick={() => setDragging(!isDragging)}
            >
              {words.dragBox}
            </button>
            <p class="fine muted">{isDragging ? words.dragHint : words.plansFound(plans.length)}</p>
          </fieldset>
        )}
        {proposals.length > 0 && (
          <section class="drawing-list">
            <h4>{words.layers}</h4>
            {rows(proposals.filter(({ roles }) => roles.length > 0))}
            {others.length > 0 && (
              <details open={others.length === proposals.length || undefined}>
                <summary>{words.otherLayers(others.length)}</summary>
                {rows(others)}
              </details>
            )}
          </section>
        )}
        {job.problem.value && <ProblemNote problem={job.problem.value} />}
        <div class="actions">
          {!job.isBusy.value && lacking && <p class="full fine muted">{lacking}</p>}
          <Button look="primary" isDisabled={job.isBusy.value || !!lacking} onClick={onTrace}>
            {words.trace}
          </Button>
          {job.isBusy.value && <span class="spinner" role="status" aria-label={t().loading} />}
          {(job.isBusy.value ? proposals.length > 0 : onClose) && (
            <Button onClick={() => (job.isBusy.value ? job.cancel() : onClose?.())}>{t().cancel}</Button>
          )}
        </div>
      </div>
    </div>
  );
}

function UnitChoice({ job }: { job: FloorJob }): JSX.Element | undefined {
  const words = t().floors;
  if (!job.units.value) return undefined;
  const { unit, stated, radius } = job.units.value;
  const reasons = [
    unit && radius && words.bySwings(words.units[unit], Math.round(radius * MM_PER_UNIT[unit])),
    stated ? words.byHeader(words.units[stated]) : words.noHeader,
  ];
  return (
    <div class="stack tight">
      <label class="drawing-choice">
        <h4>{words.unit}</h4>
        <select
          value={job.unit.value ?? ''}
          onChange={(event) => job.survey({ unit: event.currentTarget.value as Unit })}
        >
          <option value="" disabled>
            {words.choose}
          </option>
          {Object.entries(words.units).map(([key, label]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <p class={unit && radius && (!stated || stated === unit) ? 'fine muted' : 'fine caution'}>
        {reasons.filter(Boolean).join(' ')}
      </p>
    </div>
  );
}

interface LayerRowProps {
  job: FloorJob;
  proposal: LayerProposal;
  shown?: string;
  onShow(layer?: string): void;
}

function LayerRow({ job, proposal: { layer, count, roles, reason }, shown, onShow }: LayerRowProps): JSX.Element {
  const words = t().floors;
  const rolesOf = (name: string) => ROLES.filter((role) => job.layers.value[role].includes(name));
  const value = rolesOf(layer).join(' ');
  const why =
    value !== roles.join(' ')
      ? words.byYou
      : reason === 'shape'
        ? roles[0] && words.byShape[roles[0]]
        : reason && words.by[reason];

  function choose(option: string): void {
    const chosen = ROLES.filter((role) => option.includes(role));
    const all = job.proposals.value.map((one) => ({
      ...one,
      roles: one.layer === layer ? chosen : rolesOf(one.layer),
    }));
    job.layers.value = layersOf(all);
    void job.survey({ layers: job.layers.value });
  }

  return (
    <li>
      <button type="button" aria-pressed={shown === layer} onClick={() => onShow(shown === layer ? undefined : layer)}>
        <span>
          {layer}
          <small>{[words.entities(count), why].filter(Boolean).join(' · ')}</small>
        </span>
      </button>
      <select aria-label={words.roleOf(layer)} value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {OPTIONS.map((option) => (
          <option key={option} value={option}>
            {words.role[option || 'none']}
          </option>
        ))}
      </select>
    </li>
  );
}
