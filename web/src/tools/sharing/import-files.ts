// The tools in the files that a user chose: zip files, the loose files of one folder, and other programs' YAML.
import type { FolderFiles } from '../../bridge/sharing.ts';
import { filesOf } from '../folder-files.ts';
import { convertPeerTool, isPeerTool } from '../peers/convert.ts';
import { PeerToolError } from '../peers/refusal.ts';
import { ArchiveError, MOST_BYTES, unpack } from './archive.ts';
import { type Arrival, readArrival } from './arrival.ts';
import type { Cause, Source, Unreadable } from './source.ts';

/** As in the host. Notepad adds .txt, and Explorer hides that it has. */
const AS_SAVED = /^(?:(tool|steps|tests)(?:\.ya?ml)+|script(?:\.cs)+)(?:\.txt)?$/i;
const PARTS = /^(parts\/[^/]+\/)*$/i;
const OUTSIDE = /^\/|^[a-z]:|(^|\/)\.\.\//i;
const MOST_FOLDER_BYTES = 450_000;

type Found = Arrival | Unreadable;
type Entry = [path: string, bytes: Uint8Array];

export async function importFiles(files: File[]): Promise<Found[]> {
  const found: Found[] = [];
  const loose: Entry[] = [];
  for (const file of files) {
    const refused = (cause: Cause): Found => ({ source: { kind: 'file', place: file.name, path: '.' }, cause });
    try {
      if (file.size > MOST_BYTES) throw new ArchiveError({ is: 'large' });
      const bytes = new Uint8Array(await file.arrayBuffer());
      const isZip = /\.zip$/i.test(file.name) || bytes.subarray(0, 4).join() === '80,75,3,4';
      if (!isZip && AS_SAVED.test(file.name)) loose.push([file.name, bytes]);
      else if (isBlank(bytes)) found.push(refused({ is: 'empty' }));
      else {
        const inside = await toolsAmong(file.name, isZip ? unpack(bytes) : [[file.name, bytes]]);
        found.push(...(inside.length > 0 ? inside : [refused({ is: 'noTool' })]));
      }
    } catch (error) {
      found.push(refused(error instanceof ArchiveError ? error.reason : { is: 'said', text: String(error) }));
    }
  }
  return [...found, ...(await toolsAmong(loose.map(([name]) => name).join(', '), loose))];
}

function textOf(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

function isBlank(bytes: Uint8Array): boolean {
  return textOf(bytes).trim() === '';
}

function folderAbove(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

async function toolsAmong(place: string, entries: Entry[]): Promise<Found[]> {
  const sourceAt = (path: string): Source => ({ kind: 'file', place, path: path.replace(/\/$/, '') || '.' });
  const found: Found[] = [];
  const own: { folder: string; name: string; text: string }[] = [];
  for (const [path, bytes] of entries) {
    const [folder, text] = [folderAbove(path), textOf(bytes)];
    const saved = AS_SAVED.exec(path.slice(folder.length));
    if (isPeerTool(path, text)) found.push(await readPeer(sourceAt(path.replace(/\.\w+(\.txt)?$/i, '')), path, text));
    else if (saved) own.push({ folder, name: saved[1] ? `${saved[1].toLowerCase()}.yaml` : 'script.cs', text });
  }

  const holding = new Set(own.map(({ folder }) => folder));
  const tools = new Map<string, [string, string][]>();
  for (const { folder, name, text } of own) {
    const root = rootOf(folder, holding);
    const inner = folder.slice(root.length);
    if (PARTS.test(inner)) tools.set(root, [...(tools.get(root) ?? []), [inner.toLowerCase() + name, text]]);
  }
  for (const [root, files] of tools) {
    const cause = faultOf(root, files);
    const source = sourceAt(root);
    found.push(cause ? { source, cause } : await readArrival(source, Object.fromEntries(files) as FolderFiles));
  }
  return found;
}

/** The outermost folder with a tool's files in it. Files at the top of the zip own only their parts. */
function rootOf(folder: string, holding: Set<string>): string {
  if (holding.has('') && PARTS.test(folder)) return '';
  let end = folder.indexOf('/') + 1;
  while (!holding.has(folder.slice(0, end))) end = folder.indexOf('/', end) + 1;
  return folder.slice(0, end);
}

function faultOf(root: string, files: [string, string][]): Cause | undefined {
  if (OUTSIDE.test(root)) return { is: 'outside' };
  const paths = files.map(([path]) => path).sort();
  const twice = paths.find((path, at) => path === paths[at + 1]);
  if (twice) return { is: 'twice', file: twice };
  return new Blob([JSON.stringify(files)]).size > MOST_FOLDER_BYTES ? { is: 'long' } : undefined;
}

async function readPeer(source: Source, path: string, text: string): Promise<Found> {
  const file = path.slice(folderAbove(path).length);
  if (OUTSIDE.test(path)) return { source, cause: { is: 'outside' } };
  if (text.includes('\uFFFD')) return { source, cause: { is: 'encoding', file } };
  try {
    const { folder, remarks } = convertPeerTool(file, text);
    const read = await readArrival(source, filesOf(folder));
    return 'cause' in read ? read : { ...read, remarks };
  } catch (error) {
    return {
      source,
      cause: error instanceof PeerToolError ? { is: 'peer', error } : { is: 'said', text: String(error) },
    };
  }
}
