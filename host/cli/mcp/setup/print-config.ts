// `lintel mcp --print-config CLIENT`.
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';

const CLIENTS: Record<string, { key: string; type?: string; place: string }> = {
  'claude-code': { key: 'mcpServers', type: 'stdio', place: ".mcp.json in your project's folder" },
  'claude-desktop': { key: 'mcpServers', place: 'claude_desktop_config.json (Settings > Developer > Edit Config)' },
  cursor: { key: 'mcpServers', type: 'stdio', place: '.cursor/mcp.json in your home folder, or in your project' },
  vscode: { key: 'servers', type: 'stdio', place: '.vscode/mcp.json, or the file of "MCP: Open User Configuration"' },
};
/** A client does not pass on the shell's environment. */
const FOLDERS = ['LINTEL_DATA_DIR', 'LINTEL_CACHE_DIR', 'XDG_DATA_HOME', 'XDG_CACHE_HOME'];

/** The command as it was typed, for another folder and with no shell. Only the JSON goes to standard output. */
export function printConfig(client: string): void {
  if (!Object.hasOwn(CLIENTS, client)) {
    throw new Error(`There is no set-up for "${client}". Choose ${Object.keys(CLIENTS).join(', ')}.`);
  }
  const { key, type, place } = CLIENTS[client] as (typeof CLIENTS)[string];
  const [, script = '', ...typed] = process.argv;
  const words = typed.flatMap((word) => /^(--[\w-]+)=(.*)$/s.exec(word)?.slice(1) ?? word);
  const flags = words.flatMap((word, at) => {
    if (word === '--print-config' || words[at - 1] === '--print-config') return [];
    return words[at - 1] === '--data' ? resolve(word) : word;
  });
  const folders = FOLDERS.flatMap((name) => (process.env[name] ? [[name, resolve(process.env[name])]] : []));
  const env = folders.length > 0 ? Object.fromEntries(folders) : undefined;
  const lintel = { type, command: process.execPath, args: [realpathSync(script), ...flags], env };
  console.log(JSON.stringify({ [key]: { lintel } }, null, 2));
  console.error(`Add this to ${place}, beside any servers that are there.`);
}
