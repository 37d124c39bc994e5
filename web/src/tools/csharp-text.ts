// Just enough of C#'s spelling to tell code from comments and strings. What code means is Roslyn's affair.

/** Each may be unfinished, as it is while someone types. */
const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|@\$?"(?:[^"]|"")*"?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;

/** The same length and lines, with each comment as spaces and each string as quotation marks. */
export function codeOf(text: string): string {
  return text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, found.startsWith('/') ? ' ' : '"'));
}

/** Like `replace` with a pattern that has the flag `g`, but it matches only code. `$1` is the text as written. */
export function replaceCode(text: string, pattern: RegExp, replacement: string): string {
  let replaced = '';
  let end = 0;
  for (const match of codeOf(text).matchAll(new RegExp(pattern, `${pattern.flags}d`))) {
    const group = (_: string, number: string): string => text.slice(...(match.indices?.[Number(number)] ?? [0, 0]));
    replaced += text.slice(end, match.index) + replacement.replace(/\$(\d)/g, group);
    end = match.index + match[0].length;
  }
  return replaced + text.slice(end);
}

/** From a bracket of any kind to its partner, forwards or backwards. */
export function partnerOf(code: string, at: number): number | undefined {
  const step = '({['.includes(code.charAt(at)) ? 1 : -1;
  for (let place = at, depth = 0; place >= 0 && place < code.length; place += step) {
    const character = code.charAt(place);
    depth += Number('({['.includes(character)) - Number(')}]'.includes(character));
    if (depth === 0) return place;
  }
  return undefined;
}

/** The code with all that stands between braces as spaces, which leaves the outermost declarations and statements. */
export function outlineOf(text: string): string {
  let depth = 0;
  return codeOf(text).replace(/[^\n]/g, (character) => {
    if (character === '}') depth--;
    const shown = depth > 0 ? ' ' : character;
    if (character === '{') depth++;
    return shown;
  });
}
