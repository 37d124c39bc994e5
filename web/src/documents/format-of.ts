import { Unreadable } from './blocks.ts';
import type { Format } from './documents.ts';

const BY_ENDING = new Map<string, Format>([
  ['pdf', 'pdf'],
  ['docx', 'word'],
  ['docm', 'word'],
  ['doc', 'word'],
  ['md', 'markdown'],
  ['markdown', 'markdown'],
  ['txt', 'text'],
  ['dxf', 'dxf'],
]);

/** For a file chooser. A DWG is among them so that whoever has one is told what to do. */
export const ENDINGS = [...BY_ENDING.keys(), 'dwg'].map((ending) => `.${ending}`);

/** By its first bytes where they are decisive, since files get renamed, and else by its name. */
export function formatOf(name: string, bytes: Uint8Array): Format {
  if (bytes.length === 0) throw new Unreadable('empty', 'The file has no bytes.');
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const ending = /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  if (start.startsWith('%PDF-')) return 'pdf';
  if (/^AC10\d\d\0/.test(start) || ending === 'dwg') throw new Unreadable('dwg', 'The file is a DWG.');
  const format = BY_ENDING.get(ending);
  if (!format) throw new Unreadable('unknown-kind', 'The file is not a PDF, Word, Markdown, text or DXF file.');
  return format;
}
