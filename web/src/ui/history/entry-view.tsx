// What a designer wants to know of a run comes first: what was used, what came of it, and who approved it.
import '../reading/reading.css';
import type { JSX } from 'preact';
import type { KeptStep } from '../../agent/recording/evidence.ts';
import type { Result } from '../../bridge/run.ts';
import { barLabelOf, cellOf } from '../answers/wording.ts';
import { ReopenButton } from '../builds/reopen-button.tsx';
import { Button } from '../parts/button.tsx';
import { HostRemark } from '../parts/host-remark.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { Tallies, Warnings } from '../preview/tallies.tsx';
import type { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { inLanguage } from '../skills/wording.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { ChangedElements } from './changed-elements.tsx';
import { approvalOf, type Entry, namesOf, valuesOf } from './entry.ts';
import { EntryDetails } from './entry-details.tsx';
import { canRunAgain, runAgain } from './run-again.ts';
import { timeOf, wordFor } from './wording.ts';

export function EntryView({ entry }: { entry: Entry }): JSX.Element {
  const { host, agent, tab, attempt } = useServices();
  const words = t().history;
  const { evidence, steps } = entry;
  const build = entry.outcome === 'applied' && entry.facts.find((fact) => fact.build)?.build;

  function again(): void {
    tab.value = 'ask';
    attempt(runAgain(entry, host, agent));
  }

  return (
    <div class="run-evidence stack">
      {evidence?.readAs && <p class="fine muted">{words.typedAs(evidence.text)}</p>}
      {steps.map((step, at) => (
        <Values key={at} entry={entry} step={step} number={steps.length > 1 ? at + 1 : undefined} />
      ))}
      <WhatCame entry={entry} />
      <Verdicts entry={entry} />
      <Approval entry={entry} />
      {evidence?.isShortened && <p class="fine muted">{words.shortened}</p>}
      <EntryDetails entry={entry} />
      {build && (
        <div class="row">
          <ReopenButton build={build} />
        </div>
      )}
      {canRunAgain(entry) && (
        <div class="row">
          <Button look="small" icon="redo" onClick={again}>
            {words.again}
          </Button>
          {steps.some(({ tool }) => tool.effect === 'write') && <small>{words.againHint}</small>}
        </div>
      )}
    </div>
  );
}

function Values({ entry, step, number }: { entry: Entry; step: KeptStep; number?: number }): JSX.Element {
  const words = t().reading;
  return (
    <div class="stack tight">
      <h4>
        {number && <span class="muted">{words.step(number)} · </span>}
        {local(step.tool.title)}
      </h4>
      <ul class="chips" aria-label={words.label}>
        {valuesOf(entry, step).map(({ label, text, source }, index) => (
          <li key={index} class={`chip from-${source}`} title={source && wordFor(words.source, source)}>
            <span>
              {label && <span class="muted">{label} </span>}
              <span class="chip-text">{text}</span>
            </span>
            {source && <small>{wordFor(words.sourceTag, source)}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function WhatCame({ entry }: { entry: Entry }): JSX.Element {
  const { evidence, outcome, error, facts } = entry;
  const words = t().history;
  const names = namesOf(entry);
  const wasApplied = outcome === 'applied' || outcome === 'undone';
  const tallies = wasApplied ? entry.tallies : (evidence?.preview?.tallies ?? []);
  const problem = ['failed', 'blocked', 'refused'].includes(outcome) ? evidence?.problem : undefined;
  const report = wasApplied ? undefined : facts.at(-1)?.report;
  const change = facts.find((fact) => fact.change)?.change;
  const asked = evidence?.asked.map((topic) => wordFor(t().question.topic, topic)) ?? [];
  return (
    <>
      {asked.length > 0 && <p class="fine muted">{words.asked(asked.join(' '))}</p>}
      {evidence?.explanation && <p class="as-written">{evidence.explanation}</p>}
      {evidence?.results?.map((result) => (
        <Answer key={result.id} result={result} names={names} />
      ))}
      {evidence?.boundary && <p>{t().declined[evidence.boundary]?.why}</p>}
      {tallies.length > 0 && <Tallies tallies={tallies} names={names} isDone={wasApplied} />}
      {change && <ChangedElements query={{ id: change }} names={names} />}
      {problem && <ProblemNote problem={problem} />}
      {report && <p class="as-written">{report}</p>}
      {error && !problem && !report && <HostRemark text={error} />}
      {Object.hasOwn(words.ends, outcome) && !report && <p class="muted">{wordFor(words.ends, outcome)}</p>}
    </>
  );
}

function Answer({ result, names }: { result: Result; names: Names }): JSX.Element {
  const { figure, elements, layout, rows, total } = result;
  const count = elements > 0 || total === 0 ? t().elements(elements) : undefined;
  const heading = figure === undefined ? count : names.value(figure);
  return (
    <div class="stack tight">
      {heading && <strong class="run-figure">{heading}</strong>}
      {rows.length > 0 && (
        <table class="fine">
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>
                <td>{layout === 'groups' ? barLabelOf(result, row, names) : cellOf(result, row, 0, names)}</td>
                <td>{row.cells.length > 1 && cellOf(result, row, row.cells.length - 1, names)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rows.length < total && <small>{t().shownOf(rows.length, total)}</small>}
    </div>
  );
}

function Verdicts({ entry }: { entry: Entry }): JSX.Element {
  const { preview, skills = [] } = entry.evidence ?? {};
  const services = useServices();
  const shelved = useLoaded(() => services.skills, []).value?.shelf.value?.skills;
  // A skill that has been retitled since keeps the title that it had then.
  const titleOf = ({ title }: { title: string }): string => {
    const skill = shelved?.find((one) => one.title === title);
    return skill ? inLanguage(skill, 'title') : title;
  };
  const words = t().history;
  return (
    <>
      <Warnings warnings={preview?.warnings ?? []} names={namesOf(entry)} />
      {preview?.checks.map(({ title, verdict, message }, at) => (
        <div key={at} class={verdict === 'block' ? 'note problem' : 'note warning'}>
          <div class="note-body">
            <strong>{words.checks[verdict](fromHost(title))}</strong>
            <p>{fromHost(message)}</p>
          </div>
        </div>
      ))}
      {skills.length > 0 && <p class="fine muted">{words.skills(skills.map(titleOf).join(t().comma))}</p>}
    </>
  );
}

function Approval({ entry }: { entry: Entry }): JSX.Element | null {
  const words = t().history.approval;
  const { approval, time = '' } = approvalOf(entry) ?? {};
  const turns = entry.facts.filter(({ outcome }) => outcome === 'undone' || outcome === 'redone');
  // The first format did not keep who approved, and a question needs no approval.
  if (['answered', 'declined', 'referred'].includes(entry.outcome) || (!approval && entry.outcome === 'applied'))
    return null;
  return (
    <div class="fine muted">
      <p>{approval ? words[approval.how](approval.by, timeOf(time)) : words.none}</p>
      {approval?.isConfirmed && <p>{words.confirmed}</p>}
      {turns.map(({ outcome, door, time }, at) => (
        <p key={at}>
          {words[outcome === 'redone' ? 'redone' : door === 'revit' ? 'undoneInRevit' : 'undone'](timeOf(time))}
        </p>
      ))}
    </div>
  );
}
