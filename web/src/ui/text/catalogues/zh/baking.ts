import type { WholeText } from '../en/later.ts';

export const baking: WholeText['baking'] = {};

export const bakingFromHost: WholeText['host'] = {};
