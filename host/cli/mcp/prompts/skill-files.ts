import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { allPages } from '../../../../web/src/bridge/host.ts';
import type { SkillFile } from '../../../../web/src/bridge/skills.ts';
import { built } from '../../folders.ts';
import { pathsIn } from '../extras/search/installed.ts';
import { optionalRevit } from '../extras/search/optional-revit.ts';
import type { Call } from '../gateway-tool.ts';

/** Those that are on. Only a host knows the user's, the team's and the project's, so without one they are Lintel's own. */
export async function skillFiles(call: Call): Promise<SkillFile[]> {
  const host = (await optionalRevit(call))?.host;
  const listed = host && (await allPages((offset) => host.call('skills.list', { offset })).catch(() => undefined));
  return listed?.filter(({ isOff }) => !isOff) ?? shipped();
}

function shipped(): SkillFile[] {
  return pathsIn(built.skills).flatMap((folder) => {
    const path = join(folder, 'SKILL.md');
    if (!existsSync(path)) return [];
    const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
    return { name: basename(folder), path, origin: 'shipped', text, fault: null, isOff: false, hides: [], checks: [] };
  });
}
