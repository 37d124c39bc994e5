import type { ShelvedDocument } from './documents.ts';
import { compareEditions } from './metadata/editions.ts';

export interface Rivals {
  older: ShelvedDocument;
  newer: ShelvedDocument;
  /** False if their dates do not say which is which. They are then in the order of their import. */
  isDated: boolean;
}

/** Editions of one code that are both in force, and that the user has not chosen to keep so. Each older one is given once. */
export function rivalEditions(documents: ShelvedDocument[]): Rivals[] {
  const inForce = documents.filter(({ metadata }) => metadata.status === 'in-force');
  return inForce.flatMap((older, index) => {
    const rivals = inForce.flatMap((newer, other): Rivals[] => {
      const order = compareEditions(newer.metadata, older.metadata);
      const isRival = order === 'newer' || (order === 'undated' && other > index);
      return isRival ? [{ older, newer, isDated: order === 'newer' }] : [];
    });
    const newest = rivals.find(({ newer }) =>
      rivals.every((other) => compareEditions(other.newer.metadata, newer.metadata) !== 'newer'),
    );
    return newest && newest.newer.id !== older.metadata.keptBeside ? [newest] : [];
  });
}
