import './library.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { ApiResults } from './api-results.tsx';
import { ApiSources, ApiStatusLine } from './api-sources.tsx';
import { RecordView } from './record-view.tsx';

export function LibraryTab(): JSX.Element {
  const { api, library } = useServices();
  const { question, trail } = library.value;
  const state = api.state.value;
  const scroller = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const name = trail.at(-1);

  // The state says why it failed.
  const open = (): void => void api.open().catch(() => undefined);
  useEffect(open, []);
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [name]);

  function ask(text: string): void {
    library.value = { question: text, trail: [] };
  }

  function show(record: string): void {
    library.value = { question, trail: [...trail, record] };
  }

  function back(): void {
    library.value = { question, trail: trail.slice(0, -1) };
    if (trail.length === 1) input.current?.focus();
  }

  return (
    <div ref={scroller} class="scroller library">
      <div class="column stack">
        <div class="stack tight">
          <input
            ref={input}
            type="search"
            value={question}
            maxLength={500}
            aria-label={t().api.search}
            placeholder={t().api.search}
            onInput={(event) => ask(event.currentTarget.value)}
          />
          <ApiStatusLine state={state} />
        </div>
        {state.is === 'failed' && (
          <ProblemNote problem={state.problem}>
            <div>
              <Button look="small" onClick={open}>
                {t().problem.retry}
              </Button>
            </div>
          </ProblemNote>
        )}
        {state.is === 'ready' && name && <RecordView key={name} name={name} onShow={show} onBack={back} />}
        {state.is === 'ready' && question.trim() && (
          // It stays, so that Back finds the list as it was left.
          <div hidden={name !== undefined}>
            <ApiResults question={question} state={state} onShow={show} />
          </div>
        )}
        {state.is === 'ready' && !name && !question.trim() && (
          <>
            <p class="muted">{t().api.about}</p>
            <ul class="suggestions" aria-label={t().welcome.try}>
              {t().api.suggestions.map((text) => (
                <li key={text}>
                  <button type="button" onClick={() => ask(text)}>
                    {text}
                  </button>
                </li>
              ))}
            </ul>
            <ApiSources state={state} />
          </>
        )}
      </div>
    </div>
  );
}
