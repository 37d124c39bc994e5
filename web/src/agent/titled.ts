// A baked tool is asked for by its title. The title's words are a name: "Level 2" in it is no filter.
import type { Json } from '../bridge/run.ts';
import type { Tool, ToolParameter } from '../bridge/tool.ts';
import type { Vocabulary } from '../language/reading.ts';
import { readTyped } from '../language/typed-value.ts';
import { askedEachTime, isBaked } from '../tools/baked.ts';
import { fold, keyOf, tokenize, wordsOf } from '../words/tokens.ts';

const OPENING = /^\s*(?:(?:please|run|use)\s+|请|帮我|运行|执行|使用)*/;
const CLOSING = /^(?:[\s,，.。!"'」]|please|一下|吧)*$/;
const LINK = /^[\s,，:"'」]*(?:(?:by|to|on|at|with)\s|为|到|至|在)?/;
const MEASURES = ['length', 'angle', 'count', 'point', 'points', 'offset'];

export interface Titled {
  tool: Tool;
  values: Record<string, Json>;
}

/** What follows the title, if the text starts with it. */
function afterTitle(text: string, title: string): string | undefined {
  const words = wordsOf(title);
  const tokens = tokenize(text).filter(({ kind }) => kind !== 'mark');
  const last = tokens[words.length - 1];
  return last && words.every((word, at) => tokens[at]?.text === word) ? text.slice(last.end) : undefined;
}

/** Free text is never taken for a value, since it could as well belong to another request. */
function readAs(parameter: ToolParameter, text: string, { levels, lengthUnit }: Vocabulary): Json | undefined {
  if (parameter.type === 'level') {
    const named = levels.filter(({ name }) => keyOf(name) === keyOf(text));
    return named.length === 1 ? named.map(({ id }) => ({ id }))[0] : undefined;
  }
  return MEASURES.includes(parameter.type) ? readTyped(parameter, text, { lengthUnit }) : undefined;
}

function valuesIn(rest: string, tool: Tool, vocabulary: Vocabulary): Titled['values'] | undefined {
  if (CLOSING.test(rest)) return {};
  const fitting = askedEachTime(tool).flatMap((parameter) => {
    const value = readAs(parameter, rest.replace(LINK, ''), vocabulary);
    return value === undefined ? [] : [{ parameter, value }];
  });
  const [first] = fitting;
  if (!first) return undefined;
  const [least, most] = first.parameter.usual ?? [-Infinity, Infinity];
  const isUnusual = typeof first.value === 'number' && (first.value < least || first.value > most);
  // Where there is doubt, the form asks.
  return fitting.length > 1 || isUnusual ? {} : { [first.parameter.name]: first.value };
}

/** The request is the title alone, or the title and one measure or level that the tool asks for. */
export function titledTool(request: string, tools: Tool[], vocabulary: Vocabulary): Titled | undefined {
  const folded = fold(request.normalize('NFC'));
  const texts = [folded, folded.replace(OPENING, '')];
  const found = tools.filter(isBaked).flatMap((tool) =>
    Object.values(tool.title).flatMap((title) =>
      texts.flatMap((text, skipped) => {
        const rest = afterTitle(text, title);
        const values = rest !== undefined && valuesIn(rest, tool, vocabulary);
        return values ? [{ tool, values, unsaid: rest.length + skipped }] : [];
      }),
    ),
  );
  // "Raise 300" is the tool of that name before it is "Raise" with a length.
  return found.sort((a, b) => a.unsaid - b.unsaid)[0];
}
