import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type Details, type Documents, type ShelvedDocument, STATUSES } from '../../documents/documents.ts';
import { DISCIPLINES, DOCUMENT_KINDS, type DocumentKind } from '../../documents/metadata/metadata.ts';
import { Button } from '../parts/button.tsx';
import { Segments } from '../parts/segments.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { disciplineName } from './wording.ts';

const LONGEST = 300;

type Typed = 'title' | 'code' | 'discipline' | 'date' | 'authority';

function isDate(text: string): boolean {
  const date = new Date(text);
  // `Date` takes 30 February for a day in March.
  return /^\d{4}(-\d\d){0,2}$/.test(text) && !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text);
}

interface DetailsFormProps {
  documents: Documents;
  document: ShelvedDocument;
  onClose(): void;
}

export function DetailsForm({ documents, document, onClose }: DetailsFormProps): JSX.Element {
  const { attempt } = useServices();
  const list = useId();
  // Only these are saved, so that what another Revit changed meanwhile is kept.
  const [changes, setChanges] = useState<Partial<Details>>({});
  const [isTried, setTried] = useState(false);
  const words = t().documents;
  const details = { ...document.metadata, discipline: disciplineName(document.metadata.discipline), ...changes };
  const faults: Partial<Record<Typed, string | false>> = {
    title: !details.title.trim() && words.titleNeeded,
    date: Boolean(details.date.trim()) && !isDate(details.date.trim()) && words.dateNeeded,
  };

  function save(event: Event): void {
    event.preventDefault();
    setTried(true);
    if (faults.title || faults.date) return;
    const saved = Object.fromEntries(Object.entries(changes).map(([key, text]) => [key, text.trim()]));
    const known = DISCIPLINES.find((discipline) => disciplineName(discipline) === saved.discipline);
    attempt(documents.edit(document.id, { ...saved, ...(known && { discipline: known }) }).then(onClose));
  }

  const field = (name: Typed): JSX.Element => (
    <label class={`detail ${name}`}>
      <span class="caption">{words.fields[name]}</span>
      <input
        type="text"
        autocomplete="off"
        maxLength={LONGEST}
        list={name === 'discipline' ? list : undefined}
        value={details[name]}
        aria-invalid={isTried && Boolean(faults[name])}
        onInput={(event) => setChanges({ ...changes, [name]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <form class="card section stack" onSubmit={save}>
      <div class="details">
        {field('title')}
        {field('code')}
        {field('date')}
        <label class="detail">
          <span class="caption">{words.fields.kind}</span>
          <select
            value={details.kind}
            onChange={(event) => setChanges({ ...changes, kind: event.currentTarget.value as DocumentKind })}
          >
            {DOCUMENT_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {words.kinds[kind]}
              </option>
            ))}
          </select>
        </label>
        {field('discipline')}
        {field('authority')}
      </div>
      <datalist id={list}>
        {DISCIPLINES.map((discipline) => (
          <option key={discipline} value={disciplineName(discipline)} />
        ))}
      </datalist>
      <Segments
        label={words.fields.status}
        options={STATUSES.map((value) => ({ value, label: words.statuses[value] }))}
        value={details.status}
        onChange={(status) => setChanges({ ...changes, status })}
      />
      <p class="fault" role="alert">
        {(isTried && (faults.title || faults.date)) || null}
      </p>
      <div class="row">
        <Button look="primary">{words.save}</Button>
        <Button onClick={onClose}>{t().cancel}</Button>
      </div>
    </form>
  );
}
