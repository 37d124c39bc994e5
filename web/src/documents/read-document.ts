import type { Contents, Reading } from './blocks.ts';
import { cutIntoPassages } from './clauses/cut.ts';
import type { Format, Parsed } from './documents.ts';
import type { Metadata } from './metadata/metadata.ts';
import { proposeMetadata } from './metadata/propose.ts';

export interface Original {
  file: string;
  format: Format;
  bytes: Uint8Array;
}

export interface Read {
  parsed: Parsed;
  /** As proposed. */
  metadata: Metadata;
}

export async function readDocument(original: Original, reading: Reading, pdfAssets: string): Promise<Read> {
  if (original.format === 'dxf') {
    const drawing = (await import('./drawings/read-drawing.ts')).readDrawing(original.bytes, reading);
    const parsed = { contents: { blocks: [], about: {} }, passages: [], tables: [], drawing };
    return { parsed, metadata: proposeMetadata(original.file) };
  }
  const contents = await contentsOf(original, reading, pdfAssets);
  return { parsed: { contents, ...cutIntoPassages(contents) }, metadata: proposeMetadata(original.file, contents) };
}

/** Each reader is large, and a worker needs only one. */
async function contentsOf({ format, bytes }: Original, reading: Reading, pdfAssets: string): Promise<Contents> {
  if (format === 'word') return (await import('./word/read-word.ts')).readWord(bytes, reading);
  if (format === 'pdf') return (await import('./pdf/read-pdf.ts')).readPdf(bytes, reading, pdfAssets);
  const { readMarkdown, readPlainText } = await import('./text/read-text.ts');
  return format === 'markdown' ? readMarkdown(bytes) : readPlainText(bytes);
}
