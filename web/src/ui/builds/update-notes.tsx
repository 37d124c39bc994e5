import './builds.css';
import type { JSX } from 'preact';
import type { Turn } from '../../agent/turn.ts';
import type { UpdateReport } from '../../bridge/run.ts';
import { t } from '../text/later-text.ts';

export function UpdateHeading({ turn: { updates, built } }: { turn: Turn }): JSX.Element | null {
  if (!updates || !built) return null;
  return (
    <div class="update-heading fine">
      <p class="muted">{t().builds.updating(built.label)}</p>
      {built.isEdited && <p class="caution">{t().builds.newerSteps}</p>}
    </div>
  );
}

/** What an update keeps, and what of the user's own work it costs. */
export function UpdateNotes({ report }: { report: UpdateReport }): JSX.Element {
  const words = t().builds;
  const { kept, moved, removed, missing, edited, others } = report;
  return (
    <>
      <p class="update-sum">{words.sum(kept, moved, removed)}</p>
      <Lost title={words.editsLost(edited.total)} loss={edited} />
      <Lost title={words.othersLost(others.total)} loss={others} />
      {missing > 0 && <p class="caution">{words.missing(missing)}</p>}
    </>
  );
}

function Lost({ title, loss }: { title: string; loss: UpdateReport['edited'] }): JSX.Element | null {
  if (loss.total === 0) return null;
  return (
    <div class="note warning">
      <div class="note-body">
        <strong>{title}</strong>
        <ul class="lost">
          {loss.first.map(({ id, category, categoryName, name }) => (
            <li key={id}>
              {t().category[category ?? ''] ?? categoryName} · {name} <span class="muted">{id}</span>
            </li>
          ))}
        </ul>
        {loss.first.length < loss.total && <small>{t().shownOf(loss.first.length, loss.total)}</small>}
      </div>
    </div>
  );
}
