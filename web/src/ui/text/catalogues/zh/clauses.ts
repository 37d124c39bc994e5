import type { WholeText } from '../en/later.ts';

export const clauses: WholeText['clauses'] = {};
