import type { Filter } from '../../bridge/element-set.ts';
import type { Draft } from '../draft.ts';
import type { Tag } from '../tag.ts';

/** One condition that elements must meet, and the tags that said it. */
export interface Condition {
  first: Tag;
  last: Tag;
  /** Absent while a question about it is open. */
  filter?: Filter;
  /** Conditions of one family exclude each other, so "and" between them means either: Level 1 and Level 2. */
  family?: string;
}

export function anyOf(filters: Filter[]): Filter {
  return filters.length === 1 && filters[0] ? filters[0] : { or: filters };
}

export function allOf(filters: Filter[]): Filter {
  return filters.length === 1 && filters[0] ? filters[0] : { and: filters };
}

/** Accounts for the tags as one condition. */
export function claim(draft: Draft, tags: (Tag | undefined)[], filter?: Filter, family?: string): Condition {
  const said = tags.filter((tag) => tag !== undefined).sort((a, b) => a.start - b.start);
  draft.sentence.take(...said);
  return { first: said[0] as Tag, last: said.at(-1) as Tag, filter, family };
}
