// The legacy build runs under Node, and in a WebView2 that a company keeps some versions behind.
import { getDocument, type PDFDocumentProxy, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { Unreadable } from '../blocks.ts';

export interface OpenPdf {
  document: PDFDocumentProxy;
  close(): Promise<void>;
}

/**
 * `assets` is the address, or under Node the path, of the folder that holds pdf.js's `cmaps`, `standard_fonts` and
 * `wasm`, with its last slash. Without the cmaps, Chinese in a font that is not embedded comes out empty.
 */
export async function openPdf(bytes: Uint8Array, assets: string, use: 'text' | 'drawing'): Promise<OpenPdf> {
  if (bytes.length === 0) throw new Unreadable('empty', 'The file is empty.');
  const thread =
    typeof Worker === 'undefined'
      ? undefined
      : new Worker(new URL('./pdfjs.worker.ts', import.meta.url), { type: 'module' });
  // pdf.js would wait for ever for a worker that did not load.
  const stopped = new Promise<never>((_, reject) =>
    thread?.addEventListener('error', () => reject(new Error('The PDF reader did not start.'))),
  );
  const worker = thread && PDFWorker.create({ port: thread, verbosity: 0 });
  const task = getDocument({
    // pdf.js takes the buffer away from its caller.
    data: new Uint8Array(bytes),
    worker,
    cMapUrl: `${assets}cmaps/`,
    standardFontDataUrl: `${assets}standard_fonts/`,
    wasmUrl: `${assets}wasm/`,
    useWorkerFetch: thread !== undefined,
    isEvalSupported: false,
    // Glyphs are drawn as paths, so the page's policy need allow no fonts.
    disableFontFace: true,
    useSystemFonts: false,
    // Pictures hold no text, and decoding them would take most of the time.
    maxImageSize: use === 'text' ? 1 : -1,
    verbosity: 0,
  });
  const close = async (): Promise<void> => {
    await Promise.race([task.destroy(), stopped]).catch(() => undefined);
    worker?.destroy();
    thread?.terminate();
  };
  const opened = task.promise.catch((error: Error) => {
    throw error.name === 'PasswordException'
      ? new Unreadable('locked', 'The PDF needs a password to open.')
      : new Unreadable('broken', `The PDF is damaged: ${error.message}`);
  });
  try {
    return { document: await Promise.race([opened, stopped]), close };
  } catch (error) {
    await close();
    throw error;
  }
}
