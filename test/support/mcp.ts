// `lintel mcp` as a client meets it: the SDK's own client, over real stdio. It runs dist/cli: `npm run build -- cli`.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { getDefaultEnvironment, StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { BUILT_LINTEL } from './command.ts';

// biome-ignore lint/suspicious/noExplicitAny: a test reads a reply as a client does, with no schema.
export type Said = Record<string, any>;

export interface TestGateway {
  client: Client;
  pid: number;
  /** The reply's JSON. A failure rejects, with that JSON as its message. */
  call(tool: string, args?: object, options?: RequestOptions): Promise<Said>;
  /** The JSON of a reply that has `isError`: its `code`, `message`, `next` and so on. A success rejects. */
  refused(tool: string, args?: object, options?: RequestOptions): Promise<Said>;
  stop(): Promise<void>;
}

export interface GatewayOptions {
  flags?: string[];
  /** What the client calls itself. */
  name?: string;
  env?: Record<string, string>;
}

/** Starts a gateway that finds the hosts of this data folder. The caller stops it. */
export async function startGateway(
  { dataFolder }: { dataFolder: string },
  { flags = [], name = 'Test client', env }: GatewayOptions = {},
): Promise<TestGateway> {
  const [command, ...args] = [...BUILT_LINTEL, 'mcp', '--data', dataFolder, ...flags] as [string, ...string[]];
  const transport = new StdioClientTransport({ command, args, env: { ...getDefaultEnvironment(), ...env } });
  const client = new Client({ name, version: '1' });
  await client.connect(transport);

  const expecting =
    (isError: boolean) =>
    async (tool: string, given: object = {}, options?: RequestOptions) => {
      const reply = (await client.callTool(
        { name: tool, arguments: { ...given } },
        undefined,
        options,
      )) as CallToolResult;
      const text = reply.content.find((part) => part.type === 'text')?.text ?? '';
      if (Boolean(reply.isError) !== isError) throw new Error(text);
      return JSON.parse(text) as Said;
    };
  return {
    client,
    pid: transport.pid as number,
    call: expecting(false),
    refused: expecting(true),
    stop: () => client.close(),
  };
}
