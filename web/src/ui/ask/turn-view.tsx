import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { isUndoable, type Turn } from '../../agent/turn.ts';
import { asProblem } from '../../bridge/problem.ts';
import { Offers, PastNote } from '../alike/offers.tsx';
import { AnswerView } from '../answers/answer-view.tsx';
import { SaveAsTool } from '../bake/save-as-tool.tsx';
import { BuildForm } from '../builds/build-form.tsx';
import { UpdateHeading } from '../builds/update-notes.tsx';
import { DocumentTurn } from '../clauses/document-turn.tsx';
import { CellReport } from '../files/cell-report.tsx';
import { Exported, ExportPreview } from '../files/export-views.tsx';
import { FloorTurn } from '../floors/floor-turn.tsx';
import { QuestionCard } from '../forms/question-card.tsx';
import { ToolForm } from '../forms/tool-form.tsx';
import { LeftOut } from '../habits/withdrawn-note.tsx';
import { PastAnswer } from '../history/past-answer.tsx';
import { ApiAnswer } from '../library/api-answer.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { AskLlm } from '../planning/ask-llm.tsx';
import { Explained } from '../planning/explained.tsx';
import { HandedOver } from '../planning/handed-over.tsx';
import { PlanSteps } from '../planning/plan-steps.tsx';
import { ForbiddenNote } from '../policy/policy-notes.tsx';
import { isAllowed } from '../policy/rules.ts';
import { AppliedView } from '../preview/applied-view.tsx';
import { PreviewView } from '../preview/preview-view.tsx';
import { Names, NO_VOCABULARY } from '../reading/names.ts';
import { ReadingView } from '../reading/reading-view.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { Failure } from './failure.tsx';
import { SuggestionList } from './suggestion-list.tsx';
import { Working } from './working.tsx';

const EDITABLE = ['asking', 'answered', 'previewing', 'failed', 'discarded', 'undone'];
const PENDING = ['asking', 'form', 'previewing'];

export function TurnView({ turn }: { turn: Turn }): JSX.Element {
  const { agent } = useServices();
  const article = useRef<HTMLElement>(null);
  const [error] = useErrorBoundary();
  const { readAs, earlierSteps = [], reading, state } = turn;
  const status = agent.status.value;
  const names = new Names(turn.vocabulary ?? agent.vocabulary.value ?? NO_VOCABULARY);
  const isElsewhere = status !== undefined && turn.document !== null && turn.document !== status.document?.token;
  const isPending = PENDING.includes(state.is);
  const hasWorked = state.is === 'answered' || state.is === 'applied';
  const canEdit = EDITABLE.includes(state.is) && !isElsewhere;

  useLayoutEffect(() => {
    // Later than the render, because the tab that holds the turn may be shown by the same click.
    const frame = requestAnimationFrame(() => article.current && bringForward(article.current));
    return () => cancelAnimationFrame(frame);
  }, [state]);

  return (
    <article ref={article} class="turn" data-state={state.is}>
      {turn.text && <h2 class="request">{turn.text}</h2>}
      <div class="card" aria-live="polite" aria-busy={state.is === 'working'}>
        {error ? (
          <ProblemNote title={t().problem.unshown} problem={asProblem(error)} />
        ) : (
          <>
            {readAs && <p class="read-as fine muted">{t().reading.readAs(readAs)}</p>}
            <UpdateHeading turn={turn} />
            <LeftOut turn={turn} />
            <PlanSteps turn={turn} />
            <PastNote turn={turn} />
            {earlierSteps.map((step, at) => (
              <ReadingView key={at} reading={step} names={names} hasChips step={at + 1} />
            ))}
            {reading && (
              <ReadingView
                reading={reading}
                names={names}
                hasChips={state.is !== 'form'}
                step={earlierSteps.length > 0 ? earlierSteps.length + 1 : undefined}
                onEdit={canEdit ? () => agent.edit(turn.id) : undefined}
              />
            )}
            {isElsewhere && (
              <p class="section fine muted elsewhere">{t().preview[isPending ? 'waitsForModel' : 'otherModel']}</p>
            )}
            {!isElsewhere && <FloorTurn turn={turn} />}
            {!isElsewhere && <Offers turn={turn} names={names} />}
            {!(isElsewhere && isPending) && <Outcome turn={turn} names={names} isElsewhere={isElsewhere} />}
            {!isElsewhere && <AskLlm turn={turn} />}
            {reading && hasWorked && <SaveAsTool turn={turn} />}
          </>
        )}
      </div>
    </article>
  );
}

