// habits.json: what the user has said to suggestions. Every Revit year and Studio share it.
import { z } from 'zod';
import type { Host } from '../../bridge/host.ts';
import { ProblemError } from '../../bridge/problem.ts';

const PATH = 'habits.json';

/** Loose, so that what a later release adds survives a save by this one. */
const HabitsFile = z.looseObject({
  format: z.literal(1),
  /** The pane has asked for consent. The answer is in the settings. */
  hasAsked: z.boolean().default(false),
  dismissed: z.array(z.string()).default([]),
  accepted: z.record(z.string(), z.number()).default({}),
});
export type HabitsFile = z.infer<typeof HabitsFile>;

export async function readHabits(host: Host): Promise<HabitsFile> {
  const { text } = await host.call('files.read', { path: PATH });
  try {
    return HabitsFile.parse(text?.trim() ? JSON.parse(text) : { format: 1 });
  } catch {
    throw new ProblemError({
      code: 'file-error',
      message: 'habits.json cannot be read, so no tools are suggested.',
      next: 'Repair or delete habits.json in Lintel’s data folder.',
    });
  }
}

/** A file that cannot be read is never overwritten. */
export async function changeHabits(host: Host, edit: (stored: HabitsFile) => Partial<HabitsFile>): Promise<void> {
  const stored = await readHabits(host);
  await host.call('files.write', { path: PATH, text: `${JSON.stringify({ ...stored, ...edit(stored) }, null, 2)}\n` });
}
