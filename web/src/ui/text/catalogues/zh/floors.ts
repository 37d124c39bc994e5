import type { WholeText } from '../en/later.ts';

export const floors: WholeText['floors'] = {};

export const floorsFromHost: WholeText['host'] = {};
