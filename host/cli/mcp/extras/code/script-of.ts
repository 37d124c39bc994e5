// From a client's C# to a script. Code for rvt-mcp sees `doc`, `uidoc` and `app`, and returns anonymous objects.
import { codeOf, outlineOf, replaceCode } from '../../../../../web/src/tools/csharp-text.ts';
import { endsInReturn } from '../../../../../web/src/tools/peers/script.ts';

const WINDOW = String.raw`(?<![\w.])(?:Autodesk\.Revit\.UI\.)?`;
/** None adds or removes a line. */
const REWRITES: [RegExp, string][] = [
  [/\busing[ \t]+(?:Autodesk\.Revit\.(?:UI|Attributes)|Newtonsoft|RvtMcp)[\w.]*;/g, ''],
  [new RegExp(`${WINDOW}UIDocument\\b`, 'g'), 'ImportedWindow'],
  [new RegExp(`${WINDOW}UIApplication\\b`, 'g'), 'ImportedApplication'],
  [/\bnew[ \t]+ImportedWindow\((\w+)\)/g, 'new ImportedWindow($1, context)'],
];
const VARIABLES = {
  doc: 'document',
  uidoc: 'new ImportedWindow(document, context)',
  app: 'new ImportedApplication(document, context)',
};
const WHOLE_CLASS = /\bclass\s+McpDynamicScript\b/;
const USING = /\busing\s+(?:static\s+|\w+\s*=\s*)?[\w.]+;/g;
const TYPE =
  /(?<=^|[;}])\s*(?:(?:public|internal|private|static|sealed|abstract|partial|readonly) +){0,4}(?:class|struct|record|enum|interface)\s+\w[^{;]*(?:;|\{\s*\})/g;
const FOR_JSON = /\bnew\s*\{|\bDictionary</;

/**
 * What is added goes on the author's lines, so that an error names the right one. For a script that is kept and read,
 * `between` is a line break.
 */
export function scriptOf(code: string, parameters: string[], between: ' ' | '\n' = ' '): string {
  const text = REWRITES.reduce((so, [from, to]) => replaceCode(so, from, to), code.replace(/\r\n?/g, '\n'));
  const blank = (found: string): string => ' '.repeat(found.length);
  const outline = outlineOf(text).replace(USING, blank).replace(TYPE, blank);
  const [start, end] = [outline.search(/\S/), outline.trimEnd().length];
  if (start < 0) {
    const call = `return Imported.Run(document, () => McpDynamicScript.Run(${VARIABLES.app}), showsIds: true);`;
    return WHOLE_CLASS.test(codeOf(text)) ? `${text}\n${call}` : text;
  }

  const statements = codeOf(text).slice(start, end);
  // The text as written, since a name may stand in an interpolated string.
  const lacks = (name: string): boolean =>
    new RegExp(String.raw`(?<![\w.])${name}\b`).test(/\$@?"/.test(text) ? text.slice(start, end) : statements) &&
    !new RegExp(String.raw`\b(?:var|[A-Z]\w*)\s+${name}\s*=(?![=>])`).test(statements) &&
    !parameters.includes(name);
  const declared = Object.entries(VARIABLES).flatMap(([name, value]) => (lacks(name) ? `var ${name} = ${value};` : []));
  if (declared.length === 0 && !FOR_JSON.test(statements)) return text;
  const ending = endsInReturn(statements) ? [] : ['return null;'];
  const run = ['return Imported.Run(document, () =>', '{', text.slice(start, end), ...ending, '}, showsIds: true);'];
  return text.slice(0, start) + [...declared, ...run].join(between) + text.slice(end);
}

/** The column in the author's line of one in the script's. */
export function authorsColumn(authors: string, scripts: string, column: number): number {
  if (authors.startsWith(scripts.slice(0, column))) return column;
  const rest = scripts.slice(column - 1).replace(/(?: return null;)? \}, showsIds: true\);.*$/, '');
  return Math.max(authors.lastIndexOf(rest.trimEnd()), 0) + 1;
}
