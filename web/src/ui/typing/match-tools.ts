import type { Tool } from '../../bridge/tool.ts';
import { ACTIONS } from '../../words/glossary/actions.ts';
import { keyOf } from '../../words/tokens.ts';
import { spaced } from './name-index.ts';

/** Chinese characters in a row are one word. */
const BETWEEN_WORDS = /(?<!\p{Script=Han}) | (?!\p{Script=Han})/u;

function titlesOf({ title }: Tool): string[] {
  return Object.values(title).map(spaced);
}

function ownFirst(tools: Tool[]): Tool[] {
  return tools.toSorted((a, b) => Number(b.origin === 'user') - Number(a.origin === 'user'));
}

/** The tools with a title, in any language, that starts with the text. */
export function toolsStarting(text: string, tools: Tool[]): Tool[] {
  const key = ` ${keyOf(text)}`;
  return key.length < 3 ? [] : ownFirst(tools).filter((tool) => titlesOf(tool).some((one) => one.startsWith(key)));
}

/** By title, then by verb, then by description. This needs no search worker, so it keeps up with the keys. */
export function toolsMatching(query: string, tools: Tool[]): Tool[] {
  const words = keyOf(query).split(BETWEEN_WORDS);
  const fitting = (textsOf: (tool: Tool) => string[]): Tool[] =>
    ownFirst(tools).filter((tool) => {
      const text = [...titlesOf(tool), ...textsOf(tool).map(spaced)].join('|');
      return words.every((word) => text.includes(` ${word}`));
    });
  return [
    ...new Set([
      ...toolsStarting(query, tools),
      ...fitting(() => []),
      ...fitting(({ name, actions }) => [name, ...actions.flatMap((action) => ACTIONS[action]?.split('|') ?? [])]),
      ...fitting(({ description }) => Object.values(description)),
    ]),
  ];
}
