// The Claude Desktop extension's manifest, and the way from its options to the gateway's flags.
import { license, version } from '../../../../package.json';

export const ENTRY = 'dist/cli/gateway.js';

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: Claude Desktop fills them in.
export const MANIFEST = {
  manifest_version: '0.3',
  name: 'lintel',
  display_name: 'Lintel for Revit',
  version,
  description: 'Reads and changes the open Revit model through Lintel. Each change is previewed, and is one undo step.',
  long_description: 'Needs the Lintel add-in on this computer, with MCP switched on from its tab in Revit.',
  author: { name: 'Lintel' },
  license,
  server: {
    type: 'node',
    entry_point: ENTRY,
    mcp_config: {
      command: 'node',
      args: [`\${__dirname}/${ENTRY}`],
      env: {
        LINTEL_MCP_READ_ONLY: '${user_config.read_only}',
        LINTEL_MCP_CODE: '${user_config.code}',
        LINTEL_MCP_TOOLSETS: '${user_config.toolsets}',
      },
    },
  },
  tools_generated: true,
  prompts_generated: true,
  compatibility: { runtimes: { node: '>=20.19.0' } },
  user_config: {
    read_only: { type: 'boolean', title: 'Read-only', description: 'Hide and refuse all that writes.', default: false },
    code: { type: 'boolean', title: 'Allow C#', description: 'Let Claude run and save C# code.', default: true },
    toolsets: {
      type: 'string',
      title: 'Tool sets',
      description: 'The sets to list, such as query,views; or all. Left empty, the usual tools are listed.',
      default: '',
    },
  },
};
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: Claude Desktop fills them in.

/** A manifest cannot leave an argument out, so its options come as variables. One that was not filled in forbids. */
export function extensionFlags(environment: NodeJS.ProcessEnv): string[] {
  const { LINTEL_MCP_READ_ONLY: readOnly, LINTEL_MCP_CODE: code, LINTEL_MCP_TOOLSETS: sets } = environment;
  return [
    ...(readOnly === undefined || readOnly === 'false' ? [] : ['--read-only']),
    ...(code === undefined || code === 'true' ? [] : ['--no-code']),
    ...(sets?.trim() && !sets.includes('${') ? ['--toolsets', sets] : []),
  ];
}
