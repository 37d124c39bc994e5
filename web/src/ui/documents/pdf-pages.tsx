import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Documents } from '../../documents/documents.ts';
import { pdfAssets } from '../../documents/read-in-worker.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { t } from '../text/later-text.ts';

const MOST_ZOOM = 3;
/** Drawn at least this wide, so that a pane that is widened stays sharp. */
const LEAST_PIXELS = 1500;

interface PdfPagesProps {
  documents: Documents;
  id: string;
  page: number;
  onPage(page: number): void;
}

export function PdfPages({ documents, id, page, onPage }: PdfPagesProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [zoom, setZoom] = useState(1);
  const words = t().documents;
  const opening = useMemo(async () => {
    const [{ openPages }, bytes] = await Promise.all([import('../../documents/pdf/draw-page.ts'), documents.bytes(id)]);
    return openPages(bytes, pdfAssets());
  }, [id]);
  useEffect(() => () => void opening.then((pages) => pages.close()).catch(() => undefined), [opening]);

  const { value: drawn, problem } = useLoaded(async () => {
    const { current } = canvas;
    const pages = await opening;
    const shown = Math.min(page, pages.count);
    if (current) await pages.draw(shown, current, Math.max(LEAST_PIXELS, current.clientWidth * devicePixelRatio));
    return { shown, count: pages.count };
  }, [opening, page, zoom]);

  const count = drawn?.count ?? page;
  function go(input: HTMLInputElement): void {
    const to = Math.min(count, Math.max(1, Number.parseInt(input.value, 10) || page));
    input.value = String(to);
    onPage(to);
  }

  return (
    <>
      <div class="row page-turner">
        <Button hint={words.previousPage} isDisabled={page <= 1} onClick={() => onPage(page - 1)} icon="previous" />
        <input
          type="text"
          inputMode="numeric"
          aria-label={words.page}
          value={page}
          onChange={(event) => go(event.currentTarget)}
        />
        <span class="muted">{drawn && `/ ${count}`}</span>
        <Button hint={words.nextPage} isDisabled={page >= count} onClick={() => onPage(page + 1)} icon="next" />
        <span class="grow" />
        <Button hint={t().studio.zoomOut} isDisabled={zoom <= 1} onClick={() => setZoom(zoom - 1)} icon="minus" />
        <Button hint={t().studio.zoomIn} isDisabled={zoom >= MOST_ZOOM} onClick={() => setZoom(zoom + 1)} icon="plus" />
      </div>
      {problem && <ProblemNote problem={problem} />}
      {!drawn && !problem && <p class="muted">{t().loading}</p>}
      <div class="sideways pdf-page" data-page={drawn?.shown}>
        <canvas ref={canvas} role="img" aria-label={words.pageOf(page)} style={{ width: `${zoom * 100}%` }} />
      </div>
    </>
  );
}
