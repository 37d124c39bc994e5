import { ProblemError } from '../../../../../web/src/bridge/problem.ts';
import type { Call, Revit } from '../../gateway-tool.ts';

/** For what can also be answered from this computer's files. */
export function optionalRevit(call: Call): Promise<Revit | undefined> {
  return call.revit().catch((error: unknown) => {
    if (error instanceof ProblemError) return undefined;
    throw error;
  });
}
