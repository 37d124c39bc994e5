import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { version } from '../../../package.json';
import type { McpFlags } from './options.ts';

export async function serve(_flags: McpFlags): Promise<void> {
  await new Server({ name: 'lintel', version }).connect(new StdioServerTransport());
}
