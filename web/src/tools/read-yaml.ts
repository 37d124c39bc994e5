import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { type Fault, ToolFolderError } from './folder-error.ts';

export const MAX_FILE_CHARACTERS = 100_000;

/** What pasting or a Chinese keyboard leaves on a line, where the parser's own message would not point to it. */
const LOOKALIKES: [RegExp, string][] = [
  [/^\s*```/, 'Remove the ``` lines.'],
  [/[\u00a0\u3000]/, 'The line has a no-break or full-width space: type a plain one.'],
  [/^[^:]*：/, 'The line has a full-width colon: type a plain one and a space.'],
];

/** Reads one YAML file by a schema. Every fault names the file, the line, the key and the cause. */
export function readYaml<Schema extends z.ZodType>(
  file: string,
  text: string,
  schema: Schema,
  longest = MAX_FILE_CHARACTERS,
): z.output<Schema> {
  const refusal = (cause: string, line?: number): ToolFolderError =>
    new ToolFolderError(file, [{ key: [], cause, line }]);
  if (text.length > longest) throw refusal(`It is longer than ${longest} characters.`);

  const lineCounter = new LineCounter();
  const lines = text.split(/\r\n?|\n/);
  const document = parseDocument(lines.join('\n'), { lineCounter, merge: true, prettyErrors: false, stringKeys: true });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  // Later syntax errors mostly follow from the first. A warning is an unknown tag, whose meaning would be lost.
  const [broken] = [...document.errors, ...document.warnings];
  if (broken) {
    const line = lineAt(broken.pos[0]);
    const [, advice] = LOOKALIKES.find(([pattern]) => pattern.test(lines[line - 1] ?? '')) ?? [];
    throw refusal([`${broken.message}.`, advice].join(' ').trimEnd(), line);
  }

  let data: unknown;
  try {
    // Through JSON, so that an alias inside its own anchor is refused here and not followed for ever.
    data = JSON.parse(JSON.stringify(document.toJS()));
  } catch {
    throw refusal('An alias (*name) has no anchor, lies inside its own anchor, or is repeated too often.');
  }
  if (data === null) throw refusal('It is empty.');

  const parsed = schema.safeParse(data, { error: (issue) => (issue.input == null ? 'It needs a value.' : undefined) });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.flatMap(faultsOf);
  throw new ToolFolderError(
    file,
    faults.map((fault) => ({ ...fault, line: lineAt(offsetOf(document, fault.key)) })),
  );
}

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  if (issue.code === 'unrecognized_keys') {
    // In `{ en: Level, if any }` the comma starts a new key, which is easy to miss.
    const cause = 'There is no such key. Check its spelling and indent, and quote text that has a comma or a colon.';
    return issue.keys.map((key) => ({ key: [...issue.path, key], cause }));
  }
  const cause = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message;
  return [{ key: issue.path, cause }];
}

/** Where a key is written, or else the nearest key round it. */
function offsetOf(document: Document, key: readonly PropertyKey[]): number {
  if (key.length === 0) return 0;
  const outer = key.slice(0, -1);
  const parent = document.getIn(outer, true);
  const node = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === key.at(-1))?.key
    : document.getIn(key, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, outer);
}
