import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Problem } from '../../bridge/problem.ts';
import type { Contents } from '../../documents/blocks.ts';
import type { Documents, Parsed, ShelvedDocument } from '../../documents/documents.ts';
import { drawingFiles } from '../../documents/drawing-files.ts';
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
  return props.document.format === 'dxf' ? <LateDrawing {...props} /> : <LateWritten {...props} />;
}

function LateDrawing({ documents, document }: BodyProps): JSX.Element {
  const { value, problem } = useLoaded(() => import('../drawings/drawing-view.tsx'), []);
  const files = useMemo(() => drawingFiles(documents), [documents.all.value]);
  const file = files.find(({ id }) => id === document.id);
  if (!value || !file) return <Waiting problem={problem} />;
  return <value.DrawingView file={file} others={files.filter((other) => other !== file)} />;
}

function LateWritten(props: BodyProps): JSX.Element {
  const { documents, document } = props;
  const { value: parsed, problem } = useLoaded(() => documents.parsed(document.id), [document.id]);
  return parsed ? <Written {...props} parsed={parsed} /> : <Waiting problem={problem} />;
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
  if (!value) return <Waiting problem={problem} />;
  const { title } = document.metadata;
  return <value.WorkOrders document={{ id: document.id, title }} contents={contents} />;
}

function Waiting({ problem }: { problem?: Problem }): JSX.Element {
  return problem ? <ProblemNote problem={problem} /> : <p class="muted">{t().loading}</p>;
}
