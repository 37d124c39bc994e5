import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import { Button } from '../parts/button.tsx';
import { download } from '../parts/download.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { type Exported, exportEntries, type Query } from './export-entries.ts';
import { EXPORTS, type ExportKind } from './export-formats.ts';

type State = { done: number; total: number } | { exported: Exported; kind: ExportKind } | { problem: Problem };

export function ExportPanel({ query, total }: { query: Query; total: number }): JSX.Element {
  const { host } = useServices();
  const words = t().history.export;
  const [state, setState] = useState<State>();
  const work = useRef<AbortController>(undefined);
  useEffect(() => () => work.current?.abort(), []);
  const isBusy = state !== undefined && 'done' in state;

  async function save(kind: ExportKind): Promise<void> {
    work.current = new AbortController();
    const { signal } = work.current;
    setState({ done: 0, total });
    try {
      const exported = await exportEntries(host, query, kind, (done, all) => {
        signal.throwIfAborted();
        setState({ done, total: all });
      });
      signal.throwIfAborted();
      if (exported.written > 0) download(exported.file);
      setState({ exported, kind });
    } catch (error) {
      setState(signal.aborted ? undefined : { problem: asProblem(error) });
    }
  }

  return (
    <section class="card" aria-label={words.title}>
      <p class="section fine muted">{words.lead(total)}</p>
      <ul class="rows exports">
        {(Object.keys(EXPORTS) as ExportKind[]).map((kind) => (
          <li key={kind}>
            <button type="button" class="tool" disabled={isBusy || total === 0} onClick={() => save(kind)}>
              <strong>{words.kinds[kind].title}</strong>
              <small>{words.kinds[kind].about}</small>
            </button>
          </li>
        ))}
      </ul>
      <div role="status">
        {state && 'done' in state && (
          <div class="section row">
            <progress class="grow" aria-label={words.title} value={state.done} max={state.total} />
            <Button look="small" onClick={() => work.current?.abort()}>
              {t().cancel}
            </Button>
          </div>
        )}
        {state && 'exported' in state && (
          <div class="section stack tight fine">
            <p>
              {state.exported.written > 0 ? words.saved(state.exported.written, state.exported.file.name) : words.none}
            </p>
            {state.kind === 'cases' && state.exported.leftOut > 0 && (
              <p class="muted">{words.leftOut(state.exported.leftOut)}</p>
            )}
          </div>
        )}
      </div>
      {state && 'problem' in state && <ProblemNote problem={state.problem} />}
    </section>
  );
}
