// What one <member> of the documentation says.
import { shortName } from './doc-id.ts';
import { plainText } from './plain-text.ts';
import type { XmlElement, XmlNode } from './read-xml.ts';
import type { Overload } from './record.ts';

type TextField = 'summary' | 'returns' | 'remarks' | 'example' | 'since' | 'overview';

export interface Entry extends Pick<Overload, Exclude<TextField, 'overview'> | 'parameters' | 'exceptions'> {
  overview?: string;
}

const FIELDS = new Map<string, TextField>([
  ['summary', 'summary'],
  ['returns', 'returns'],
  ['value', 'returns'],
  ['remarks', 'remarks'],
  ['example', 'example'],
  ['since', 'since'],
  ['overloads', 'overview'],
]);

export function readEntry(member: XmlElement): Entry {
  const entry: Entry = {};
  function add(field: TextField, text: string): void {
    const before = entry[field];
    if (text && text !== before) entry[field] = before ? `${before}\n\n${text}` : text;
  }

  const loose: XmlNode[] = [];
  for (const node of member.children.flatMap(withExceptionsLifted)) {
    if (typeof node === 'string') {
      loose.push(node);
      continue;
    }
    const tag = node.tag.toLowerCase();
    const field = FIELDS.get(tag);
    if (field) add(field, plainText(node.children));
    else if (tag === 'param' || tag === 'typeparam') {
      const text = plainText(node.children);
      if (text) entry.parameters = [...(entry.parameters ?? []), { name: node.attributes.name ?? '', text }];
    } else if (tag === 'exception') {
      const thrown = { type: shortName(node.attributes.cref ?? ''), text: plainText(node.children) };
      entry.exceptions = [...(entry.exceptions ?? []), thrown];
    } else if (tag !== 'inheritdoc') loose.push(node);
  }
  // Text outside the known sections is still the author's.
  add(entry.summary ? 'remarks' : 'summary', plainText(loose));
  return entry;
}

/** Revit's files have an <exception> inside <remarks> here and there. */
function withExceptionsLifted(node: XmlNode): XmlNode[] {
  const isException = (child: XmlNode) => typeof child !== 'string' && child.tag === 'exception';
  if (typeof node === 'string' || !node.children.some(isException)) return [node];
  const rest = node.children.map((child) => (isException(child) ? ' ' : child));
  return [{ ...node, children: rest }, ...node.children.filter(isException)];
}

/** For an id that comes twice: the fuller entry, with the sections that only the other has. */
export function mergeEntries(first: Entry, second: Entry): Entry {
  return JSON.stringify(second).length > JSON.stringify(first).length
    ? { ...first, ...second }
    : { ...second, ...first };
}
