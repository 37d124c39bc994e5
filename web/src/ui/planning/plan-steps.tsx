import './planning.css';
import type { JSX } from 'preact';
import type { Turn } from '../../agent/turn.ts';
import type { TracedStep } from '../../bridge/trace.ts';
import { Icon } from '../parts/icon.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { Tries } from './tries.tsx';

const AT_WORK = ['writing', 'checking', 'rehearsing'];

/** What an LLM planned for a turn, how far each step is, and the faults that were caught on the way. */
export function PlanSteps({ turn: { trace, state } }: { turn: Turn }): JSX.Element | null {
  const { agent } = useServices();
  if (!trace) return null;
  const words = t().planning;
  const failed = trace.attempts.filter(({ verdict }) => verdict === 'failed');
  const isOwnReading = trace.steps.length === 0 && (state.is === 'asking' || state.is === 'declined');
  const showsTries = failed.length > 0 && state.is !== 'handed-over';
  if (trace.steps.length === 0 && !isOwnReading && !showsTries) return null;

  const titleOf = ({ title, tool, isNew }: TracedStep): string =>
    local((!isNew && agent.tools.value.find(({ name }) => name === tool)?.title) || title);
  const stateOf = (step: TracedStep): TracedStep['state'] =>
    state.is !== 'working' && AT_WORK.includes(step.state) ? 'waiting' : step.state;
  return (
    <div class="plan-steps stack tight">
      {isOwnReading && <p class="fine muted">{words.gaveNone}</p>}
      {trace.steps.length > 0 && (
        <>
          <h3 class="caption">{words.plan}</h3>
          <ol aria-label={words.plan}>
            {trace.steps.map((step, at) => (
              <li key={at} data-state={stateOf(step)}>
                <Mark state={stateOf(step)} number={at + 1} />
                <span class="grow">
                  {titleOf(step)}
                  {step.isNew && <small> · {step.isComposed ? t().sequences.composed : words.isNew}</small>}
                  {step.after.length > 0 && (
                    <small> · {words.after(step.after.map((one) => one + 1).join(t().comma))}</small>
                  )}
                </span>
                <small>{words.state[stateOf(step)]}</small>
              </li>
            ))}
          </ol>
        </>
      )}
      {showsTries && (
        <details class="fine">
          <summary>{words.faults(failed.length)}</summary>
          <Tries attempts={trace.attempts} />
        </details>
      )}
    </div>
  );
}

function Mark({ state, number }: { state: TracedStep['state']; number: number }): JSX.Element {
  if (AT_WORK.includes(state)) return <span class="spinner" />;
  if (state === 'done' || state === 'failed') return <Icon name={state === 'done' ? 'check' : 'close'} />;
  return <span class="step-number">{number}</span>;
}
