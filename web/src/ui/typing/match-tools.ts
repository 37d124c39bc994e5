import type { Tool } from '../../bridge/tool.ts';
import { isBaked } from '../../tools/baked.ts';
import type { Healths } from '../../tools/habits/health.ts';
import { ACTIONS } from '../../words/glossary/actions.ts';
import { keyOf } from '../../words/tokens.ts';
import { spaced } from './name-index.ts';

/** Chinese characters in a row are one word. */
const BETWEEN_WORDS = /(?<!\p{Script=Han}) | (?!\p{Script=Han})/u;

function titlesOf({ title }: Tool): string[] {
  return Object.values(title).map(spaced);
}

/** Among tools that fit equally well, the user's own come first and long-unused ones last. */
function inOrder(tools: Tool[], healths?: Healths): Tool[] {
  const placeOf = (tool: Tool): number => (healths?.isIdle(tool) ? 2 : 0) + (tool.origin === 'user' ? 0 : 1);
  return tools.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** The tools with a title, in any language, that starts with the text. */
export function toolsStarting(text: string, tools: Tool[], healths?: Healths): Tool[] {
  const key = ` ${keyOf(text)}`;
  return key.length < 3
    ? []
    : inOrder(
        tools.filter((tool) => titlesOf(tool).some((one) => one.startsWith(key))),
        healths,
      );
}

/** The user's saved tools with a title or an example that has all of these words, in any order. One word is too few. */
export function savedToolsSaying(text: string, tools: Tool[], healths?: Healths): Tool[] {
  const words = keyOf(text).split(BETWEEN_WORDS);
  if (words.length < 2 && !/\p{Script=Han}{3}/u.test(text)) return [];
  const hasAll = (phrase: string): boolean => words.every((word) => phrase.includes(` ${word}`));
  return inOrder(
    tools.filter((tool) => isBaked(tool) && [...titlesOf(tool), ...tool.examples.map(spaced)].some(hasAll)),
    healths,
  );
}

/** By title, then by verb, then by description. This needs no search worker, so it keeps up with the keys. */
export function toolsMatching(query: string, tools: Tool[], healths?: Healths): Tool[] {
  const words = keyOf(query).split(BETWEEN_WORDS);
  const fitting = (textsOf: (tool: Tool) => string[]): Tool[] =>
    inOrder(
      tools.filter((tool) => {
        const text = [...titlesOf(tool), ...textsOf(tool).map(spaced)].join('|');
        return words.every((word) => text.includes(` ${word}`));
      }),
      healths,
    );
  return [
    ...new Set([
      ...toolsStarting(query, tools, healths),
      ...fitting(() => []),
      ...savedToolsSaying(query, tools, healths),
      ...fitting(({ name, actions }) => [name, ...actions.flatMap((action) => ACTIONS[action]?.split('|') ?? [])]),
      ...fitting(({ description }) => Object.values(description)),
    ]),
  ];
}
