import { type Reading, Unreadable } from './blocks.ts';
import type { Format, Parsed } from './documents.ts';
import type { Metadata } from './metadata/metadata.ts';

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

export function readDocument({ format }: Original, _reading: Reading, _pdfAssets: string): Promise<Read> {
  return Promise.reject(new Unreadable('unknown-kind', `There is no reader of ${format} files.`));
}
