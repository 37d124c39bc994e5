// What the agent asks of the language layer. It loads after the pane's first paint.
import { readPlan } from './plan.ts';
import type { Surroundings } from './read-step.ts';
import type { Answers, Understanding } from './reading.ts';

export { followUp } from './follow-up/follow-up.ts';
export { namesOf } from './tagging/names.ts';

/** From a request to its steps, a few questions, or a refusal. */
export async function understand(typed: string, answers: Answers, around: Surroundings): Promise<Understanding> {
  return (await readPlan(typed.normalize('NFC').trim(), answers, around)).understanding;
}
