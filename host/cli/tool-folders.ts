import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { ToolName } from '../../web/src/bridge/tool.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { readFolder } from '../../web/src/tools/folder-files.ts';
import { compileToolTests, type ToolTest } from '../../web/src/tools/tool-tests.ts';
import { causeOf, readUsersFile } from './read-file.ts';

/** A library's folder holds sets, and a set holds tools. */
const DEEPEST_TOOL = 2;

export interface ReadTool {
  name: string;
  /** The text of its tool.json. */
  text: string;
  tests: ToolTest[];
}

/** Each path is a tool's folder, a set of them, or a folder of sets. */
export async function findToolFolders(paths: string[]): Promise<string[]> {
  const all = new Set<string>();
  for (const path of paths) {
    const found = await toolsIn(resolve(path), DEEPEST_TOOL);
    if (found.length === 0)
      throw new Error(`There is no tool.yaml in ${path}, nor in the two levels of folders below it.`);
    for (const folder of found) all.add(folder);
  }
  return [...all];
}

async function toolsIn(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    throw new Error(`Cannot read the folder ${folder}: ${causeOf(error)}.`);
  });
  // A script alone counts too, so that a misnamed tool.yaml is reported and not passed over.
  if (entries.some(({ name }) => ['tool.yaml', 'script.cs', 'steps.yaml'].includes(name))) return [folder];
  const below = entries.filter((entry) => depth > 0 && entry.isDirectory() && !entry.name.startsWith('.'));
  return (await Promise.all(below.map(({ name }) => toolsIn(join(folder, name), depth - 1)))).flat().sort();
}

export async function readToolFolder(folder: string): Promise<ReadTool> {
  const name = basename(folder);
  // A tool that is still being written may lie anywhere, and its set plays no part in its tests.
  const set = ToolName.catch('user').parse(basename(dirname(folder)));
  const read = (path: string): Promise<string> | null =>
    existsSync(join(folder, path)) ? readText(join(folder, path)) : null;
  const text = compileToolFolder(await readFolder(set, name, read));
  return { name, text, tests: compileToolTests({ set, name, yaml: await readText(join(folder, 'tests.yaml')) }).tests };
}

async function readText(path: string): Promise<string> {
  const bytes = await readUsersFile(path, 1);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${path} is not UTF-8. Save it again with that encoding.`);
  }
}
