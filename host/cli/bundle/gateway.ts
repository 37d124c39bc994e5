// The MCP gateway as a folder that needs only Node, and as the same folder zipped for Claude Desktop.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { version } from '../../../package.json';
import { built, packageFolder } from '../folders.ts';
import { MANIFEST } from '../mcp/setup/extension.ts';
import type { Files } from './checksums.ts';

/** What the build says of the gateway's share of dist/cli. */
export interface GatewayParts {
  files: string[];
  notices: string;
}
export const GATEWAY_PARTS = 'gateway.json';

const json = (value: object): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

/** Laid out as the package is, so that the gateway finds the shipped tools and skills with no Revit running. */
export function gatewayFiles(): Files {
  const { files, notices }: GatewayParts = JSON.parse(readFileSync(join(built.cli, GATEWAY_PARTS), 'utf8'));
  const inEach = (folder: string, file: string): string[] =>
    readdirSync(join(packageFolder, folder), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${folder}/${name}/${file}`);
  const paths = [
    ...files.map((file) => `dist/cli/${file}`),
    ...inEach('dist/tools', 'tool.json'),
    ...inEach('dist/skills', 'SKILL.md'),
    'LICENSE',
  ];
  return {
    'manifest.json': json(MANIFEST),
    'package.json': json({ name: 'lintel-mcp', version, private: true, type: 'module' }),
    'NOTICES.md': Buffer.from(notices),
    ...Object.fromEntries(paths.map((path) => [path, readFileSync(join(packageFolder, path))])),
  };
}

export function extensionOf(gateway: Files): Uint8Array {
  return zipSync(gateway, { level: 3 });
}
