import type { WholeText } from '../en/later.ts';

export const minutes: WholeText['minutes'] = {};
