// The values that follow a saved tool's title, as in "column row on Level 2, spacing 5 m".
import type { Json } from '../bridge/run.ts';
import type { Tool, ToolParameter } from '../bridge/tool.ts';
import type { Vocabulary } from '../language/reading.ts';
import { readTyped } from '../language/typed-value.ts';
import { askedEachTime, isRuledOut } from '../tools/baked.ts';
import { isListOfLevels, levelsNamed } from '../tools/level-sets.ts';
import { fold, keyOf, type Token, tokenize, wordsOf } from '../words/tokens.ts';

const IDLE = /^(?:by|to|on|at|in|of|for|from|with|and|please|[为到至在和一下吧,，:=.。!;"'「」])$/;
const MEASURES = ['length', 'angle', 'count', 'point', 'points', 'offset'];
/** More than a tool's values would take. */
const MOST_TOKENS = 80;

export interface TitledValues {
  values: Record<string, Json>;
  /** How many values were said, with those that have no sure place. */
  said: number;
  /** Words that are no value, and values that are unusual or fit several parameters. */
  unplaced: string[];
  /** Some words are no value, so they may belong to another request. */
  hasOtherWords: boolean;
}

/** Free text is a value only between quotes, since it could as well belong to another request. */
function readAs(parameter: ToolParameter, text: string, { levels, types, lengthUnit }: Vocabulary): Json | undefined {
  const { type, categories } = parameter;
  if (MEASURES.includes(type)) return readTyped(parameter, text, { lengthUnit });
  if (type === 'text') return /^"[^"]+"$/.test(fold(text)) ? text.slice(1, -1) : undefined;
  // A name's key drops its marks, and one at its end may be the sign of the next number.
  if (!/^[\p{L}\p{N}(+-](?:.*[\p{L}\p{N})])?$/u.test(text)) return undefined;
  const key = keyOf(text);
  if (isListOfLevels(parameter)) {
    const [level, ...namesakes] = levels.filter(({ name }) => keyOf(name) === key);
    return namesakes.length === 0 ? level?.name : undefined;
  }
  const own = types.filter(({ category }) => type === 'type' && (categories?.includes(category) ?? true));
  const named = [
    ...levels.filter(({ name }) => type === 'level' && keyOf(name) === key),
    ...own.filter(({ family, name }) => keyOf(name) === key || keyOf(`${family} ${name}`) === key),
  ];
  return named.length === 1 ? named.map(({ id }) => ({ id }))[0] : undefined;
}

function isUnusual({ usual: [least, most] = [-Infinity, Infinity] }: ToolParameter, value: Json): boolean {
  return typeof value === 'number' && (value < least || value > most);
}

export function valuesIn(text: string, tool: Tool, vocabulary: Vocabulary): TitledValues {
  const tokens = tokenize(fold(text));
  const found: TitledValues = { values: {}, said: 0, unplaced: [], hasOtherWords: tokens.length > MOST_TOKENS };
  if (found.hasOtherWords) return found;
  const asked = askedEachTime(tool);
  const open = tool.parameters.filter((parameter) => !isRuledOut(parameter, tool));

  /** The longest value that starts here, with each parameter that it fits. */
  function valueAt(at: number, parameters: ToolParameter[]) {
    for (let end = tokens.length; end > at; end--) {
      const [first, last] = [tokens[at], tokens[end - 1]] as [Token, Token];
      // "1,500" is never two values.
      if (/^\d[.,]\d/.test(text.slice(last.end - 1))) continue;
      const fits = parameters.flatMap((parameter) => {
        const value = readAs(parameter, text.slice(first.start, last.end), vocabulary);
        return value === undefined ? [] : [{ parameter, value }];
      });
      if (fits.length > 0) return { fits, end };
    }
    return undefined;
  }

  function afterTitle(at: number, { title }: ToolParameter): number | undefined {
    const said = Object.values(title)
      .map(wordsOf)
      .find((words) => words.length > 0 && words.every((word, more) => tokens[at + more]?.text === word));
    return said && at + said.length;
  }

  /** "spacing of 5 m" */
  function titledAt(at: number, parameter: ToolParameter): ReturnType<typeof valueAt> {
    const start = afterTitle(at, parameter);
    if (start === undefined) return undefined;
    return (
      valueAt(start, [parameter]) ??
      (IDLE.test(tokens[start]?.text ?? '') ? valueAt(start + 1, [parameter]) : undefined)
    );
  }

  const listed: string[] = [];
  let left = { from: 0, to: -1 };
  /** What follows straight on joins the words before it. */
  function leave(from: number, to: number): void {
    if (left.to === from) found.unplaced.pop();
    left = { from: left.to === from ? left.from : from, to };
    found.unplaced.push(text.slice(tokens[left.from]?.start, tokens[to - 1]?.end));
  }

  for (let at = 0; at < tokens.length; ) {
    const from = at;
    const read = valueAt(at, open) ?? open.map((one) => titledAt(at, one)).find(Boolean);
    if (!read) {
      at++;
      if (IDLE.test(tokens[from]?.text ?? '')) continue;
      found.hasOtherWords = true;
      leave(from, at);
      continue;
    }
    // "5 m spacing"
    const followed = read.fits.find(
      ({ parameter }) => afterTitle(read.end, parameter) && !titledAt(read.end, parameter),
    );
    const wanted = read.fits.filter(({ parameter }) => asked.includes(parameter));
    const [only, ...others] = followed ? [followed] : wanted.length > 0 ? wanted : read.fits;
    at = (followed && afterTitle(read.end, followed.parameter)) ?? read.end;
    found.said++;
    const isSure = only && others.length === 0 && !Object.hasOwn(found.values, only.parameter.name);
    if (only && others.length === 0 && isListOfLevels(only.parameter)) {
      listed.push(`${only.value}`);
      found.values[only.parameter.name] = levelsNamed(listed);
    } else if (isSure && !isUnusual(only.parameter, only.value)) found.values[only.parameter.name] = only.value;
    else leave(from, at);
  }
  return found;
}
