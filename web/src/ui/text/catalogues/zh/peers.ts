import type { WholeText } from '../en/later.ts';

export const peers: WholeText['peers'] = {};

export const peersFromHost: WholeText['host'] = {};
