// Several levels as one argument.
import type { Json } from '../bridge/run.ts';
import type { ToolParameter } from '../bridge/tool.ts';

/** One that has a rule, such as all levels, needs the editor that can show any set. */
export function isListOfLevels({ type, categories, default: rule }: ToolParameter): boolean {
  return type === 'elements' && categories?.join() === 'OST_Levels' && rule === undefined;
}

/** By their names, which lets the set be read and saved. */
export function levelsNamed(names: string[]): Json {
  const or = names.map((name) => ({ field: '@name', is: '=', value: name }));
  return { filter: { and: [{ category: 'OST_Levels' }, { or }] } };
}
