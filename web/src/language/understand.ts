// What the agent asks of the language layer. It loads after the pane's first paint.
import { type Earlier, type FollowUp, followUp as followPlan } from './follow-up/follow-up.ts';
import { modelled, modellerOf } from './modelling.ts';
import { readPlan } from './plan.ts';
import type { Surroundings } from './read-step.ts';
import type { Answers, Understanding } from './reading.ts';

export { namesOf } from './tagging/names.ts';

/** From a request to its steps, a few questions, or a refusal. */
export async function understand(typed: string, answers: Answers, around: Surroundings): Promise<Understanding> {
  const text = typed.normalize('NFC').trim();
  return ((await modelled(text, answers, around)) ?? (await readPlan(text, answers, around))).understanding;
}

/** Whether a message is a request of its own, or answers, corrects or repeats the one before. */
export async function followUp(typed: string, earlier: Earlier, around: Surroundings): Promise<FollowUp> {
  const message = typed.normalize('NFC').trim();
  const anew: FollowUp = { is: 'new', requests: [{ text: message, answers: {} }] };
  const before = earlier.isPlanned ? undefined : await modellerOf(earlier.text, earlier.answers, earlier.around);
  const amended = await before?.amend(message, earlier);
  if (amended) return { is: earlier.questions.length > 0 ? 'answer' : 'correction', requests: [amended] };
  return before || (await modellerOf(message, {}, around)) ? anew : followPlan(typed, earlier, around);
}
