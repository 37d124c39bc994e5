import { PDFDateString, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Contents, type Reading, Unreadable } from '../blocks.ts';
import { blocksOf } from './contents.ts';
import type { Marks } from './layout.ts';
import { openPdf } from './open-pdf.ts';
import { pageMarks } from './page-marks.ts';

export const MOST_PAGES = 3000;
const LONGEST_TURN_MS = 50;

/** `assets` is as for `openPdf`. Progress is in pages. */
export async function readPdf(bytes: Uint8Array, { signal, onProgress }: Reading, assets: string): Promise<Contents> {
  signal?.throwIfAborted();
  let since = performance.now();
  // A worker hears of a cancel only between tasks.
  const pause = async (): Promise<void> => {
    if (performance.now() - since > LONGEST_TURN_MS) {
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
    signal?.throwIfAborted();
  };
  const { document, close } = await openPdf(bytes, assets, 'text');
  try {
    const count = document.numPages;
    if (count > MOST_PAGES)
      throw new Unreadable('too-large', `The PDF has ${count} pages, and the most is ${MOST_PAGES}.`);
    const pages: Marks[] = [];
    let damage: Error | undefined;
    for (let number = 1; number <= count; number++) {
      await pause();
      try {
        const page = await document.getPage(number);
        pages.push(legible(await pageMarks(page)));
        page.cleanup();
      } catch (error) {
        damage = error as Error;
        pages.push({ width: 0, height: 0, runs: [], rules: [], fills: [], art: [], hasUnread: true });
      }
      onProgress?.(number, count);
    }
    // A scanned page may have a stamp or a page number, and lettering may have been turned into outlines.
    const bare = pages.flatMap((page, at) =>
      page.runs.length < 40 && (page.hasUnread || page.art.length > 100) ? [at + 1] : [],
    );
    const isBlank = pages.every(
      (page) => !page.hasUnread && page.art.length + page.fills.length + page.rules.length === 0,
    );
    const { blocks, furniture } = await blocksOf(pages, pause);
    const read = new Set(blocks.flatMap((block) => (block.kind === 'table' && block.rowPages) || block.page));
    const unread = bare.filter((page) => !read.has(page));
    if (blocks.length === 0 && isBlank)
      throw new Unreadable('empty', 'The PDF has nothing on its pages, or is so damaged that they look blank.');
    if (blocks.length === 0)
      throw damage
        ? new Unreadable('broken', `The PDF is damaged: ${damage.message}`)
        : new Unreadable('scan', 'The PDF has no text that can be read, as with a scan that has not been through OCR.');
    return {
      blocks,
      pages: count,
      about: { ...(await propertiesOf(document)), furniture },
      ...(unread.length > 0 && { unread }),
    };
  } finally {
    await close();
  }
}

/** A font that does not say which characters its glyphs are gives no text worth keeping. */
function legible(page: Marks): Marks {
  const text = page.runs.map((run) => run.text).join('');
  return text.replaceAll('\ufffd', '').length < 0.7 * text.length ? { ...page, runs: [], hasUnread: true } : page;
}

async function propertiesOf(document: PDFDocumentProxy): Promise<Contents['about']> {
  const info: Record<string, unknown> = { ...(await document.getMetadata().catch(() => undefined))?.info };
  const text = (key: string): string | undefined => (typeof info[key] === 'string' && info[key].trim()) || undefined;
  const date = PDFDateString.toDateObject(text('CreationDate') ?? '');
  // A browser gives an untitled page's address as its title.
  const title = /^(?:about:|\w+:\/\/)/.test(text('Title') ?? '') ? undefined : text('Title');
  return { title, author: text('Author'), date: date?.toISOString().slice(0, 10) };
}
