import type { WholeText } from '../en/later.ts';

export const sharing: WholeText['sharing'] = {};

export const sharingFromHost: WholeText['host'] = {};
