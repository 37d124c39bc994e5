import { z } from 'zod';
import { ProblemError } from '../../../../../web/src/bridge/problem.ts';
import { ParameterType, type Tool } from '../../../../../web/src/bridge/tool.ts';
import { type Call, defineTool, type GatewayTool, type Reply } from '../../gateway-tool.ts';
import { stepOf } from '../../library/steps.ts';
import { atAuthorsLines, draftOf } from './draft.ts';
import { Values } from './written.ts';

const TYPES = ParameterType.options.filter((type) => type !== 'table').join(' ');

/** A change is only previewed. */
export async function runDraft(call: Call, tool: Tool, values: Values, label: string): Promise<Reply> {
  const steps = [await stepOf(tool, values, call)];
  return tool.effect === 'read' || tool.effect === 'ui' ? call.read(steps) : call.preview(label, steps);
}

/** Revit says only that there is no transaction. */
function withAdvice(error: unknown, isReadOnly: boolean): unknown {
  if (!(error instanceof ProblemError) || !error.problem.diagnostics?.[0]?.id.startsWith('ModificationOutside'))
    return error;
  const next = isReadOnly ? 'This gateway only reads.' : 'To preview a change, call again with "effect": "write".';
  return new ProblemError({ ...error.problem, next });
}

export function runCode(isReadOnly: boolean): GatewayTool {
  const does = isReadOnly ? 'It may only read or select.' : 'A write is previewed, with a ticket for apply_change.';
  return defineTool({
    name: 'run_code',
    title: 'Run C#',
    description:
      'Runs a C# method body where no library tool fits. It sees document (or doc, uidoc, app) and its parameters; ' +
      `lengths are feet. Return the elements it changed, or values or anonymous objects. No files, network or dialogs. ${does}`,
    effect: isReadOnly ? 'ui' : 'preview',
    isCode: true,
    // Code may select, or keep a snapshot.
    isIdempotent: false,
    input: {
      code: z.string(),
      effect: z.enum(isReadOnly ? ['read', 'ui'] : ['read', 'ui', 'write']).optional(),
      parameters: Values.optional().describe(
        `Typed variables, as {"by":"length"} or {"walls":{"type":"elements","category":"OST_Walls"}}. Types: ${TYPES}`,
      ),
      arguments: Values.optional().describe('Their values, as for library tools: mm, degrees, names'),
      label: z.string().min(1).max(200).optional().describe('Names the undo step'),
    },
    async run({ arguments: values = {}, label = 'Script', ...code }, call) {
      const tool = await draftOf((await call.revit()).host, code, isReadOnly);
      return runDraft(call, tool, values, label).catch((error: unknown) => {
        throw atAuthorsLines(tool.effect === 'write' ? error : withAdvice(error, isReadOnly), code.code, tool.script);
      });
    },
  });
}
