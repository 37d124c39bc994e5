// The library's tools as the gateway's, and the tool that runs any of them.
import { z } from 'zod';
import { asProblem, ProblemError } from '../../../../web/src/bridge/problem.ts';
import type { Step } from '../../../../web/src/bridge/run.ts';
import type { Tool } from '../../../../web/src/bridge/tool.ts';
import { checkArgumentNames, refusal } from '../arguments.ts';
import { type Call, defineTool, type GatewayTool, type Reply } from '../gateway-tool.ts';
import { some } from '../presenting.ts';
import { effectOf, type Library } from './library.ts';
import { descriptionOf, ELEMENT_SETS, schemaOf } from './schema.ts';
import { remarksOn, stepOf } from './steps.ts';

const Arguments = z.record(z.string(), z.unknown());

export function asGatewayTool(tool: Tool): GatewayTool {
  return {
    name: tool.name,
    title: tool.title.en,
    description: descriptionOf(tool),
    inputSchema: schemaOf(tool),
    effect: effectOf(tool),
    run: async (args, call) => run([tool], [await stepOf(tool, args, call)], undefined, call),
  };
}

/** @param ownNames The gateway's own tools, which are no steps. */
export function runTools(library: Library, isReadOnly: boolean, ownNames: () => string[]): GatewayTool {
  const writes = isReadOnly
    ? ''
    : ' If any writes, all are previewed as one change and one undo step, for apply_change.';
  return defineTool({
    name: 'run_tools',
    title: 'Run library tools',
    description: `Runs one or more library tools in order, listed or found by search_tools.${writes} {"step":N} also stands for a level, type or view that an earlier step made. ${ELEMENT_SETS}`,
    effect: isReadOnly ? 'ui' : 'preview',
    // A step may select, or keep a snapshot.
    isIdempotent: false,
    input: {
      steps: z
        .array(z.looseObject({ tool: z.string(), arguments: Arguments.optional() }))
        .min(1)
        .max(100),
      label: z.string().optional().describe('The name of the undo step'),
      update: z.string().optional().describe('A build from apply_change, to change: give all its steps again'),
    },
    async run({ steps: given, label, update }, call) {
      const [tools, steps]: [Tool[], Step[]] = [[], []];
      for (const [step, each] of given.entries()) {
        try {
          checkArgumentNames('A step', each, ['tool', 'arguments']);
          const tool = await library.named(each.tool).catch((error) => {
            if (!ownNames().includes(each.tool)) throw error;
            throw refusal(
              'unknown-tool',
              `${each.tool} is no library tool, so it cannot be a step.`,
              'Call it by itself.',
            );
          });
          tools.push(tool);
          steps.push(await stepOf(tool, each.arguments ?? {}, call));
        } catch (error) {
          throw new ProblemError({ ...asProblem(error), step });
        }
      }
      return run(tools, steps, label, call, update);
    },
  });
}

async function run(
  tools: Tool[],
  steps: Step[],
  label: string | undefined,
  call: Call,
  update?: string,
): Promise<Reply> {
  const writing = tools.filter((tool) => effectOf(tool) === 'preview');
  const titles = [...new Set(writing.map(({ title }) => title.en))].join(', ');
  const running = writing.length > 0 ? call.preview(label?.trim() || titles, steps, update) : call.read(steps);
  const reply = await running.catch((error) => {
    const problem = asProblem(error);
    const tool = problem.code === 'missing-argument' && tools[problem.step ?? 0];
    if (!tool) throw error;
    // The client may never have seen its schema.
    throw new ProblemError({
      ...problem,
      next: `Ask the user for what they have not said. Its arguments: ${JSON.stringify(schemaOf(tool))}`,
    });
  });
  const remarks = new Set(tools.flatMap((tool, at) => remarksOn(tool, steps[at] as Step)));
  return { ...reply, remarks: some([...remarks]) };
}
