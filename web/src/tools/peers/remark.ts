import type { Localized } from '../../words/localized.ts';

/** What a tool chooses: a level, a view, a type (of a category, if that is known) or any other element. */
export interface Chosen {
  thing: 'level' | 'view' | 'type' | 'element';
  category?: string;
}

/** What whoever approves an imported tool should know of it. */
export type Remark =
  | ({ kind: 'first' | 'fallback' } & Chosen)
  | { kind: 'lowestLevel' | 'highestLevel' | 'defaultType' | 'unchecked' }
  | { kind: 'fixedNames' | 'fixedSizes' | 'unused' | 'needs'; items: string[] }
  | { kind: 'asked'; items: { title: Localized; value: string }[] };
