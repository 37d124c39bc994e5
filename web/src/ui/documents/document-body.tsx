import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Contents } from '../../documents/blocks.ts';
import type { Documents, Parsed, ShelvedDocument } from '../../documents/documents.ts';
import type { Opened } from '../library/place.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { Segments } from '../parts/segments.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { t } from '../text/later-text.ts';
import { locate } from './locate.ts';
import { PdfPages } from './pdf-pages.tsx';
import { TextView } from './text-view.tsx';
import { pageRanges } from './wording.ts';

const VIEWS = ['pages', 'text', 'actions'] as const;

interface BodyProps {
  documents: Documents;
  document: ShelvedDocument;
  opened: Opened;
}

export function DocumentBody(props: BodyProps): JSX.Element {
  const { documents, document } = props;
  const { value: parsed, problem } = useLoaded(() => documents.parsed(document.id), [document.id]);
  if (problem) return <ProblemNote problem={problem} />;
  return parsed ? <Written {...props} parsed={parsed} /> : <p class="muted">{t().loading}</p>;
}

function Written({ documents, document, opened, parsed }: BodyProps & { parsed: Parsed }): JSX.Element {
  const words = t().documents;
  const { id, format } = document;
  const { contents } = parsed;
  const located = locate(parsed, opened);
  const plain = format === 'pdf' ? 'pages' : 'text';
  const isForActions = document.metadata.kind === 'minutes' && located.blocks.length === 0 && !located.page;
  const [view, setView] = useState<(typeof VIEWS)[number]>(isForActions ? 'actions' : plain);
  const labels = { ...words.view, actions: t().minutes.open };
  const [page, setPage] = useState(located.page ?? 1);
  const hasTurned = page !== (located.page ?? 1);

  return (
    <>
      <Segments
        label={words.views}
        options={VIEWS.slice(VIEWS.indexOf(plain)).map((value) => ({ value, label: labels[value] }))}
        value={view}
        onChange={setView}
      />
      {view === 'pages' && <PdfPages documents={documents} id={id} page={page} onPage={setPage} />}
      {view === 'text' && <TextView blocks={contents.blocks} located={hasTurned ? { blocks: [], page } : located} />}
      {view === 'actions' && <LateWorkOrders document={document} contents={contents} />}
      {contents.unread?.length ? <p class="caution fine">{words.unread(pageRanges(contents.unread))}</p> : null}
    </>
  );
}

function LateWorkOrders({ document, contents }: { document: ShelvedDocument; contents: Contents }): JSX.Element {
  const { value, problem } = useLoaded(() => import('../minutes/work-orders.tsx'), []);
  if (!value) return problem ? <ProblemNote problem={problem} /> : <p class="muted">{t().loading}</p>;
  const { title, date } = document.metadata;
  return <value.WorkOrders document={{ id: document.id, title, date }} contents={contents} />;
}
