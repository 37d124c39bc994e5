import './library.css';
import type { JSX } from 'preact';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { RowList } from './api-results.tsx';

const ROWS = 3;

/** In Ask: the first few hits of a question about the API, which lead to Library. */
export function ApiAnswer({ question }: { question: string }): JSX.Element {
  const { api, library, tab } = useServices();
  const state = api.state.value;
  const isWhole = state.is === 'ready' && state.meaning === 'whole';
  const { value: found, problem } = useLoaded(() => api.search(question), [question, isWhole]);

  function open(...trail: string[]): void {
    library.value = { question, trail };
    tab.value = 'library';
  }

  return (
    <div class="section stack">
      {problem && <ProblemNote problem={problem} />}
      {!problem && (
        <p class="muted">
          {!found
            ? t().api.reading
            : found.rows.length > 0 && state.is === 'ready'
              ? t().api.inApiOf(state.title)
              : t().api.none}
        </p>
      )}
      {found && found.rows.length > 0 && <RowList rows={found.rows.slice(0, ROWS)} atFirst={ROWS} onShow={open} />}
      <div>
        <Button look="small" onClick={() => open()}>
          {t().api.openLibrary}
        </Button>
      </div>
    </div>
  );
}
