import { signal } from '@preact/signals';

/** Where a document opens. */
export interface Opened {
  id: string;
  /** An index into its parsed passages. */
  passage?: number;
  /** An index into its parsed tables, and one into that table's rows. */
  table?: number;
  row?: number;
  /** Where neither is known: a clause's number, or a page counted from 1. */
  clause?: string;
  page?: number;
}

/** What Library shows. It outlives the tab, as the API's question does. */
export const place = signal<{ is: 'documents'; opened?: Opened } | { is: 'api' } | { is: 'skills'; name?: string }>({
  is: 'documents',
});
