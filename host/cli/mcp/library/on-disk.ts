// The tools as the host would list them, for when none is running.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Tool, ToolFile } from '../../../../web/src/bridge/tool.ts';
import { built } from '../../folders.ts';

const usersFile = (dataFolder: string, name: string): string => join(dataFolder, 'tools', name, 'tool.json');

/** The user's version of a name stands in place of the shipped one. */
export function toolsOnDisk(dataFolder: string): Tool[] {
  const all = [...toolsIn(built.tools, 'built-in'), ...toolsIn(join(dataFolder, 'tools'), 'user')];
  return [...new Map(all.map((tool) => [tool.name, tool])).values()];
}

export function savedAt(dataFolder: string, { name }: Tool): number {
  return orNothing(() => statSync(usersFile(dataFolder, name)).mtimeMs) ?? 0;
}

function toolsIn(folder: string, origin: Tool['origin']): Tool[] {
  return (orNothing(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const tool = orNothing(() => {
      const bytes = readFileSync(join(folder, name, 'tool.json'));
      const file = ToolFile.parse(JSON.parse(new TextDecoder().decode(bytes)));
      return { ...file, origin, hash: createHash('sha256').update(bytes).digest('hex') };
    });
    return tool?.name === name ? [tool] : [];
  });
}

/** A missing or damaged file hides no other. The pane's Tools tab reports it. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
