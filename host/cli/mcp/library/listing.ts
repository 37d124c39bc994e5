// Which of the library's tools are listed. All can be called.
import type { Tool } from '../../../../web/src/bridge/tool.ts';
import { BAKED_SET } from '../../../../web/src/tools/baked.ts';
import { didYouMean, quoted } from '../arguments.ts';
import { savedAt, toolsOnDisk } from './on-disk.ts';
import { descriptionOf, schemaOf } from './schema.ts';

const EVERYDAY = [
  'find_elements',
  'summarize_elements',
  'describe_elements',
  'get_context',
  'select_elements',
  'set_parameters',
  'change_type',
  'move_elements',
  'copy_elements',
  'delete_elements',
  'create_walls',
  'place_doors',
  'audit_model',
  'export_table',
];

/** For the user's own tools in the default list. */
const USERS_TOKENS = 1500;
/** A tool's name and annotations. */
const TOKENS_A_TOOL = 45;

export function listed(tools: Tool[], toolsets: string[] = ['default'], dataFolder: string): Tool[] {
  const usual = toolsets.includes('default') ? [...tools.filter(isEveryday), ...newestThatFit(tools, dataFolder)] : [];
  const chosen = tools.filter(({ set }) => toolsets.includes('all') || toolsets.includes(set));
  return [...new Set([...usual, ...chosen])];
}

export function checkToolsets(toolsets: string[], dataFolder: string): void {
  const known = [
    ...new Set([
      'default',
      'all',
      'none',
      BAKED_SET,
      ...toolsOnDisk(dataFolder)
        .map(({ set }) => set)
        .sort(),
    ]),
  ];
  const wrong = toolsets.find((set) => !known.includes(set));
  if (wrong)
    throw new Error(
      `There is no set ${quoted(wrong)}.${didYouMean(wrong, known)} --toolsets takes ${known.join(', ')}.`,
    );
}

const isEveryday = ({ name, origin }: Tool): boolean => origin === 'built-in' && EVERYDAY.includes(name);

function newestThatFit(tools: Tool[], dataFolder: string): Tool[] {
  const own = tools
    .filter(({ origin }) => origin === 'user')
    .map((tool) => ({ tool, time: savedAt(dataFolder, tool) }));
  let left = USERS_TOKENS;
  return own
    .sort((a, b) => b.time - a.time)
    .map(({ tool }) => tool)
    .filter((tool) => {
      const cost = left > TOKENS_A_TOOL ? tokensAtMost(tool) : Infinity;
      if (cost <= left) left -= cost;
      else return false;
      return true;
    });
}

/** More than a tokenizer counts, in any script: two letters to a token, and a token for each byte of anything else. */
function tokensAtMost(tool: Tool): number {
  const text = JSON.stringify([tool.name, tool.title.en, descriptionOf(tool), schemaOf(tool)]);
  const plain = text.match(/[a-z ":,]/g)?.length ?? 0;
  return TOKENS_A_TOOL + Buffer.byteLength(text) - plain / 2;
}
