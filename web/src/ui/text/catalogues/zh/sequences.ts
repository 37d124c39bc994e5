import type { WholeText } from '../en/later.ts';

export const sequences: WholeText['sequences'] = {};

export const sequencesFromHost: WholeText['host'] = {};
