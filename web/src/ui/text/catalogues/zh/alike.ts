import type { WholeText } from '../en/later.ts';

export const alike: WholeText['alike'] = {};

export const alikeFromHost: WholeText['host'] = {};
