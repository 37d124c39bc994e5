import type { WholeText } from '../en/later.ts';

export const builds: WholeText['builds'] = {};

export const buildsFromHost: WholeText['host'] = {};
