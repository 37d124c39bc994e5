import type { RenderTask } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { openPdf } from './open-pdf.ts';

export interface Pages {
  count: number;
  /** Sizes the canvas to `width` device pixels and draws the page, counted from 1. It ends any drawing under way. */
  draw(page: number, canvas: HTMLCanvasElement, width: number): Promise<void>;
  close(): Promise<void>;
}

const LONGEST_SIDE = 8192;

export async function openPages(bytes: Uint8Array, assets: string): Promise<Pages> {
  const { document, close } = await openPdf(bytes, assets, 'drawing');
  let drawing: RenderTask | undefined;
  let latest = 0;
  return {
    count: document.numPages,
    close,
    async draw(number, canvas, width) {
      const turn = ++latest;
      const page = await document.getPage(number);
      if (turn !== latest) return;
      drawing?.cancel();
      const whole = page.getViewport({ scale: 1 });
      const scale = Math.min(width / whole.width, LONGEST_SIDE / Math.max(whole.width, whole.height));
      const viewport = page.getViewport({ scale });
      canvas.width = Math.round(viewport.width);
      canvas.height = Math.round(viewport.height);
      drawing = page.render({ canvas, viewport });
      await drawing.promise.catch((error: Error) => {
        if (error.name !== 'RenderingCancelledException') throw error;
      });
    },
  };
}
