import type { JSX } from 'preact';
import type { Problem } from '../../bridge/problem.ts';
import type { Applied } from '../../bridge/run.ts';
import { ReopenButton } from '../builds/reopen-button.tsx';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { rules } from '../policy/rules.ts';
import type { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { Tallies, Warnings } from './tallies.tsx';

interface AppliedViewProps {
  turn: string;
  applied: Applied;
  notUndone?: Problem;
  names: Names;
  isElsewhere: boolean;
}

export function AppliedView({ turn, applied, notUndone, names, isElsewhere }: AppliedViewProps): JSX.Element {
  const { agent, attempt } = useServices();
  const words = t().preview;
  const isLatest = !isElsewhere && (agent.status.value?.document?.revision ?? 0) <= applied.revision;
  const result = applied.results.at(-1);
  const remains = applied.tallies.some((tally) => tally.isDirect && tally.kind !== 'deleted');

  return (
    <div class="section stack">
      <div class="row">
        <strong class="row grow success">
          <Icon name="check" />
          {words.applied}
        </strong>
        {isLatest && remains && result && result.elements > 0 && (
          <Button
            look="quiet"
            hint={t().answer.select(result.elements)}
            onClick={() => attempt(agent.select({ result: result.id }))}
          >
            {words.show}
          </Button>
        )}
        {isLatest && !rules.value?.isReadOnly && (
          <Button icon="undo" onClick={() => agent.undo(turn)}>
            {words.undo}
          </Button>
        )}
      </div>
      <Tallies tallies={applied.tallies} names={names} isDone />
      <Warnings warnings={applied.warnings} names={names} />
      {notUndone && <ProblemNote title={words.notUndone} problem={notUndone} />}
      {!isLatest && !isElsewhere && <p class="muted fine">{words.undoElsewhere}</p>}
      {applied.build && !isElsewhere && (
        <div class="row">
          <ReopenButton build={applied.build} />
        </div>
      )}
    </div>
  );
}
