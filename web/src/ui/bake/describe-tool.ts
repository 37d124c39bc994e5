// A saved tool's description is its button's tooltip, so a new version needs one that is true of it.
import type { Tool, ToolFile } from '../../bridge/tool.ts';
import { askedEachTime } from '../../tools/baked.ts';
import { chipsOf } from '../reading/chips.ts';
import type { Names } from '../reading/names.ts';
import { chipText, stepChipsOf } from '../reading/step-chips.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';

const OPENING = /^(?:\((?:[^()]|\([^()]*\))*\)|(?! — )[^：.。])*/;

/** Of a description that Lintel made: what stands before the values of the parameters. */
export function openingOf({ description }: ToolFile): string {
  return OPENING.exec(local(description))?.[0] ?? '';
}

/** The opening, and then each value that it does not say. */
export function describeTool(tool: ToolFile, library: Tool[], names: Names, opening = openingOf(tool)): string {
  const rules = tool.parameters.flatMap(({ name, default: rule }) => (rule === undefined ? [] : [[name, rule]]));
  const written = stepChipsOf(tool, Object.fromEntries(rules), library, names)
    .map(({ chips }) => chips.map(chipText).join(' · '))
    .filter(Boolean);
  // A chain's own opening has its steps already.
  const isTold = opening.includes(' → ') || written.every((text) => opening.includes(text));
  const own = chipsOf({ tool: tool as Tool, arguments: {} }, names).map(chipText);
  const asked = askedEachTime(tool).map(({ title }) => local(title));
  return t().ribbon.describe(opening, [isTold ? '' : written.join(' → '), ...own].filter(Boolean), asked);
}
