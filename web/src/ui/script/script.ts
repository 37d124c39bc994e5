// A script in the editor, and the tool that it runs as.
import { z } from 'zod';
import { type Tool, ToolFile } from '../../bridge/tool.ts';
import { script as english } from '../text/catalogues/en/script.ts';
import { t } from '../text/later-text.ts';
import { inEveryLanguage } from '../text/text.ts';

/** The set of every tool that the editor runs. */
const SCRIPTS_SET = 'scripts';

export const Script = z.looseObject({
  id: z.string(),
  tool: ToolFile,
  /** What it should do, in its author's words. It may be empty. */
  purpose: z.string(),
  /** False for code that has only been looked at, and is still to be had where it came from. */
  isEdited: z.boolean(),
});
export type Script = z.infer<typeof Script>;

export function blankTool(): ToolFile {
  return {
    format: 1,
    name: 'script',
    set: SCRIPTS_SET,
    title: inEveryLanguage(() => t().script.untitled),
    description: inEveryLanguage(() => t().script.description),
    effect: 'read',
    transaction: 'host',
    examples: [],
    actions: [],
    creates: [],
    parameters: [],
    oneOf: [],
    script: '',
  };
}

/** Code that was written for a request has that request as its example, and is still held to it. */
export function scriptOf(source: ToolFile | Tool): Script {
  const isInstalled = 'origin' in source && source.origin !== 'draft';
  const purpose = isInstalled ? '' : (source.examples[0] ?? '');
  const { title, description, effect, creates, parameters, oneOf, parts, lists } = source;
  const wording = source.set === SCRIPTS_SET && purpose ? {} : { title, description };
  const script = source.script.replace(/\r\n?/g, '\n');
  const tool = {
    ...blankTool(),
    ...wording,
    effect,
    creates,
    parameters,
    oneOf,
    script,
    ...(parts && { parts }),
    ...(lists && { lists }),
  };
  return { id: crypto.randomUUID(), tool, purpose, isEdited: false };
}

export function toolOf({ tool, purpose }: Script): ToolFile {
  const said = purpose.trim();
  return said ? { ...tool, title: { en: said }, examples: [said] } : tool;
}

export function isUntitled({ set, title }: ToolFile): boolean {
  return set === SCRIPTS_SET && title.en === english.untitled;
}

export function isBlank({ tool, purpose }: Script): boolean {
  return `${tool.script}${purpose}`.trim() === '';
}

export function isSame(one: Script, other: Script): boolean {
  const essence = ({ tool, purpose }: Script): string =>
    JSON.stringify([tool.script, tool.effect, tool.parameters, purpose.trim()]);
  return essence(one) === essence(other);
}
