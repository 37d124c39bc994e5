// From the texts of a folder that came from elsewhere to a tool that can be shown. Nothing here reaches the host.
import type { FolderFiles, TeamTool } from '../../bridge/sharing.ts';
import { ToolFile } from '../../bridge/tool.ts';
import { BAKED_SET } from '../baked.ts';
import { compileToolFolder, type ToolFolder } from '../compile-folder.ts';
import { filesOf, readFolder } from '../folder-files.ts';
import type { Remark } from '../peers/remark.ts';
import type { Source, Unreadable } from './source.ts';

/** What it is compiled under until it has a name here. */
const UNNAMED = 'arriving';

/** What a decoder leaves of bytes that are not UTF-8, and UTF-8 of UTF-16 that has no BOM. */
const GARBLED = /[\uFFFD\0]/;

export interface Arrival {
  source: Source;
  folder: ToolFolder;
  tests?: string;
  tool: ToolFile;
  /** The same for the same tool, whatever its folder is called and however its files were saved. */
  stamp: string;
  /** On a tool that was converted from another program's. */
  remarks?: Remark[];
}

export async function stampOf(folder: ToolFolder): Promise<string> {
  const text = compileToolFolder({ ...folder, set: BAKED_SET, name: UNNAMED });
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Never throws, so that one folder cannot hide the others. */
export async function readArrival(source: Source, files: FolderFiles): Promise<Arrival | Unreadable> {
  const { 'tests.yaml': tests, ...needed } = files;
  const [garbled] = Object.entries(needed).find(([, text]) => GARBLED.test(text)) ?? [];
  if (garbled) return { source, cause: { is: 'encoding', file: garbled } };
  if (files['tool.yaml']?.trim() === '') return { source, cause: { is: 'blank', file: 'tool.yaml' } };
  try {
    const folder = await readFolder(BAKED_SET, UNNAMED, (path) => files[path]);
    const tool = ToolFile.parse(JSON.parse(compileToolFolder(folder)));
    return { source, folder, tests, tool, stamp: await stampOf(folder) };
  } catch (error) {
    const said = error instanceof Error ? error.message : String(error);
    return { source, cause: { is: 'said', text: said.replace(new RegExp(`${BAKED_SET}/${UNNAMED}(/|: )`, 'g'), '') } };
  }
}

export function readTeamTool(place: string, { path, files, fault }: TeamTool): Promise<Arrival | Unreadable> {
  const source: Source = { kind: 'team', place, path };
  return fault ? Promise.resolve({ source, cause: { is: 'said', text: fault } }) : readArrival(source, files);
}

export function filesWith(folder: ToolFolder, tests: string | null | undefined): FolderFiles {
  return { ...filesOf(folder), ...(tests ? { 'tests.yaml': tests } : {}) };
}
