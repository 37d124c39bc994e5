// docs/tool-reference.md, from the tool folders. `npm run reference` makes it again.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findToolFolders, readToolFolder } from '../host/cli/tool-folders.ts';
import { conditionOf } from '../web/src/bridge/needed.ts';
import { ToolFile, type ToolParameter } from '../web/src/bridge/tool.ts';
import { files } from '../web/src/ui/text/catalogues/en/files.ts';
import { root } from './programs.js';

export const REFERENCE = join(root, 'docs/tool-reference.md');

const EFFECTS = { read: 'Reads', ui: 'Selects or shows', write: 'Changes the model', file: 'Writes files' };
const UNITS: Partial<Record<ToolParameter['type'], string>> = { length: ' mm', angle: '°' };

const plain = (text: string): string => text.replace(/[\\|*<]/g, '\\$&').replace(/\s+/g, ' ');

function takes({ type, kind, categories, options, min, max }: ToolParameter): string {
  const unit = UNITS[type] ?? '';
  const details = [
    ...(categories ?? []).map((id) => id.replace('OST_', '')),
    ...Object.keys(options ?? {}).map((key) => `\`${key}\``),
    ...(min === undefined ? [] : [`at least ${min}${unit}`]),
    ...(max === undefined ? [] : [`at most ${max}${unit}`]),
  ];
  return (kind ?? type) + (details.length > 0 ? `: ${details.join(', ')}` : '');
}

function ifLeftOut(parameter: ToolParameter, { oneOf }: ToolFile): string {
  const { name, type, optional, when, default: rule } = parameter;
  const written = JSON.stringify(rule);
  if (written === '{"selection":true}') return 'The selection';
  if (written === '{"activeView":true}') return 'The active view';
  if (typeof rule === 'number') return `${rule}${UNITS[type] ?? ''}`;
  if (rule !== undefined) return `\`${(typeof rule === 'string' ? rule : written).replaceAll('|', '\\|')}\``;
  const others = oneOf.find((group) => group.includes(name))?.filter((other) => other !== name);
  if (others) return `Needs ${others.map((other) => `\`${other}\``).join(' or ')}`;
  if (when) return `Asked for ${conditionOf(parameter).replace('needed ', '')}`;
  return optional ? 'Optional' : 'Asked for';
}

function entryOf(tool: ToolFile): string[] {
  const { name, title, effect, description, parameters, examples, needsRevit } = tool;
  const rows = parameters.map(
    (each) => `| \`${each.name}\` | ${plain(each.title.en)} | ${takes(each)} | ${ifLeftOut(each, tool)} |`,
  );
  const titles = [title.en, title.zh ?? []].flat().map(plain).join(' · ');
  return [
    `### \`${name}\``,
    `**${titles}.** ${EFFECTS[effect]}.${needsRevit ? ' Needs Revit: **compiled, not run**.' : ''}`,
    plain(description.en),
    ...examples.slice(0, 1).map((example) => `> ${plain(example)}`),
    ...(rows.length > 0
      ? [['| Parameter | Title | Takes | If left out |', '| --- | --- | --- | --- |', ...rows].join('\n')]
      : []),
  ];
}

export async function toolReference(): Promise<string> {
  const read = await Promise.all((await findToolFolders([join(root, 'host/tools')])).map(readToolFolder));
  const tools = read.map(({ text }) => ToolFile.parse(JSON.parse(text)));
  const titles = new Map(Object.entries(files.sets));
  const sets = [...new Set([...titles.keys(), ...tools.map(({ set }) => set)])]
    .map((set) => ({ title: titles.get(set) ?? set, members: tools.filter((tool) => tool.set === set) }))
    .filter(({ members }) => members.length > 0);
  const running = (some: ToolFile[]): number => some.filter(({ needsRevit }) => !needsRevit).length;
  const counts = (some: ToolFile[]): string => `${some.length} | ${running(some)} | ${some.length - running(some)}`;
  const paragraphs = [
    '# Tool reference',
    '`npm run reference` makes this page from `host/tools`. [tools.md](tools.md) says how a tool is written.',
    'A tool that runs on the [stand-in](stand-in.md) is tested there, which is not Revit. One marked "compiled, not run"\n' +
      "has only been compiled against Revit's signatures.",
    [
      '| Set | Tools | Run on the stand-in | Compiled, not run |',
      '| --- | --- | --- | --- |',
      ...sets.map(
        ({ title, members }) => `| [${title}](#${title.toLowerCase().replaceAll(' ', '-')}) | ${counts(members)} |`,
      ),
      `| All | ${counts(tools)} |`,
    ].join('\n'),
    ...sets.flatMap(({ title, members }) => [`## ${title}`, ...members.flatMap(entryOf)]),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REFERENCE, await toolReference());
