import './documents.css';
import '../tabs/tabs.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Documents } from '../../documents/documents.ts';
import { place } from '../library/place.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { t } from '../text/later-text.ts';
import { DocumentList } from './document-list.tsx';
import { DocumentPage } from './document-page.tsx';
import { importFiles } from './imports.ts';

function showList(): void {
  place.value = { is: 'documents' };
}

export function DocumentsView({ documents }: { documents: Documents }): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [isDropping, setDropping] = useState(false);
  const [visit, setVisit] = useState({});
  const { value: listed, problem } = useLoaded(documents.refresh, [visit]);
  const opened = place.value.is === 'documents' ? place.value.opened : undefined;
  const shown = documents.all.value.find(({ id }) => id === opened?.id);

  useEffect(() => {
    // Another Revit may have changed the list meanwhile.
    const onFocus = (): void => setVisit({});
    window.addEventListener('focus', onFocus);
    return () => window.removeEventListener('focus', onFocus);
  }, []);
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [opened]);

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDropping(event.type === 'dragover');
    if (event.type !== 'drop') return;
    importFiles(documents, [...event.dataTransfer.files]);
    showList();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its button does the same as a drop
    <div
      ref={scroller}
      class={`scroller library documents${isDropping ? ' dropping' : ''}`}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <div class="column stack">
        {problem && <ProblemNote problem={problem} />}
        {listed && opened && !shown && <p class="note warning">{t().documents.gone}</p>}
        {shown && opened ? (
          <DocumentPage key={opened} documents={documents} document={shown} opened={opened} onBack={showList} />
        ) : (
          (listed || documents.all.value.length > 0) && <DocumentList documents={documents} />
        )}
      </div>
    </div>
  );
}
