// Refuses an impossible part from its steps alone, before its place is known and with no kernel.
import type { Workpiece } from '../bridge/solid.ts';
import { Impossible, type Said } from './refusal.ts';
import { FIRST_STEPS, LATER_STEPS } from './steps.ts';

export interface PartStep {
  tool: string;
  arguments: Record<string, unknown>;
}

export interface PartFault {
  step: number;
  /** As the tool itself would say it. */
  message: string;
  next: string;
  /** Both of those. */
  said: Said;
}

/** The last part that the steps make. A step that still lacks a size is passed over, and so are other tools. */
export function describePart(steps: PartStep[]): { part?: Workpiece | undefined; fault?: PartFault } {
  let part: Workpiece | undefined;
  for (const [step, { tool, arguments: given }] of steps.entries()) {
    try {
      if (Object.hasOwn(FIRST_STEPS, tool)) part = FIRST_STEPS[tool]?.(given, undefined);
      // What follows a boss of unknown size cannot be judged.
      if (Object.hasOwn(LATER_STEPS, tool))
        part = LATER_STEPS[tool]?.(given, part) ?? (tool === 'add_boss' ? undefined : part);
    } catch (error) {
      if (!(error instanceof Impossible)) throw error;
      const { why, next } = error;
      return {
        fault: { step, message: why.en, next: next.en, said: { en: `${why.en} ${next.en}`, zh: why.zh + next.zh } },
      };
    }
  }
  return { part };
}

export function partFault(steps: PartStep[]): PartFault | undefined {
  return describePart(steps).fault;
}
