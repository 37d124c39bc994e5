import type { WholeText } from '../en/later.ts';

export const solids: WholeText['solids'] = {};

export const solidsFromHost: WholeText['host'] = {};
