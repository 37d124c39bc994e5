import type { WholeText } from '../en/later.ts';

export const mcp: WholeText['mcp'] = {};

export const mcpFromHost: WholeText['host'] = {};
