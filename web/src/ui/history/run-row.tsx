import type { JSX } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { recorded } from '../../agent/recorder.ts';
import type { Run } from '../../bridge/journal.ts';
import { asProblem } from '../../bridge/problem.ts';
import type { Tool } from '../../bridge/tool.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { Tallies } from '../preview/tallies.tsx';
import { useNames } from '../reading/use-names.ts';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { stepName } from '../text/step-name.ts';
import { local } from '../text/text.ts';
import { readEntries } from './entry.ts';
import { EntryView } from './entry-view.tsx';
import { timeOf, whoOf } from './wording.ts';

export function RunRow({ run }: { run: Run }): JSX.Element {
  const { agent } = useServices();
  const names = useNames();
  const [isOpen, setOpen] = useState(false);
  const { outcomes } = t().history;
  const hasLine = !isOpen && (run.error !== null || (run.outcome === 'applied' && run.tallies.length > 0));
  return (
    <li class="run" data-outcome={run.outcome}>
      <button type="button" class="tool" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span class="row top">
          <strong class="grow run-request">{requestOf(run, agent.tools.value)}</strong>
          {run.isRepaired && <span class="badge repaired">{outcomes.repaired}</span>}
          <span class={`badge outcome-${run.outcome}`}>{outcomes[run.outcome]}</span>
        </span>
        <small>
          <time dateTime={run.time}>{timeOf(run.time)}</time>
          {[run.document, whoOf(run)].filter(Boolean).map((part) => ` · ${part}`)}
        </small>
        {run.why && <span class="fine run-request">{t().history.why(run.why)}</span>}
      </button>
      {hasLine && (
        <div class="run-line fine">
          {run.error === null ? (
            <Tallies tallies={run.tallies} names={names} isDone />
          ) : (
            <p>{fromHost(run.error, names.vocabulary)}</p>
          )}
        </div>
      )}
      {isOpen && <Opened run={run} />}
    </li>
  );
}

/** A client's reads and failures are recorded by their tools' names. */
function requestOf({ request, door }: Run, tools: Tool[]): string {
  const named = request.split(', ').map((name) => tools.find((tool) => tool.name === name));
  return door === 'mcp' && named.every((tool) => tool !== undefined)
    ? [...new Set(named)].map(({ title }) => local(title)).join(t().comma)
    : stepName(request, tools);
}

function Opened({ run }: { run: Run }): JSX.Element {
  const { host } = useServices();
  const [error] = useErrorBoundary();
  const { value, problem } = useLoaded(() => readEntries(host, [run.id]), [run.outcome, recorded.value]);
  if (error) return <ProblemNote title={t().problem.unshown} problem={asProblem(error)} />;
  if (problem) return <ProblemNote problem={problem} />;
  if (value?.[0]) return <EntryView entry={value[0]} />;
  return <p class="section muted">{value ? t().history.gone : t().loading}</p>;
}
