import { fileURLToPath } from 'node:url';
import type { Contents } from '../blocks.ts';
import { type Mark, pdfOf } from './pdf.fixture.ts';
import { readPdf } from './read-pdf.ts';

export const ASSETS = fileURLToPath(new URL('../../../../node_modules/pdfjs-dist/', import.meta.url));
export const read = (...pages: Mark[][]): Promise<Contents> => readPdf(pdfOf(pages), {}, ASSETS);
