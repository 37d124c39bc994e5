import type { Modeller } from '../modelling.ts';
import { readPlan } from '../plan.ts';
import type { Surroundings } from '../read-step.ts';
import { amendPart } from './amend-part.ts';
import { claimOn, readPart } from './read-part.ts';

/** Whether the reader of single tools has no tool for it, or no place for several of its words. */
async function isBeyondTools(text: string, around: Surroundings): Promise<boolean> {
  const { understanding } = await readPlan(text.replace(/ →.*/s, ''), {}, around);
  if (understanding.kind === 'declines') return ['off-topic', 'unclear'].includes(understanding.boundary);
  return (
    understanding.kind === 'asks' &&
    understanding.questions.some(
      ({ reason, words }) => reason === 'no-tool' || (reason === 'left-over' && words?.includes(' … ')),
    )
  );
}

export const partReader: Modeller = {
  read: async (text, answers, around) =>
    claimOn(text, around) === 'sure' ? readPart(text, answers, around) : undefined,
  amend: async (message, earlier) => amendPart(message, earlier),
};

/** For a description whose noun is none of the lexicon's, or that has few sizes. */
export const likelyPartReader: Modeller = {
  ...partReader,
  read: async (text, answers, around) =>
    !('tool' in answers) && claimOn(text, around) === 'likely' && (await isBeyondTools(text, around))
      ? readPart(text, answers, around)
      : undefined,
};
