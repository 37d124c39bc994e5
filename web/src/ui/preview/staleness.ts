import type { Turn } from '../../agent/turn.ts';
import type { DocumentInfo } from '../../bridge/model.ts';

/** The host refuses a stale ticket anyway; this tells the user first. */
export function isStale(turn: Turn, document: DocumentInfo | null | undefined): boolean {
  return turn.document !== document?.token || turn.revision !== document.revision;
}
