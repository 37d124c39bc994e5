// A tool in a designer's words, fact by fact, so that two versions can be told apart without reading code.
import type { ToolFile, ToolParameter } from '../../bridge/tool.ts';
import { askedEachTime, isBaked } from '../../tools/baked.ts';
import { chipsOf } from '../reading/chips.ts';
import type { Names } from '../reading/names.ts';
import { sequenceLines } from '../reading/sequence-lines.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { describeSteps } from './step-words.ts';

export interface Fact {
  key: string;
  label: string;
  text: string;
}

export interface Difference {
  key: string;
  label: string;
  before?: string;
  after?: string;
}

function describeValue(tool: ToolFile, parameter: ToolParameter, names: Names): string {
  const words = t().sharing.fact;
  if (askedEachTime(tool).includes(parameter)) return words.asked;
  const alone = { ...tool, parameters: [parameter], hash: '', origin: 'draft' as const };
  const chips = chipsOf({ tool: alone, arguments: {} }, names);
  return chips.map(({ text }) => text).join(' · ') || words.optional;
}

/** `known` has the tools that a chain's steps call. */
export function factsOf(tool: ToolFile, names: Names, known: ToolFile[]): Fact[] {
  const words = t().sharing.fact;
  const fact = (key: 'title' | 'description' | 'effect' | 'words' | 'examples', text: string): Fact => ({
    key,
    label: words[key],
    text,
  });
  return [
    fact('title', local(tool.title)),
    fact('description', local(tool.description)),
    fact('effect', t().sharing.effect[tool.effect]),
    ...describeSteps(tool, names, known).map((text, at) => ({ key: `${at}`, label: words.step(at + 1), text })),
    ...sequenceLines(tool, known, names).map(({ number, title, details }) => ({
      key: number,
      label: t().sequences.step(number),
      text: details.length > 0 ? `${title} (${details.join(' · ')})` : title,
    })),
    ...tool.parameters.map((one) => ({
      key: `.${one.name}`,
      label: local(one.title),
      text: describeValue(tool, one, names),
    })),
    // A saved tool's examples find it, and only its title runs it.
    fact(isBaked(tool) ? 'examples' : 'words', [...tool.actions, ...(tool.asks ?? []), ...tool.examples].join(' · ')),
  ].filter(({ text }) => text !== '');
}

export function differencesOf(before: Fact[], after: Fact[]): Difference[] {
  const all = new Map([...before, ...after].map(({ key, label }) => [key, label]));
  const textIn = (facts: Fact[], wanted: string): string | undefined => facts.find(({ key }) => key === wanted)?.text;
  return [...all]
    .map(([key, label]) => ({ key, label, before: textIn(before, key), after: textIn(after, key) }))
    .filter((one) => one.before !== one.after);
}
