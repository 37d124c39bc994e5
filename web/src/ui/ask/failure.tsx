import type { JSX } from 'preact';
import type { Turn } from '../../agent/turn.ts';
import type { Problem } from '../../bridge/problem.ts';
import { Withdrawn } from '../habits/withdrawn-note.tsx';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useServices } from '../services.ts';
import { stepApart, stepLabel } from '../text/step-apart.ts';
import { t } from '../text/text.ts';

export function Failure({ turn, problem, canRetry }: { turn: Turn; problem: Problem; canRetry: boolean }): JSX.Element {
  const { agent } = useServices();
  if (problem.code === 'withdrawn') return <Withdrawn turn={turn} step={problem.step ?? 0} canRun={canRetry} />;
  const { step, cause } = stepApart(problem.message);
  return (
    <ProblemNote problem={{ ...problem, message: cause }}>
      {step && <p class="muted fine">{stepLabel(step, problem.phrases)}</p>}
      {canRetry && !['needs-revit', 'policy-refused'].includes(problem.code) && (
        <div>
          <Button look="small" onClick={() => agent.retry(turn.id)}>
            {t().problem.retry}
          </Button>
        </div>
      )}
    </ProblemNote>
  );
}
