import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Filters, Source } from '../../documents/answers/quote.ts';
import { disciplineName } from '../documents/wording.ts';
import { Button } from '../parts/button.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { DocumentAnswer } from './document-answer.tsx';

const FIELDS = ['document', 'kind', 'discipline', 'authority'] as const;

// Kept while the viewer is open, so that going back shows the answer again.
const asked = signal('');
const filters = signal<Filters>({});

/** Each value that a field has among the documents, with its label. */
function choicesOf(field: keyof Filters, sources: Source[]): Map<string, string> {
  const choices = sources.map(({ id, file, metadata: { title, kind, discipline, authority } }): [string, string] => {
    if (field === 'document') return [id, title || file];
    if (field === 'kind') return [kind, t().documents.kinds[kind]];
    return field === 'discipline' ? [discipline, disciplineName(discipline)] : [authority, authority];
  });
  return new Map(choices.filter(([value]) => value));
}

/** In Library: a question that only the documents get, with filters on their metadata. */
export function DocumentQuestion(): JSX.Element | null {
  const services = useServices();
  const sources = useLoaded(() => services.answers, []).value?.inForce.value ?? [];
  const [typed, setTyped] = useState(asked.value);
  const words = t().clauses;
  if (sources.length === 0) return null;
  // A filter whose value has gone with its document would hide everything, unseen.
  const standing = FIELDS.filter((field) => choicesOf(field, sources).has(filters.value[field] ?? ''));
  const chosen: Filters = Object.fromEntries(standing.map((field) => [field, filters.value[field]]));

  function submit(event: Event): void {
    event.preventDefault();
    asked.value = typed.trim();
  }

  return (
    <div class="document-question stack">
      <form class="row" onSubmit={submit}>
        <input
          class="grow"
          type="search"
          aria-label={words.question}
          placeholder={words.example}
          value={typed}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            if (!value) asked.value = '';
          }}
        />
        <Button look="primary">{words.find}</Button>
      </form>
      <details open={standing.length > 0 || undefined}>
        <summary class="fine muted">{words.narrow}</summary>
        <div class="document-filters">
          {FIELDS.map((field) => (
            <label key={field} class="fine">
              {words.filters[field]}
              <select
                value={chosen[field] ?? ''}
                onChange={({ currentTarget: { value } }) => {
                  filters.value = { ...chosen, [field]: value };
                }}
              >
                <option value="">{words.any}</option>
                {[...choicesOf(field, sources)].map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      </details>
      {asked.value && (
        <div class="card section" aria-live="polite">
          <DocumentAnswer key={asked.value} question={asked.value} filters={chosen} isLatest />
        </div>
      )}
    </div>
  );
}
