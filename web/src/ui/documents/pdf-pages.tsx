import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Documents } from '../../documents/documents.ts';
import { pdfAssets } from '../../documents/read-in-worker.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { t } from '../text/later-text.ts';

const MOST_ZOOM = 3;
/** Small print reads better drawn at twice its size, but the browser shrinks a canvas badly by more than that. */
const LEAST_DENSITY = 2;

interface PdfPagesProps {
  documents: Documents;
  id: string;
  page: number;
  onPage(page: number): void;
}

export function PdfPages({ documents, id, page, onPage }: PdfPagesProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [zoom, setZoom] = useState(1);
  const [width, setWidth] = useState(0);
  const words = t().documents;
  const opening = useMemo(async () => {
    const [{ openPages }, bytes] = await Promise.all([import('../../documents/pdf/draw-page.ts'), documents.bytes(id)]);
    return openPages(bytes, pdfAssets());
  }, [id]);
  useEffect(() => () => void opening.then((pages) => pages.close()).catch(() => undefined), [opening]);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  const { value: drawn, problem } = useLoaded(async () => {
    const { current } = canvas;
    const pages = await opening;
    const shown = Math.min(page, pages.count);
    if (!current || width === 0) return undefined;
    await pages.draw(shown, current, width * Math.max(LEAST_DENSITY, devicePixelRatio));
    return { shown, count: pages.count };
  }, [opening, page, width]);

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
