// A new tool whose LLM wrote steps in place of C#.
import type { Tool } from '../bridge/tool.ts';
import { ToolFolderError } from '../tools/folder-error.ts';
import { sequenceOf, stepsWithin } from '../tools/sequence/walk.ts';
import type { SequenceStep } from '../tools/sequence/written.ts';
import { compileSteps } from '../tools/written-steps.ts';
import { describeTool } from './briefing.ts';
import { callableBy } from './outline.ts';
import { unsourcedSteps } from './unsourced-steps.ts';

function miscalled({ tool: name, arguments: given = {} }: SequenceStep, tools: Tool[]): string[] {
  if (name === undefined) return [];
  const tool = tools.find((one) => one.name === name);
  if (!tool) return [`There is no tool "${name}" that these steps may call.`];
  const isStray = Object.keys(given).some((key) => !tool.parameters.some((one) => one.name === key));
  const isShort = tool.parameters.some((one) => !one.optional && one.default === undefined && !(one.name in given));
  return isStray || isShort ? [`${name} is called wrongly. It is ${describeTool(tool)}`] : [];
}

/** The tool with these steps, or what is wrong with them. */
export function composed(tool: Tool, text: string, library: Tool[], request: string): Tool | string[] {
  let whole: Tool;
  try {
    const parameters = Object.fromEntries(tool.parameters.map((one) => [one.name, one]));
    const transaction = tool.effect === 'write' ? 'own' : 'host';
    whole = { ...tool, ...compileSteps('steps.yaml', text, { parameters }), transaction };
  } catch (error) {
    if (error instanceof ToolFolderError) return error.message.split('\n');
    throw error;
  }
  const sequence = sequenceOf(whole);
  if (!sequence) return ['It must start with format: 2.'];
  const tools = callableBy(tool, library);
  const faults = [
    ...stepsWithin(sequence.steps).flatMap((step) => miscalled(step, tools)),
    ...unsourcedSteps(sequence, tools, request),
    ...tool.parameters
      .filter(({ name }) => !whole.script.includes(`run_.Given("${name}")`))
      .map(({ name }) => `The steps do not use \`${name}\`, which the user chose.`),
  ];
  return faults.length > 0 ? [...new Set(faults)] : whole;
}