function Outcome({ turn, names, isElsewhere }: { turn: Turn; names: Names; isElsewhere: boolean }): JSX.Element | null {
  const { id, reading, state } = turn;
  // No value would make it run, so none is asked for.
  const wantsValues = state.is === 'form' || (state.is === 'asking' && state.questions[0]?.about !== 'tool');
  if (reading && wantsValues && !isAllowed(reading.tool))
    return <ForbiddenNote>{t().policy.toolForbidden(local(reading.tool.title))}</ForbiddenNote>;
  switch (state.is) {
    case 'working':
      return <Working turn={id} stage={state.stage} />;
    case 'asking':
      return <QuestionCard key={state.questions} turn={turn} questions={state.questions} />;
    case 'form':
      if (reading && (turn.updates || (turn.earlierSteps && reading.tool.set === 'parts')))
        return <BuildForm turn={turn} reading={reading} />;
      return reading ? <ToolForm turn={id} reading={reading} /> : null;
    case 'answered':
      return (
        <AnswerView
          key={state.result.id}
          result={state.result}
          names={names}
          isSelectable={!isElsewhere}
          reading={reading}
        />
      );
    case 'previewing':
      return (
        <>
          <CellReport results={state.rehearsal.results} names={names} />
          <ExportPreview turn={turn} rehearsal={state.rehearsal} names={names} />
          {(state.rehearsal.total > 0 || !state.rehearsal.files?.length) && (
            <PreviewView key={state.rehearsal} turn={turn} rehearsal={state.rehearsal} names={names} />
          )}
        </>
      );
    case 'applied':
      return (
        <>
          <Exported applied={state.applied} />
          {state.applied.unrecorded && (
            <p class="section caution">{t().history.unrecorded(state.applied.unrecorded)}</p>
          )}
          {isUndoable(state) && (
            <AppliedView
              turn={id}
              applied={state.applied}
              notUndone={state.notUndone}
              names={names}
              isElsewhere={isElsewhere}
            />
          )}
        </>
      );
    case 'undone':
    case 'discarded':
      return <p class="section muted">{t().preview[state.is]}</p>;
    case 'declined':
      return (
        <div class="section stack">
          <p>{t().declined[state.boundary].why}</p>
          <p class="muted">{t().declined[state.boundary].instead}</p>
          <SuggestionList after={state.boundary} />
        </div>
      );
    case 'referred':
      return <ApiAnswer question={state.question} />;
    case 'past':
      return <PastAnswer turn={id} question={state.question} names={names} />;
    case 'cited':
    case 'drawn':
    case 'either':
      return <DocumentTurn turn={turn} />;
    case 'explained':
      return <Explained turn={turn} state={state} names={names} isSelectable={!isElsewhere} />;
    case 'handed-over':
      return <HandedOver turn={turn} canRetry={!isElsewhere} />;
    case 'failed':
      return <Failure turn={turn} problem={state.problem} canRetry={!isElsewhere} />;
  }
}

/** Scrolls to a turn, and gives its first question the keyboard unless the user is busy elsewhere. */
function bringForward(article: HTMLElement): void {
  const isTall = article.offsetHeight > (article.closest('.scroller')?.clientHeight ?? 0);
  article.scrollIntoView({ block: isTall ? 'start' : 'nearest' });
  const focused = document.activeElement;
  const isIdle = focused === document.body || (focused instanceof HTMLTextAreaElement && focused.value === '');
  if (isIdle) article.querySelector<HTMLElement>('form :is(input, button):enabled')?.focus({ preventScroll: true });
}
