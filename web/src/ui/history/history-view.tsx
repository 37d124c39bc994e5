import './history.css';
import '../tabs/tabs.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { recorded } from '../../agent/recorder.ts';
import { allPages, type Host } from '../../bridge/host.ts';
import { Door, Outcome, type Run } from '../../bridge/journal.ts';
import { SearchBox } from '../library/search-box.tsx';
import { useMcp } from '../mcp/use-mcp.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { digits } from '../text/digits.ts';
import { t } from '../text/later-text.ts';
import { historyDoor } from './door.ts';
import type { Query } from './export-entries.ts';
import { ExportPanel } from './export-panel.tsx';
import { RunRow } from './run-row.tsx';
import { Saves } from './saves.tsx';

const AT_FIRST = 20;
const STEP = 50;
const LONGEST_SEARCH = 500;
const SUMS = ['completed', 'repaired', 'rolled-back', 'handed-over'] as const;

interface Found {
  runs: Run[];
  total: number;
  counts: Record<string, number>;
}

/** From the start each time, since the entries that are shown may have changed too. */
async function find(host: Host, query: Query, wanted: number): Promise<Found> {
  let sums = { total: 0, counts: {} };
  const runs = await allPages(async (offset) => {
    const { items, ...rest } = await host.call('journal.search', {
      ...query,
      offset,
      limit: Math.min(wanted - offset, 5000),
    });
    sums = rest;
    return { items, total: Math.min(rest.total, wanted) };
  });
  return { runs, ...sums };
}

export function HistoryView(): JSX.Element {
  const { host, agent } = useServices();
  const words = t().history;
  const [{ text, filter, wanted }, setShown] = useState<Query & { wanted: number }>({ text: '', wanted: AT_FIRST });
  const [isExporting, setExporting] = useState(false);
  const door = historyDoor.value;
  const query = { text: text.normalize('NFKC').slice(0, LONGEST_SEARCH), filter, door };
  // A click on the ribbon is known only by the host's new status, and a client's read by its activity.
  const inputs = [text, filter, door, wanted, recorded.value, agent.status.value, useMcp().value];
  const { value: found, problem } = useLoaded(() => find(host, query, wanted), inputs);
  const narrow = (change: Partial<Query>): void => setShown({ text, filter, wanted: AT_FIRST, ...change });

  if (!found && !problem) return <p class="muted">{t().loading}</p>;
  if (found?.counts.all === 0 && !text && !filter && !door) {
    return (
      <div class="empty">
        <strong>{words.empty}</strong>
        <p class="muted">{words.emptyHint}</p>
      </div>
    );
  }

  const { runs = [], total = 0, counts = {} } = found ?? {};
  const filters = [...new Set([...SUMS, ...Outcome.options])].filter((one) => counts[one] || one === filter);
  return (
    <>
      <Saves model={agent.status.value?.document?.model} />
      <SearchBox label={words.search} text={text} onText={(typed) => narrow({ text: typed })} />
      <fieldset class="sums" aria-label={words.summary}>
        {SUMS.map((sum) => (
          <button
            key={sum}
            type="button"
            aria-pressed={filter === sum}
            title={words.sumHints[sum]}
            onClick={() => narrow({ filter: filter === sum ? undefined : sum })}
          >
            <strong>{digits(counts[sum] ?? 0)}</strong>
            <small>{words.outcomes[sum]}</small>
          </button>
        ))}
      </fieldset>
      <div class="row history-bar">
        <select
          aria-label={words.outcome}
          value={filter ?? ''}
          onChange={(event) => narrow({ filter: event.currentTarget.value || undefined })}
        >
          <option value="">{words.counted(words.all, counts.all ?? 0)}</option>
          {filters.map((one) => (
            <option key={one} value={one}>
              {words.counted(words.outcomes[one], counts[one] ?? 0)}
            </option>
          ))}
        </select>
        <select
          aria-label={words.door}
          value={door ?? ''}
          onChange={(event) => {
            historyDoor.value = Door.safeParse(event.currentTarget.value).data;
          }}
        >
          <option value="">{words.anyDoor}</option>
          {Door.options.map((one) => (
            <option key={one} value={one}>
              {words.doors[one]}
            </option>
          ))}
        </select>
        <Button isExpanded={isExporting} onClick={() => setExporting(!isExporting)}>
          {words.export.title}
        </Button>
      </div>
      {isExporting && <ExportPanel query={query} total={total} />}
      {problem && <ProblemNote problem={problem} />}
      {found && total === 0 && <p class="muted">{t().form.noMatch}</p>}
      <ul class="card rows runs">
        {runs.map((run) => (
          <RunRow key={run.id} run={run} />
        ))}
      </ul>
      {runs.length < total && (
        <div class="more">
          <small>{t().shownOf(runs.length, total)}</small>
          <Button look="quiet" onClick={() => setShown({ text, filter, wanted: runs.length + STEP })}>
            {t().showMore(total - runs.length)}
          </Button>
        </div>
      )}
    </>
  );
}
