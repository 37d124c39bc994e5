import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Documents, ShelvedDocument } from '../../documents/documents.ts';
import type { Opened } from '../library/place.ts';
import { Button } from '../parts/button.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { DetailsForm } from './details-form.tsx';
import { DocumentBody } from './document-body.tsx';
import { factsOf } from './wording.ts';

interface DocumentPageProps {
  documents: Documents;
  document: ShelvedDocument;
  opened: Opened;
  onBack(): void;
}

export function DocumentPage({ documents, document, opened, onBack }: DocumentPageProps): JSX.Element {
  const { attempt } = useServices();
  const heading = useRef<HTMLHeadingElement>(null);
  const [doing, setDoing] = useState<'editing' | 'removing'>();
  const words = t().documents;
  const { title, authority, status } = document.metadata;

  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);

  function toggle(what: typeof doing): void {
    setDoing(doing === what ? undefined : what);
    // The bar stays in view, but what it opens is at the top.
    heading.current?.closest('.scroller')?.scrollTo(0, 0);
  }

  return (
    <>
      <div class="row document-bar">
        <Button look="quiet" icon="undo" onClick={onBack}>
          {words.back}
        </Button>
        <span class="grow" />
        <Button look="quiet" icon="edit" isExpanded={doing === 'editing'} onClick={() => toggle('editing')}>
          {words.details}
        </Button>
        {!document.folder && (
          <Button look="quiet" icon="close" isExpanded={doing === 'removing'} onClick={() => toggle('removing')}>
            {words.remove}
          </Button>
        )}
      </div>
      <header class="document-heading">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p class="muted fine">{[factsOf(document), authority, document.file].filter(Boolean).join(' · ')}</p>
      </header>
      {status === 'superseded' && <p class="note warning">{words.isSuperseded}</p>}
      {doing === 'editing' && (
        <DetailsForm documents={documents} document={document} onClose={() => setDoing(undefined)} />
      )}
      {doing === 'removing' && (
        <div class="card section stack">
          <p>{words.removeIt}</p>
          <div class="row">
            <Button look="primary" onClick={() => attempt(documents.remove(document.id).then(onBack))}>
              {words.removeNow}
            </Button>
            <Button onClick={() => setDoing(undefined)}>{t().cancel}</Button>
          </div>
        </div>
      )}
      <DocumentBody documents={documents} document={document} opened={opened} />
    </>
  );
}
