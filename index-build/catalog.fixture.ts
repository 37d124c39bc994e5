// A made-up API, for tests.
import { buildCatalog } from './catalog.ts';
import type { Declaration } from './metadata.ts';

export const SPACE = 'Autodesk.Kit';

export const bytesOf = (text: string) => new TextEncoder().encode(text);

/** From an id without its namespace, such as `M:Box.Open(System.Int32)`. */
export function declared(id: string, rest: Partial<Declaration> = {}): Declaration {
  const name = `${SPACE}.${id.slice(2).replace(/\(.*/, '')}`;
  const isType = id.startsWith('T:');
  const owner = isType ? undefined : name.slice(0, name.lastIndexOf('.'));
  return { name, kind: isType ? 'class' : 'method', owner, ids: [fullId(id)], signature: id, ...rest };
}

export const fullId = (id: string) => `${id.slice(0, 2)}${SPACE}.${id.slice(2)}`;

export const member = (id: string, inner: string) => `<member name="${fullId(id)}">${inner}</member>`;

export const docFile = (...members: string[]) =>
  `<?xml version="1.0"?>\n<doc>\n<assembly> "Kit" </assembly>\n<members>\n${members.join('\n')}\n</members>\n</doc>\n`;

export function catalogOf(declarations: Declaration[], ...docs: (string | Uint8Array)[]) {
  const metadata = bytesOf(JSON.stringify({ format: 1, declarations }));
  return buildCatalog(
    metadata,
    docs.map((doc) => (typeof doc === 'string' ? bytesOf(doc) : doc)),
  );
}
