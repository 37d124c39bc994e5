// Where a tool from elsewhere lies, and why one cannot be read.
import type { ToolLink } from '../../bridge/sharing.ts';
import type { PeerToolError } from '../peers/refusal.ts';

export interface Source extends Pick<ToolLink, 'place' | 'path'> {
  kind: 'team' | 'file';
}

export type Cause =
  | { is: 'empty' | 'large' | 'damaged' | 'noTool' | 'outside' | 'long' }
  | { is: 'blank' | 'twice' | 'encoding'; file: string }
  /** In English, from the host or the YAML's reader. */
  | { is: 'said'; text: string }
  | { is: 'peer'; error: PeerToolError };

export interface Unreadable {
  source: Source;
  cause: Cause;
}

/** The name by which other tools there call the one in this folder. It is empty if the folder's has no Latin letter or digit. */
export function nameAt(path: string): string {
  const folder = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  return folder.replace(/[^a-z0-9_]+/g, '_').replace(/^_+|_+$/g, '');
}

/** A file that is one tool needs no path. */
export function whereIs({ place, path }: Source): string {
  return path === '.' || path === place.replace(/\.ya?ml(\.txt)?$/i, '') ? place : `${place} › ${path}`;
}
