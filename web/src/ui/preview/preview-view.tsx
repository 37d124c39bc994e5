import type { JSX } from 'preact';
import type { Turn } from '../../agent/turn.ts';
import type { Rehearsal } from '../../bridge/run.ts';
import { UpdateNotes } from '../builds/update-notes.tsx';
import { Button } from '../parts/button.tsx';
import { ConfirmationNote } from '../policy/policy-notes.tsx';
import type { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { Breaches, NamedSkills } from '../skills/skill-notes.tsx';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { stepApart, stepLabel } from '../text/step-apart.ts';
import { ChangeTable } from './change-table.tsx';
import { outlinesOf } from './drawn-changes.ts';
import { OwnTables } from './own-tables.tsx';
import { PreviewPlan } from './preview-plan.tsx';
import { useSolids } from './preview-solids.tsx';
import { Reason, reasons } from './reason.tsx';
import { isStale } from './staleness.ts';
import { Tallies, Warnings } from './tallies.tsx';

export function PreviewView({
  turn,
  rehearsal,
  names,
}: {
  turn: Turn;
  rehearsal: Rehearsal;
  names: Names;
}): JSX.Element {
  const { agent } = useServices();
  const words = t().preview;
  const solids = useSolids(rehearsal);
  const { tallies, total, warnings, checks = [] } = rehearsal;
  const isBlocked = checks.some(({ verdict }) => verdict === 'block');
  const notes = rehearsal.results
    .flatMap((result) => result.notes)
    .map(stepApart)
    .map(({ step, cause }, index) => (
      <p key={index} class="caution">
        {fromHost(cause, names.vocabulary)} {step && <span class="muted fine">{stepLabel(step)}</span>}
      </p>
    ));
  if (!rehearsal.ticket && !isBlocked) {
    return (
      <div class="section stack">
        <p>{words.nothing}</p>
        {notes}
      </div>
    );
  }

  const stale = isStale(turn, agent.status.value?.document);
  const direct = tallies.filter((tally) => tally.isDirect);
  const knockOn = tallies.filter((tally) => !tally.isDirect);
  const directCount = direct.reduce((sum, tally) => sum + tally.count, 0);
  // What goes with a deletion, or is all that changes, must not hide behind a fold.
  const isKnockOnOpen = directCount === 0 || knockOn.some((tally) => tally.kind === 'deleted');
  // The host pages changes by their ticket, so of a blocked change there is only the first page.
  const listed = isBlocked ? rehearsal.changes.length : total;

  return (
    <div class={stale ? 'preview stale' : 'preview'}>
      {isBlocked && (
        <div class="section stack">
          <Breaches breaches={checks} />
          <p class="caption">{t().skills.wouldHave}</p>
        </div>
      )}
      {solids.view}
      {outlinesOf(rehearsal.changes).length > 0 && (
        <PreviewPlan rehearsal={rehearsal} levels={names.vocabulary.levels} />
      )}
      <div class="section stack">
        <Tallies tallies={direct} names={names} />
        {rehearsal.update && <UpdateNotes report={rehearsal.update} />}
        <OwnTables results={rehearsal.results} names={names} />
        {notes}
        <Warnings warnings={warnings} names={names} />
        {!isBlocked && <Breaches breaches={checks} />}
        <NamedSkills named={turn.skills ?? []} breaches={checks} />
        {directCount > 0 && (
          <ChangeTable rehearsal={rehearsal} from={0} to={Math.min(directCount, listed)} names={names} />
        )}
        {listed < directCount && <p class="muted fine">{t().skills.firstOf(listed, directCount)}</p>}
        {total > directCount && (
          <details class="knock-on" open={isKnockOnOpen}>
            <summary>{words.knockOn(total - directCount)}</summary>
            <div class="stack">
              <Tallies tallies={knockOn} names={names} />
              {listed > directCount && (
                <ChangeTable rehearsal={rehearsal} from={directCount} to={listed} names={names} />
              )}
            </div>
          </details>
        )}
        {!isBlocked && <Reason turn={turn.id} />}
      </div>
      <div class="actions">
        {stale && <p class="caution full">{words.stale}</p>}
        {solids.unsound.length > 0 && <p class="caution full">{t().solids.unsound(solids.unsound)}</p>}
        {!stale && <ConfirmationNote rehearsal={rehearsal} />}
        {stale || isBlocked ? (
          <Button look={stale ? 'primary' : 'plain'} onClick={() => agent.retry(turn.id)}>
            {words.again}
          </Button>
        ) : (
          <Button
            look="primary"
            isDisabled={solids.isHeld}
            onClick={() => agent.apply(turn.id, reasons.value[turn.id])}
          >
            {words.apply}
          </Button>
        )}
        <Button onClick={() => agent.discard(turn.id)}>{words.discard}</Button>
        {!stale && !isBlocked && <p class="muted fine aside">{words.untouched}</p>}
      </div>
    </div>
  );
}
