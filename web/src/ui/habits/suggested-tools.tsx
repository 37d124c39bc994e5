import './habits.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Suggestion } from '../../tools/habits/suggest.ts';
import type { Saved } from '../bake/bake-form.tsx';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { noticingOf } from './noticing.ts';
import { useHealth } from './use-health.ts';
import { describeWork, headlineOf } from './wording.ts';

const MOST_SHOWN = 3;
const MOST_EXAMPLES = 3;

export function SuggestedTools(): JSX.Element | null {
  const noticing = noticingOf(useServices());
  const [saved, setSaved] = useState<Saved>();
  const section = useRef<HTMLElement>(null);
  // The form was long, and what was saved is told where it began.
  useLayoutEffect(() => void (saved && section.current?.scrollIntoView({ block: 'start' })), [saved]);
  const words = t().habits;
  const faults = [useHealth()?.fault.value, noticing.fault.value].flatMap((fault) => fault ?? []);
  const shown = noticing.suggestions.value.slice(0, MOST_SHOWN);
  if (shown.length + faults.length === 0 && !saved) return null;
  return (
    <section ref={section} class="stack tight">
      {shown.length > 0 && <h2 class="caption">{words.suggested}</h2>}
      {faults.map((fault) => (
        <ProblemNote key={fault.message} problem={fault} />
      ))}
      {saved?.notPinned && <ProblemNote title={t().ribbon.notPinned} problem={saved.notPinned} />}
      {saved && !saved.notPinned && (
        <p class="fine success" role="status">
          {(saved.isPinned ? t().ribbon.savedAndPinned : t().ribbon.saved)(saved.title)}
        </p>
      )}
      {shown.map((suggestion) => (
        <SuggestionCard key={suggestion.key} suggestion={suggestion} onSaved={setSaved} />
      ))}
    </section>
  );
}

/** A chain is shown by its last round, and one job by its last few runs. */
function examplesOf({ times }: Suggestion): string[] {
  const last = times.at(-1) ?? [];
  return last.length > 1 ? last.map(describeWork) : [...new Set(times.flat().map(describeWork))].slice(-MOST_EXAMPLES);
}

function SuggestionCard({ suggestion, onSaved }: { suggestion: Suggestion; onSaved(saved: Saved): void }): JSX.Element {
  const services = useServices();
  const noticing = noticingOf(services);
  const words = t().habits;
  const isOpen = noticing.opened.value === suggestion.key;
  const { value: forms, problem } = useLoaded(() => (isOpen ? import('./accept-forms.tsx') : undefined), [isOpen]);
  const List = (suggestion.times[0]?.length ?? 1) > 1 ? 'ol' : 'ul';
  const show = (key?: string) => (): void => {
    noticing.opened.value = key;
  };

  function accept(saved: Saved): void {
    show()();
    onSaved(saved);
    services.attempt(noticing.accept(suggestion));
  }

  return (
    <article class="card suggestion">
      <div class="section stack tight">
        <strong>{headlineOf(suggestion)}</strong>
        <List class="muted fine">
          {examplesOf(suggestion).map((example, at) => (
            <li key={at}>{example}</li>
          ))}
        </List>
        {!isOpen && (
          <div class="row wrap">
            <Button look="small" onClick={show(suggestion.key)}>
              {suggestion.is === 'repeat' ? words.makeTool : words.seeWider}
            </Button>
            <Button look="quiet" onClick={() => services.attempt(noticing.dismiss(suggestion))}>
              {words.never}
            </Button>
          </div>
        )}
      </div>
      {problem && <ProblemNote problem={problem} />}
      {isOpen && forms && <forms.AcceptForm suggestion={suggestion} onSaved={accept} onCancel={show()} />}
    </article>
  );
}
