// Documentation ids, such as `M:Autodesk.Revit.DB.Wall.Flip`.

/** As C# would write it. C++/CLI adds modifiers such as `!System.Runtime.CompilerServices.IsLong`, and arities. */
export function plainId(id: string): string {
  const open = id.indexOf('(');
  return open < 0 ? id : id.slice(0, open) + id.slice(open).replace(/[!|][\w.]+|`\d+(?=\{)|\s|^\(\)$/g, '');
}

/** `Wall` for a type or its constructor, and `Wall.Create` for a member. */
export function shortName(id: string): string {
  const [, kind = '!', path = '', rest] = /^(?:(.):)?([^(]*)(\()?/.exec(id.trim()) ?? [];
  // What the compiler could not resolve is as its author wrote it.
  if (kind === '!' || kind === 'N') return path.replaceAll('::', '.');
  const names = path.replace(/`+\d+|\{.*\}/g, '').split('.');
  const last = names.pop() ?? '';
  if (kind === 'T' || names.length === 0) return last;
  if (last === '#ctor') return names.at(-1) ?? '';
  return `${names.at(-1)}.${kind === 'P' && rest ? 'get_' : ''}${last}`;
}
