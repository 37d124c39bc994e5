import type { WholeText } from '../en/later.ts';

export const drawings: WholeText['drawings'] = {};
