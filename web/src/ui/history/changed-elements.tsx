import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChangeQuery, PastChange } from '../../bridge/journal.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { ChangeList } from '../preview/change-table.tsx';
import type { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { type Selected, selectPast } from './select-past.ts';

const AT_FIRST = 3;
const STEP = 30;

/** The elements of one apply, which the query names by its `id`. */
export function ChangedElements({ query, names }: { query: ChangeQuery; names: Names }): JSX.Element | null {
  const { host } = useServices();
  const [wanted, setWanted] = useState(AT_FIRST);
  const { value, problem } = useLoaded(() => host.call('journal.changes', { ...query, elements: 1000 }), [query.id]);
  const [change] = value?.items ?? [];
  if (problem) return <ProblemNote problem={problem} />;
  if (!change) return null;
  const { elements, count } = change;
  const shown = elements.slice(0, wanted);
  return (
    <div>
      <ChangeList
        changes={shown.map((one) => ({ ...one, type: null, values: one.values ?? [] }))}
        names={names}
        before={t().history.past.was}
      />
      {shown.length < elements.length ? (
        <div class="more">
          <small>{t().shownOf(shown.length, count)}</small>
          <Button look="quiet" onClick={() => setWanted(wanted + STEP)}>
            {t().showMore(elements.length - shown.length)}
          </Button>
        </div>
      ) : (
        elements.length < count && <p class="fine muted">{t().history.past.onlyCounted(count - elements.length)}</p>
      )}
      {shown.some(({ values }) => values === null) && <p class="fine muted">{t().history.past.noValues}</p>}
    </div>
  );
}

export const leftAnything = ({ totals }: PastChange): boolean => totals.some(({ kind }) => kind !== 'deleted');

export function SelectPast({ query }: { query: ChangeQuery }): JSX.Element {
  const { host, agent, attempt } = useServices();
  const words = t().history.past;
  const [done, setDone] = useState<Selected>();
  return (
    <div class="row wrap">
      <Button look="small" onClick={() => attempt(selectPast(host, agent, query).then(setDone))}>
        {words.select}
      </Button>
      <small role="status">{done && words.selected(done.selected, done.gone, done.isPartial)}</small>
    </div>
  );
}
