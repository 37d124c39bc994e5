import type { ReadonlySignal } from '@preact/signals';
import type { Contents, Reading } from './blocks.ts';
import type { Passages } from './clauses/passages.ts';
import type { Drawing } from './drawings/drawing.ts';
import type { Metadata } from './metadata/metadata.ts';

export const FORMATS = ['pdf', 'word', 'markdown', 'text', 'dxf'] as const;
export type Format = (typeof FORMATS)[number];

export const STATUSES = ['in-force', 'superseded'] as const;

export interface Details extends Metadata {
  /** A superseded document is kept, and never cited. */
  status: (typeof STATUSES)[number];
  /** The id of another edition, beside which the user chose to keep this one in force. */
  keptBeside?: string;
}

export interface ShelvedDocument {
  /** From its bytes, so the same file always has the same id. It is safe as a file's name. */
  id: string;
  /** The file's name when it was imported. */
  file: string;
  /** The office's folder that holds it. Without one, the user imported it. */
  folder?: string;
  format: Format;
  bytes: number;
  pages?: number;
  /** In UTC, as ISO 8601. */
  imported: string;
  metadata: Details;
}

export interface Parsed extends Passages {
  contents: Contents;
  drawing?: Drawing;
}

export interface Imported {
  document: ShelvedDocument;
  /** False if the same bytes were there already, under whatever name. */
  isNew: boolean;
}

export interface Documents {
  /** Oldest first, the superseded too. Empty until the first `refresh`, which the service starts itself. */
  readonly all: ReadonlySignal<ShelvedDocument[]>;
  /** Those whose record cannot be read. They are never cited, and importing the file again mends them. */
  readonly broken: ReadonlySignal<{ id: string; message: string }[]>;
  /** The office's folders that could not be read whole. */
  readonly folderFaults: ReadonlySignal<{ folder: string; message: string }[]>;
  /** Reads the list again, since another Revit may have changed it. `all` changes only if the list has. */
  refresh(): Promise<ShelvedDocument[]>;
  /** Rejects with `Unreadable`, or with the signal's reason, and then has kept nothing. */
  import(file: File, reading?: Reading): Promise<Imported>;
  edit(id: string, changes: Partial<Details>): Promise<void>;
  remove(id: string): Promise<void>;
  /** From the cache, or else read again from the original. A drawing has no blocks or passages. */
  parsed(id: string): Promise<Parsed>;
  bytes(id: string): Promise<Uint8Array<ArrayBuffer>>;
}
