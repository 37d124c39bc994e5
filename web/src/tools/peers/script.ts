// From a marked template to a script.
import { codeOf, replaceCode } from '../csharp-text.ts';
import type { Input } from './inputs.ts';
import { bound, markOf } from './placeholders.ts';

const USING = /^[ \t]*using\s+(?:static\s+|\w+\s*=\s*)?[\w.]+;[ \t]*\n?/gm;
const WINDOW = String.raw`(?:Autodesk\.Revit\.UI\.)?UIDocument`;

const REWRITES: [RegExp, string][] = [
  [/^[ \t]*using\s+Autodesk\.Revit\.UI[\w.]*;[ \t]*\n?/gm, ''],
  [new RegExp(String.raw`\bnew\s+${WINDOW}\(document\)`, 'g'), 'new ImportedWindow(document, context)'],
  [new RegExp(String.raw`\b${WINDOW}(\s+\w+\s*=)`, 'g'), 'var$1'],
  // Value is new in Revit 2024. Alone between commas it may be naming a member of an anonymous object, which a call cannot.
  [/\.Id\.Value\b(?<![{,]\s*[\w.]+(?=\s*[,}]))/g, '.Id.ToNumber()'],
];

/** @throws PeerToolError */
export function scriptOf(code: string, inputs: Input[]): string {
  const typed = inputs.reduce(
    (so, input, index) => withElements(so, input, markOf(index)),
    withoutConstants(code, inputs),
  );
  const bindings = inputs.map((input, index) => ({ ...input, text: textOf(input, code, markOf(index)) }));
  const whole = REWRITES.reduce((so, [from, to]) => replaceCode(so, from, to), bound(typed, bindings));
  const usings = [...codeOf(whole).matchAll(USING)].map(([line]) => `${line.trim()}\n`).join('');
  const body = replaceCode(whole, USING, '').trim();
  // Indenting would change a string that runs over several lines.
  const indented = /@\$?"|"""/.test(body) ? body : body.replace(/^(?=.)/gm, '    ');
  const ending = endsInReturn(body) ? '' : '\n    return null;';
  return `${usings}return Imported.Run(document, () =>\n{\n${indented}${ending}\n});\n`;
}

/** After `if (…)` or `else`, a return is not always reached. */
export function endsInReturn(body: string): boolean {
  const code = codeOf(body).trimEnd();
  const at = code.lastIndexOf('\nreturn') + 1;
  return /(?:^|[;}])$/.test(code.slice(0, at).trimEnd()) && /^return\b[^;]*;$/.test(code.slice(at));
}

const comparing = (mark: string): RegExp =>
  new RegExp(String.raw`(?=\w)(?<![\w.]|\+ *)(\w+)\.Name *([=!]=) *"${mark}"(?! *[.+])`, 'g');
const knowsFamilies = (code: string): boolean => /Family\.?Name *\+ *": "/.test(code);

/** Two families may each have a type of one name, and a template that looks for the name must not find the other. */
function textOf({ meaning, local, text, value }: Input, code: string, mark: string): string {
  if (meaning.is !== 'type' || value) return text;
  if (knowsFamilies(code)) return text.replace(`${local}.Name`, `Imported.FullName(${local})`);
  return comparing(mark).test(code) ? text : text.replace(`${local}.Name`, `Imported.OwnName(${local})`);
}

/** Where the template spells out what the argument already is. */
function withElements(code: string, { meaning, local, text, value, isOptional }: Input, mark: string): string {
  const replaced = (pattern: string, to: string): string => replaceCode(code, new RegExp(pattern, 'g'), to);
  if (value?.startsWith('Imported.Id('))
    return replaced(String.raw`\bnew ElementId\((?:\(\w+\))?${mark}L?\)`, `${local}.Id`);
  if (meaning.is === 'type' && !knowsFamilies(code))
    return code.replace(comparing(mark), `$1.Id $2 ${local}${isOptional ? '?' : ''}.Id`);
  if (meaning.is === 'category')
    return replaced(String.raw`\b(?:Autodesk\.Revit\.DB\.)?BuiltInCategory\.(?:OST_)?${mark}(?!\w)`, local);
  if (meaning.is !== 'text' && meaning.is !== 'choice') return code;
  return replaced(String.raw`(?<![\w.])((?:[A-Z]\w*\.)*[A-Z]\w*)\.${mark}(?![\w(])`, `Imported.Member<$1>(${text})`);
}

/** What was pasted could be a constant. An argument cannot, nor can what is worked out from it. */
function withoutConstants(code: string, inputs: Input[]): string {
  const varying = new Set<string>();
  const plain = codeOf(code);
  return code.replace(/\bconst\s+([^;]{1,1000};)/g, (whole, declaration: string, at: number) => {
    if (!plain.startsWith('const', at)) return whole;
    const names = plain.slice(at, at + whole.length).match(/\w+/g) ?? [];
    if (!inputs.some((_, index) => whole.includes(markOf(index))) && !names.some((name) => varying.has(name)))
      return whole;
    for (const [, name = ''] of declaration.matchAll(/\b(\w+)\s*=/g)) varying.add(name);
    return declaration;
  });
}
