// The peers paste a value wherever `{name}` stands, and only then is their template C#. So each placeholder first becomes
// one character, a mark, and the rest is read as C#: every brace that is left is the language's own.
import { codeOf } from '../csharp-text.ts';
import { PeerToolError } from './refusal.ts';

/** Unicode keeps these 32 characters for a program's own use. */
const FIRST_MARK = 0xfdd0;
export const MOST_PLACEHOLDERS = 32;
export const MARK = '[\\uFDD0-\\uFDEF]';
const MARKS = new RegExp(MARK, 'g');

/** C# expressions for what would have been pasted. */
export interface Binding {
  name: string;
  /** Inside a string. */
  text: string;
  /** As a number, or true or false. Text has none, since it would have been run as code. */
  value?: string;
}

export function markOf(index: number): string {
  return String.fromCharCode(FIRST_MARK + index);
}

export function indexOfMark(mark: string): number {
  return mark.charCodeAt(0) - FIRST_MARK;
}

/** @throws PeerToolError */
export function marked(template: string, names: string[]): string {
  const text = template
    .replace(MARKS, (own) => `\\u${own.charCodeAt(0).toString(16)}`)
    .replace(/\{([\p{L}\p{N}_]+)\}/gu, (whole, name: string) =>
      names.includes(name) ? markOf(names.indexOf(name)) : whole,
    );
  // No block or initializer opens straight after a bracket or an arithmetic sign, or is divided by anything.
  const [, opening, divided] = /[(+*/-] *\{(\w+)\}|\{(\w+)\} *[*/]/.exec(codeOf(text)) ?? [];
  const stray = opening ?? divided;
  if (stray) throw new PeerToolError({ kind: 'undeclared', name: stray });
  return text;
}

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#(?:end)?region.*/y;
/** A raw string, or a character. Neither can be taken apart. */
const SEALED = /(?<!@)\$*("{3,})[\s\S]*?(?:\1|$)|'(?:[^'\\\n]|\\.)*'/y;
const PLAIN = /@"(?:[^"]|"")*"|"(?:[^"\\\n]|\\.)*"/y;
const INTERPOLATED = /\$@?"|@\$"/y;
const BARE = new RegExp(
  String.raw`(?<![\p{L}\p{N}_.]|${MARK})(${MARK})(\.0+)?([dfmlDFML]?)(?![\p{L}\p{N}_]|\.\d|${MARK})`,
  'uy',
);
const FORMAT = /:[^}"\n]*/y;
const PIECE = /\{\{|\\.|[^"{]/y;
const VERBATIM_PIECE = /\{\{|""|[^"{]/y;
const CASTS: Record<string, string> = { d: 'double', f: 'float', m: 'decimal', l: 'long' };
/** Each string inside another's braces takes a call. */
const DEEPEST = 50;

/**
 * Puts each mark's expression in its place. In a comment it is the placeholder again.
 * @throws PeerToolError
 */
export function bound(text: string, bindings: Binding[]): string {
  let at = 0;
  const bindingOf = (mark: string): Binding => bindings[indexOfMark(mark)] as Binding;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  };

  function bare([whole, mark = '', decimals, suffix = '']: RegExpExecArray): string {
    const { value } = bindingOf(mark);
    const cast = CASTS[suffix.toLowerCase()] ?? (decimals && 'double');
    return value === undefined ? whole : cast ? `((${cast})${value})` : value;
  }

  function plain(literal: string): string {
    const opening = literal.slice(0, literal.indexOf('"') + 1);
    const parts = literal.slice(opening.length, -1).split(new RegExp(`(${MARK})`));
    if (parts.length === 1) return literal;
    const terms = parts.flatMap((part, index) => (index % 2 ? bindingOf(part).text : part ? `${opening}${part}"` : []));
    return terms.length === 1 ? terms.join('') : `(${terms.join(' + ')})`;
  }

  function interpolated(opening: string, depth: number): string {
    let written = opening;
    while (at < text.length) {
      const piece = take(opening.includes('@') ? VERBATIM_PIECE : PIECE)?.[0];
      if (piece) written += piece.replace(MARKS, (mark) => `{${bindingOf(mark).text}}`);
      else if (text[at++] === '"') return `${written}"`;
      else written += `{${code(depth + 1)}`;
    }
    return written;
  }

  function token(depth: number): string | undefined {
    const comment = take(COMMENT);
    if (comment) return comment[0].replace(MARKS, (mark) => `{${bindingOf(mark).name}}`);
    const sealed = take(SEALED);
    if (sealed) return sealed[0];
    const opening = depth < DEEPEST && take(INTERPOLATED);
    if (opening) return interpolated(opening[0], depth);
    const literal = take(PLAIN);
    if (literal) return plain(literal[0]);
    const number = take(BARE);
    return number ? bare(number) : undefined;
  }

  /** To the end of the text, or of an interpolated string's braces. */
  function code(depth: number): string {
    let written = '';
    for (let brackets = 0; at < text.length && (depth === 0 || brackets >= 0); ) {
      const whole = token(depth) ?? (depth > 0 && brackets === 0 ? take(FORMAT)?.[0] : undefined);
      if (whole === undefined)
        brackets += Number('({['.includes(text.charAt(at))) - Number(')}]'.includes(text.charAt(at)));
      written += whole ?? text[at++];
    }
    return written;
  }

  const script = code(0);
  const [left] = script.match(MARKS) ?? [];
  if (left) throw new PeerToolError({ kind: 'pastedCode', name: bindingOf(left).name });
  return script;
}
