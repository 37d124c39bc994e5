import type { WholeText } from '../en/later.ts';

export const policy: WholeText['policy'] = {};

export const policyFromHost: WholeText['host'] = {};
