import type { JSX } from 'preact';
import type { Documents, ShelvedDocument } from '../../documents/documents.ts';
import { rivalEditions } from '../../documents/rival-editions.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { editionOf } from './wording.ts';

/** They follow from the details, so they stay until answered, whichever edition came first and whoever imported it. */
export function EditionPrompts({ documents }: { documents: Documents }): JSX.Element {
  const { attempt } = useServices();
  const words = t().documents.editions;
  const supersede = ({ id }: ShelvedDocument): void => attempt(documents.edit(id, { status: 'superseded' }));
  return (
    <ul class="stack tight">
      {rivalEditions(documents.all.value).map(({ older, newer, isDated }) => (
        <li key={older.id} class="note warning edition-prompt">
          <Icon name="info" />
          <div class="note-body">
            <strong>{words.title}</strong>
            <p>{(isDated ? words.newer : words.undated)(editionOf(newer), editionOf(older))}</p>
            <p class="muted">{words.meaning}</p>
            <div class="row wrap">
              {isDated ? (
                <Button look="primary" onClick={() => supersede(older)}>
                  {words.supersedeOlder}
                </Button>
              ) : (
                [older, newer].map((document) => (
                  <Button key={document.id} onClick={() => supersede(document)}>
                    {words.supersede(document.file)}
                  </Button>
                ))
              )}
              <Button onClick={() => attempt(documents.edit(older.id, { keptBeside: newer.id }))}>{words.keep}</Button>
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}
