// From code that was written for an add-in, as most code about Revit is, to a script.
import type { Finding } from '../../bridge/guard.ts';
import { codeOf, outlineOf, partnerOf, replaceCode } from '../../tools/csharp-text.ts';
import { t } from '../text/later-text.ts';

const EXECUTE =
  /\bpublic\s+(?:override\s+)?[\w.]*Result\s+Execute\s*\(\s*[\w.]*ExternalCommandData\s+\w+\s*,\s*ref\s+[sS]tring\s+(\w+)[^(){}]*\)\s*\{/;
const CLASS = /^[ \t]*(?:\w+[ \t]+){0,3}class\s[^{};]*\{/gm;
const NAMESPACE = /\bnamespace\s+[\w.]+\s*[{;]/;
/** A local function or variable takes none of these, and a static one could not see the variables. */
const MODIFIERS = /\b(?:public|private|protected|internal|static|readonly)[ \t]+/g;

const WINDOW = String.raw`\b(?:(?:\w+\.){0,3}ActiveUIDocument|_?[uU][iI]_?[dD]oc(?:ument)?)`;
const ARGUMENT = String.raw`(?:[^,;()]|\((?:[^;()]|\([^;()]*\))*\))+`;
const RESULT = String.raw`\breturn\s+(?:Autodesk\.Revit\.UI\.)?Result\.`;
const GIVING_UP = `${RESULT}(?:Failed|Cancelled);`;
const pattern = (source: string): RegExp => new RegExp(source, 'g');
const line = (source: string): RegExp => new RegExp(String.raw`^[ \t]*${source}[ \t]*\n?`, 'gm');

/** In order. */
const REWRITES: [RegExp, string][] = [
  [line(String.raw`using\s+(?:Autodesk\.Revit\.(?:UI|Attributes)|System\.Windows)[\w.]*;`), ''],
  [line(String.raw`[\w.]+\s+\w+\s*=\s*(?:(?:\w+\.){0,3}ActiveUIDocument|\w*[dD]ata\.Application);`), ''],
  [pattern(String.raw`${WINDOW}\.Document\b`), 'document'],
  [pattern(String.raw`${WINDOW}\.ActiveView\b`), 'document.ActiveView'],
  [pattern(String.raw`${WINDOW}\.Selection\.GetElementIds\(\)`), 'context.Selection.Select(one => one.Id).ToList()'],
  [/\b(?:\w*[dD]ata\.Application|ui[aA]pp)\.Application\b/g, 'document.Application'],
  [line(String.raw`[\w.]+\s+document\s*=\s*document;`), ''],
  // With a third argument the dialog asks something, which no note can.
  [
    pattern(String.raw`\b(?:Autodesk\.Revit\.UI\.)?TaskDialog\.Show\(${ARGUMENT},\s*(${ARGUMENT})\);`),
    'context.Note($1);',
  ],
];

/** Only what has the same meaning in a script is rewritten. The guard names the rest. */
export function adapt(text: string, findings: Finding[]): string {
  const message = EXECUTE.exec(codeOf(text))?.[1];
  const body = message ? withoutCommand(withoutNamespace(text)) : text;
  const rewritten = REWRITES.reduce((so, [from, to]) => replaceCode(so, from, to), body);
  const script = withoutResults(rewritten, message ?? 'message');
  const lacksDoc = findings.some((finding) => finding.message.includes("'doc' does not exist"));
  const usesMessage = message && new RegExp(String.raw`(?:^|[;{})]|else)\s*${message}\s*\+?=`).test(codeOf(script));
  const declared = `${lacksDoc ? 'var doc = document;\n' : ''}${usesMessage ? `var ${message} = "";\n` : ''}`;
  return script === text && !declared ? text : `${afterUsings(script, declared).trim()}\n`;
}

export function isCommand(text: string): boolean {
  return EXECUTE.test(codeOf(text));
}

/** Revit rolls back a command that fails or is cancelled, as Lintel does a script that throws. */
function withoutResults(text: string, message: string): string {
  const words = t().script.givingUp;
  const refusal = (cause: string): string => `throw new ToolException(${cause}, ${JSON.stringify(words.next)});`;
  // Under an `if` with no braces, the two statements do not go together.
  const opening = (start: string): string => String.raw`${start}(?<=(?:^|[;{}])\s*${start})`;
  const rewrites: [string, string][] = [
    [String.raw`${opening(message)}\s*=\s*([^;]+);\s*${GIVING_UP}`, refusal('$1')],
    [String.raw`${opening('context')}\.Note\(([^;]+)\);\s*${GIVING_UP}`, refusal('$1')],
    [GIVING_UP, refusal(JSON.stringify(words.message))],
    [`${RESULT}Succeeded;`, 'return null;'],
  ];
  return rewrites.reduce((so, [from, to]) => replaceCode(so, pattern(from), to), text);
}

function afterUsings(text: string, statement: string): string {
  const last = [...codeOf(text).matchAll(/^[ \t]*using\s+(?:static\s+|\w+\s*=\s*)?[\w.]+;.*\n+/gm)].at(-1);
  const at = last ? last.index + last[0].length : 0;
  return text.slice(0, at) + statement + text.slice(at);
}

function withoutNamespace(text: string): string {
  const code = codeOf(text);
  const found = NAMESPACE.exec(code);
  if (!found) return text;
  const start = found.index + found[0].length;
  const end = found[0].endsWith(';') ? text.length : partnerOf(code, start - 1);
  return end ? joined([text.slice(0, found.index), text.slice(start, end), text.slice(end + 1)]) : text;
}

/** The statements of Execute come to the top, with the class's other members round them as locals. */
function withoutCommand(whole: string): string {
  const text = replaceCode(
    whole,
    line(String.raw`\[(?:Autodesk\.Revit\.Attributes\.)?(?:Transaction|Regeneration|Journaling)\w*\(.*\]`),
    '',
  );
  const code = codeOf(text);
  const method = EXECUTE.exec(code);
  if (!method) return whole;
  const inside = (found: RegExpExecArray): [number, number] => {
    const start = found.index + found[0].length;
    return [start, partnerOf(code, start - 1) ?? 0];
  };
  const owner = [...code.matchAll(CLASS)].findLast((one) => one.index < method.index && inside(one)[1] > method.index);
  if (!owner) return whole;
  const [[first, last], [start, end]] = [inside(owner), inside(method)];
  if (end === 0) return whole;
  const [before, after] = [text.slice(first, method.index), text.slice(end + 1, last)].map(asLocals);
  return joined([text.slice(0, owner.index), before, text.slice(start, end), after, text.slice(last + 1)]);
}

function asLocals(members: string): string {
  const outline = outlineOf(members);
  return members.replace(MODIFIERS, (modifier, at: number) => (outline.startsWith(modifier, at) ? '' : modifier));
}

/** Each part is moved left by the indent of its first line. */
function joined(parts: (string | undefined)[]): string {
  return parts
    .map((part = '') => {
      const indent = /^([ \t]*)\S/m.exec(part)?.[1] ?? '';
      const lines = part.split('\n').map((one) => (one.startsWith(indent) ? one.slice(indent.length) : one));
      return lines.join('\n').trim();
    })
    .filter(Boolean)
    .join('\n\n');
}
