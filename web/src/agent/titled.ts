// A baked tool is asked for by its title. The title's words are a name: "Level 2" in it is no filter.
import type { Tool } from '../bridge/tool.ts';
import type { Vocabulary } from '../language/reading.ts';
import { isBaked } from '../tools/baked.ts';
import { fold, tokenize, wordsOf } from '../words/tokens.ts';
import { type TitledValues, valuesIn } from './titled-values.ts';

const OPENING = /^\s*(?:(?:please|run|use)\s+|请|帮我|运行|执行|使用)*/;

export type Titled = { tool: Tool } & Pick<TitledValues, 'values'> & Partial<TitledValues>;

/** What follows the title, if the text starts with it. */
function afterTitle(text: string, title: string): string | undefined {
  const words = wordsOf(title);
  const tokens = tokenize(fold(text)).filter(({ kind }) => kind !== 'mark');
  const last = tokens[words.length - 1];
  return last && words.every((word, at) => tokens[at]?.text === word) ? text.slice(last.end) : undefined;
}

/** The request is the title alone, or the title and values of that tool. */
export function titledTool(request: string, tools: Tool[], vocabulary: Vocabulary): Titled | undefined {
  const whole = request.normalize('NFC');
  const texts = [whole, whole.slice(OPENING.exec(fold(whole))?.[0].length)];
  const found = tools.filter(isBaked).flatMap((tool) =>
    Object.values(tool.title).flatMap((title) =>
      texts.flatMap((text, skipped) => {
        const rest = afterTitle(text, title);
        if (rest === undefined) return [];
        const read = valuesIn(rest, tool, vocabulary);
        return read.hasOtherWords && read.said === 0 ? [] : [{ tool, ...read, unsaid: rest.length + skipped }];
      }),
    ),
  );
  // "Raise 300" is the tool of that name before it is "Raise" with a length.
  return found.sort((a, b) => Number(a.hasOtherWords) - Number(b.hasOtherWords) || a.unsaid - b.unsaid)[0];
}
