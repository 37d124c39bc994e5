// A baked tool is kept twice: as a folder that its owner can read and edit, and compiled, for the host to run.
import type { Host } from '../bridge/host.ts';
import { ProblemError } from '../bridge/problem.ts';
import type { Reply } from '../bridge/protocol.ts';
import type { Tool } from '../bridge/tool.ts';
import { wordsOf } from '../words/tokens.ts';
import { BAKED_SET } from './baked.ts';
import { compileToolFolder, type ToolFolder } from './compile-folder.ts';
import { ToolFolderError } from './folder-error.ts';
import { filesOf, readFolder } from './folder-files.ts';

const LONGEST_STEM = 50;

async function readFile(host: Host, name: string, file: string): Promise<string | null> {
  return (await host.call('files.read', { path: `${BAKED_SET}/${name}/${file}` })).text;
}

function folderProblem(message: string): ProblemError {
  return new ProblemError({ code: 'invalid-tool', message, next: 'Correct the tool’s folder, and try again.' });
}

async function save(host: Host, read: () => Promise<ToolFolder>): Promise<Reply<'tools.save'>> {
  try {
    const folder = await read();
    return await host.call('tools.save', { text: compileToolFolder(folder), files: filesOf(folder) });
  } catch (error) {
    throw error instanceof ToolFolderError ? folderProblem(error.message) : error;
  }
}

/** A name that no tool or folder has. `my_` keeps it clear of built-in tools, later ones too, and of `con` and `nul`. */
export async function freeName(host: Host, title: string, tools: Tool[]): Promise<string> {
  const words = wordsOf(title).filter((word) => /^[a-z0-9]+$/.test(word));
  const stem = `my_${words.join('_') || 'tool'}`.slice(0, LONGEST_STEM);
  for (let count = 1; ; count++) {
    const name = count === 1 ? stem : `${stem}_${count}`;
    if (!tools.some((tool) => tool.name === name) && (await readFile(host, name, 'tool.yaml')) === null) return name;
  }
}

/** The host compiles first, so a tool which cannot run overwrites nothing. */
export function saveFolder(host: Host, folder: ToolFolder): Promise<Reply<'tools.save'>> {
  return save(host, async () => folder);
}

/** Takes up what has been edited in a baked tool's folder. */
export function reloadFolder(host: Host, name: string): Promise<Reply<'tools.save'>> {
  return save(host, () => readFolder(BAKED_SET, name, (path) => readFile(host, name, path)));
}
