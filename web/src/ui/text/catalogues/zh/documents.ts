import type { WholeText } from '../en/later.ts';

export const documents: WholeText['documents'] = {};

export const documentsFromHost: WholeText['host'] = {};
