// Makes the wider version of a saved tool. This brings in the YAML library, so it loads only when one is looked at.
import { ToolFile, type ToolParameter } from '../../bridge/tool.ts';
import { askedEachTime } from '../baked.ts';
import { chainOf } from '../chain.ts';
import { chainFolder } from '../chain-folder.ts';
import { compileToolFolder } from '../compile-folder.ts';
import type { Way } from '../ways.ts';
import { forEachLevel } from './level-list.ts';
import type { Widening } from './too-narrow.ts';
import type { Work } from './work.ts';

function asking(tool: ToolFile, parameter: ToolParameter): ToolFile {
  // The script was written for a nullable variable, so what was optional stays so, and a group of one requires it.
  const isLoose = parameter.optional && !tool.oneOf.flat().includes(parameter.name);
  return {
    ...tool,
    parameters: tool.parameters.map((one) => (one === parameter ? { ...one, default: undefined } : one)),
    oneOf: isLoose ? [...tool.oneOf, [parameter.name]] : tool.oneOf,
  };
}

/** Only a chain can put a parameter inside a filter, so the tool becomes a chain of one step. */
function askingLevel({ tool, parameter, times }: Widening): ToolFile {
  const { names, steps } = times.flat().at(-1) as Work;
  const asked = askedEachTime(tool).map(({ name }) => name);
  const given = Object.entries(steps[0]?.arguments ?? {}).filter(([name]) => asked.includes(name));
  const chain = chainOf([{ steps: [{ tool, arguments: Object.fromEntries(given) }], names }]);
  const filter = JSON.stringify(chain.values.find(({ key }) => key === `0.${parameter.name}`)?.template);
  const ways = chain.values.flatMap(({ key, parameter: { type }, uses }): [string, Way][] => {
    const isItsLevel = type === 'level' && filter.includes(`"${key}"`);
    return isItsLevel || uses.some((use) => asked.includes(use.parameter ?? '')) ? [[key, 'ask']] : [];
  });
  const { name, set, title, description, examples } = tool;
  const folder = chainFolder(chain, { name, title: title.en, description, ways: Object.fromEntries(ways) });
  return { ...ToolFile.parse(JSON.parse(compileToolFolder(folder))), set, title, examples };
}

/** Its description is still the old one's. */
export function widened(wider: Widening): ToolFile {
  const { hash: _, origin: __, ...file } = wider.tool;
  if (wider.is === 'level') return askingLevel(wider);
  return (wider.is === 'ask' ? asking : forEachLevel)(file, wider.parameter);
}
