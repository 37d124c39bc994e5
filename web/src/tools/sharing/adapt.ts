// A folder under the names that it has in another place.
import { parse, parseDocument, stringify } from 'yaml';
import type { Localized } from '../../words/localized.ts';
import type { ToolFolder } from '../compile-folder.ts';
import { renameCalls } from './calls.ts';

interface Names {
  name: string;
  title?: string | Localized;
  /** The new names of the tools that it calls. */
  calls: ReadonlyMap<string, string>;
}

export function adapted(folder: ToolFolder, { name, title, calls }: Names): ToolFolder {
  const yaml = title === undefined ? folder.yaml : retitled(folder.yaml.replace(/\r\n?/g, '\n'), title);
  // One with parts calls only those and Lintel's own tools, whose names are the same everywhere.
  const script = folder.script && (folder.parts?.length ? folder.script : renameCalls(folder.script, calls));
  return { ...folder, name, yaml, script };
}

function retitled(yaml: string, title: string | Localized): string {
  const style = { lineWidth: 0, doubleQuotedAsJSON: true };
  // An alias may share the title's text. Writing the aliases out is sure, but costs the comments.
  if (/(^|[\s[{,])\*\S/.test(yaml)) return stringify({ ...parse(yaml, { merge: true }), title }, style);
  const document = parseDocument(yaml);
  document.set('title', document.createNode(title));
  return document.toString(style);
}
