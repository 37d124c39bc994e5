import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Documents, STATUSES } from '../../documents/documents.ts';
import { ENDINGS } from '../../documents/format-of.ts';
import { DocumentQuestion } from '../clauses/document-question.tsx';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { ForbiddenNote } from '../policy/policy-notes.tsx';
import { rules } from '../policy/rules.ts';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { EditionPrompts } from './edition-prompts.tsx';
import { ImportList } from './import-list.tsx';
import { importFiles } from './imports.ts';
import { openDocument } from './open-document.ts';
import { factsOf } from './wording.ts';

export function DocumentList({ documents }: { documents: Documents }): JSX.Element {
  const services = useServices();
  const chooser = useRef<HTMLInputElement>(null);
  const words = t().documents;
  const newestFirst = [...documents.all.value].reverse();
  const groups = STATUSES.map((status) => ({
    status,
    members: newestFirst.filter(({ metadata }) => metadata.status === status),
  })).filter(({ members }) => members.length > 0);

  function onChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    importFiles(documents, [...(input.files ?? [])]);
    // Or choosing the same file again would do nothing.
    input.value = '';
  }

  return (
    <>
      <EditionPrompts documents={documents} />
      <DocumentQuestion />
      {groups.length === 0 && <p class="muted">{words.about}</p>}
      {rules.value?.mayImportDocuments === false ? (
        <ForbiddenNote>{t().policy.noImports}</ForbiddenNote>
      ) : (
        <div class="row drop-zone">
          <span class="grow muted fine">{words.drop}</span>
          <Button icon="plus" onClick={() => chooser.current?.click()}>
            {words.choose}
          </Button>
          <input ref={chooser} type="file" hidden multiple accept={ENDINGS.join()} onChange={onChosen} />
        </div>
      )}
      <ImportList />
      {documents.folderFaults.value.map(({ folder, message }) => (
        <div key={folder} class="note warning" role="status">
          <Icon name="warning" />
          <div class="note-body">
            <p>{fromHost(message)}</p>
            <p class="diagnostic">{folder}</p>
          </div>
        </div>
      ))}
      {documents.broken.value.map(({ id, message }) => (
        <div key={id} class="note problem" role="alert">
          <Icon name="warning" />
          <div class="note-body">
            <strong>{words.broken}</strong>
            <p>{fromHost(message)}</p>
            <p class="muted fine">{words.brokenAt(`documents/${id}`)}</p>
          </div>
        </div>
      ))}
      {groups.map(({ status, members }) => (
        <section key={status} class={`stack tight ${status}`}>
          <h2 class="caption">{words.statuses[status]}</h2>
          <ul class="card rows">
            {members.map((document) => (
              <li key={document.id}>
                <button type="button" class="tool document" onClick={() => openDocument(services, { id: document.id })}>
                  <strong class="clamped">{document.metadata.title}</strong>
                  <span class="muted fine">{factsOf(document)}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
