// Requests for whole things, which have readers of their own. Those are tried first, and load late.
import { ProblemError } from '../bridge/problem.ts';
import type { Earlier, Request } from './follow-up/follow-up.ts';
import type { Surroundings } from './read-step.ts';
import type { Answers, Understanding } from './reading.ts';

export interface Modeller {
  /** `undefined` where the request is not for it. It sees every request, so it must say that quickly. */
  read(text: string, answers: Answers, around: Surroundings): Promise<Understanding | undefined>;
  /** What a request of its own comes to with a message that answers or corrects it; `undefined` if it does neither. */
  amend(message: string, earlier: Earlier): Promise<Request | undefined>;
}

const MODELLERS: (() => Promise<Modeller>)[] = [
  // The first that takes a request has it.
  async () => (await import('./parts/part-reader.ts')).partReader,
  async () => (await import('./alike/find-alike.ts')).sequenceReader,
  async () => (await import('./parts/part-reader.ts')).likelyPartReader,
];

export async function modelled(
  text: string,
  answers: Answers,
  around: Surroundings,
): Promise<{ modeller: Modeller; understanding: Understanding } | undefined> {
  for (const load of MODELLERS) {
    const modeller = await load();
    const understanding = await modeller.read(text, answers, around);
    if (understanding) return { modeller, understanding };
  }
  return undefined;
}

/** The one that takes a request, even if only to refuse it. */
export async function modellerOf(text: string, answers: Answers, around: Surroundings): Promise<Modeller | undefined> {
  for (const load of MODELLERS) {
    const modeller = await load();
    const isTaken = await modeller.read(text, answers, around).catch((error: unknown) => {
      if (error instanceof ProblemError) return true;
      throw error;
    });
    if (isTaken) return modeller;
  }
  return undefined;
}
