// The files that the user has chosen, and what came of each. They go on while another tab is shown.
import { signal } from '@preact/signals';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import { type Cause, Unreadable } from '../../documents/blocks.ts';
import type { Documents, ShelvedDocument } from '../../documents/documents.ts';

export type Stage =
  | { is: 'waiting' }
  | { is: 'reading'; done?: number; total?: number }
  | { is: 'known'; document: ShelvedDocument }
  | { is: 'partly-read'; unread: number[] }
  | { is: 'unreadable'; cause: Cause; detail: string }
  | { is: 'failed'; problem: Problem };

export interface Import {
  file: string;
  stage: Stage;
  cancelling: AbortController;
}

/** One that has simply worked leaves the list, since its document is then in Library's. */
export const imports = signal<Import[]>([]);

let latest = Promise.resolve();

export function importFiles(documents: Documents, files: File[]): void {
  for (const file of files) {
    const cancelling = new AbortController();
    imports.value = [...imports.value, { file: file.name, stage: { is: 'waiting' }, cancelling }];
    latest = latest.then(() => importFile(documents, file, cancelling));
  }
}

/** Cancels it, or puts away what came of it. */
export function dismiss(cancelling: AbortController): void {
  cancelling.abort();
  imports.value = imports.value.filter((each) => each.cancelling !== cancelling);
}

async function importFile(documents: Documents, file: File, cancelling: AbortController): Promise<void> {
  if (cancelling.signal.aborted) return;
  const show = (stage: Stage): void => {
    imports.value = imports.value.map((each) => (each.cancelling === cancelling ? { ...each, stage } : each));
  };
  try {
    show({ is: 'reading' });
    const onProgress = (done: number, total: number): void => show({ is: 'reading', done, total });
    const { document, isNew } = await documents.import(file, { signal: cancelling.signal, onProgress });
    if (!isNew) return show({ is: 'known', document });
    const { unread } = (await documents.parsed(document.id)).contents;
    if (unread?.length) show({ is: 'partly-read', unread });
    else dismiss(cancelling);
  } catch (error) {
    if (error instanceof Unreadable) show({ is: 'unreadable', cause: error.reason, detail: error.message });
    else show({ is: 'failed', problem: asProblem(error) });
  }
}
