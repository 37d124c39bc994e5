// A description as far as it has been shared out among its body and its features.
import { figuresOf, type Item } from './figures.ts';
import type { FeatureKind, Role } from './lexicon.ts';

export interface Thing {
  kind: FeatureKind | 'body';
  /** Its place in the description, which keys its questions. The body's is 0. */
  number: number;
  items: Item[];
}

export interface Sharing {
  /** Without the small words. */
  items: Item[];
  /** Folded. */
  text: string;
  isRound: boolean;
  body: Thing;
  features: Thing[];
  /** How many features there have been, counting those that were taken back. */
  made: number;
  /** What was last spoken of, and the last feature. "Centred on the plate" leaves both as they were. */
  subject: Thing;
  feature?: Thing;
  /** They wait for the next feature. */
  held: Item[];
}

export const has = ({ items }: Pick<Thing, 'items'>, ...roles: (Role | undefined)[]): boolean =>
  figuresOf(items, ...roles).length > 0;
export const speaksOf = (phrase: Item[], thing?: Thing): boolean => phrase.some((item) => thing?.items.includes(item));
