import type { ReadonlySignal } from '@preact/signals';
import type { Filters, Found, Source } from './quote.ts';

export interface Answers {
  /** The documents that may be cited. */
  readonly inForce: ReadonlySignal<Source[]>;
  /** Waits for the index. `unsearched` names the files that could not be read again, so their silence is no answer. */
  find(question: string, filters?: Filters): Promise<Found & { unsearched: string[] }>;
  /** Resolves once every document in force is indexed. */
  settled(): Promise<void>;
}
