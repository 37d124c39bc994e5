import './terms.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OfficeTerm } from '../../language/reading.ts';
import { keyOf } from '../../words/tokens.ts';
import { Button } from '../parts/button.tsx';
import { download } from '../parts/download.ts';
import { usePaged } from '../parts/use-paged.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { TermForm } from './term-form.tsx';
import { TermImport } from './term-import.tsx';
import { writeTermList } from './term-list.ts';
import { withEdited, withoutTerm, withTerms } from './term-rules.ts';
import { UnknownWords } from './unknown-words.tsx';

const AT_FIRST = 8;
const EXPORTED_FILE = 'office-terms.csv';

type Edit = (terms: OfficeTerm[]) => OfficeTerm[];
type Done = { removed: OfficeTerm } | { imported: number };

export function OfficeTerms(): JSX.Element {
  const { settings, agent } = useServices();
  const words = t().terms;
  const terms = agent.officeTerms.value;
  const section = useRef<HTMLElement>(null);
  const [query, setQuery] = useState('');
  const [isImporting, setImporting] = useState(false);
  const [editing, setEditing] = useState<string>();
  const [done, setDone] = useState<Done>();
  const isLong = terms.length > AT_FIRST;
  const key = isLong ? keyOf(query) : '';
  // Newest first, so that a term appears under the form that added it.
  const found = terms.filter(({ term, means }) => !key || keyOf(`${term} ${means}`).includes(key)).reverse();
  const [shown, more] = usePaged({ first: found, total: found.length, atFirst: AT_FIRST });

  // The warnings go by the model's names, which may have changed since the last request.
  useEffect(() => void agent.ready(), []);
  // A row or form that has done its work disappears, and would take the keyboard's place in the page with it.
  const isMounted = useRef(false);
  useLayoutEffect(() => {
    if (isMounted.current && document.activeElement === document.body)
      section.current
        ?.querySelector<HTMLElement>(done && 'removed' in done ? '[role=status] button' : 'input')
        ?.focus();
    isMounted.current = true;
  }, [editing, isImporting, done]);

  function change(edit: Edit, outcome?: Done): void {
    void settings.change((stored) => ({ terms: edit(stored.terms ?? []) }));
    setEditing(undefined);
    setImporting(false);
    setDone(outcome);
  }

  function add(term: OfficeTerm): void {
    setQuery('');
    change((all) => withTerms(all, [term]));
  }

  function rowOf(one: OfficeTerm): JSX.Element {
    const remove = (): void => change((all) => withoutTerm(all, one), { removed: one });
    return one.term === editing ? (
      <li key={one.term} class="section">
        <TermForm
          edited={one}
          others={withoutTerm(terms, one)}
          onSave={(edited) => change((all) => withEdited(all, one, edited))}
          onCancel={() => setEditing(undefined)}
        />
      </li>
    ) : (
      <li key={one.term} class="term">
        <strong>{one.term}</strong>
        <span>{one.means}</span>
        <span class="term-buttons">
          <Button look="quiet" icon="edit" hint={words.edit(one.term)} onClick={() => setEditing(one.term)} />
          <Button look="quiet" icon="close" hint={t().remove(one.term)} onClick={remove} />
        </span>
        <UnknownWords means={one.means} />
      </li>
    );
  }

  return (
    <section ref={section} class="stack tight terms" aria-label={words.title}>
      <div class="row">
        <h2 class="caption grow">{words.title}</h2>
        <Button look="quiet" isExpanded={isImporting} onClick={() => setImporting(!isImporting)}>
          {words.import}
        </Button>
        <Button
          look="quiet"
          isDisabled={terms.length === 0}
          onClick={() => download(new File([writeTermList(terms)], EXPORTED_FILE, { type: 'text/csv' }))}
        >
          {words.export}
        </Button>
      </div>
      <div class="card">
        {isImporting ? (
          <TermImport
            existing={terms}
            onImport={(added) => change((all) => withTerms(all, added), { imported: added.length })}
            onCancel={() => setImporting(false)}
          />
        ) : (
          <div class="section stack">
            <p class="muted fine">{words.lead}</p>
            <TermForm others={terms} onSave={add} />
          </div>
        )}
        <div class="terms-done fine" role="status">
          {done && ('removed' in done ? words.removed(done.removed.term) : words.imported(done.imported))}
          {done && 'removed' in done && (
            <Button look="small" icon="undo" onClick={() => add(done.removed)}>
              {words.restore}
            </Button>
          )}
        </div>
        {isLong && (
          <div class="section stack tight term-search">
            <input
              type="search"
              value={query}
              aria-label={words.search(terms.length)}
              placeholder={words.search(terms.length)}
              onInput={(event) => setQuery(event.currentTarget.value)}
            />
            {found.length === 0 && <p class="muted">{t().form.noMatch}</p>}
          </div>
        )}
        <ul>{shown.map(rowOf)}</ul>
        {more}
      </div>
    </section>
  );
}
