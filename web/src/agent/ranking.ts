// Rehearses the sequences that fit a request, and puts first the nearest that works.
import type { Host } from '../bridge/host.ts';
import { asProblem } from '../bridge/problem.ts';
import { type Answers, type Candidate, CHOSEN, type Understanding } from '../language/reading.ts';
import { stepOf } from '../language/step-of.ts';
import type { Work } from './conversation.ts';
import { type Offer, undoNameOf } from './turn.ts';

async function tried(candidate: Candidate, host: Host, document: string, work: Work): Promise<Offer> {
  const { id, reading, questions, leftOver, past } = candidate;
  const asks = questions.flatMap(({ parameter }) => parameter?.name ?? []);
  const offer = { id, tool: reading.tool.name, arguments: reading.arguments, asks, leftOver, past };
  if (asks.length > 0 || !work.isCurrent) return offer;
  const request = { document, key: crypto.randomUUID(), label: undoNameOf(reading.tool.title.en) };
  const cancel = (): void => void host.call('run.cancel', { key: request.key }).catch(() => undefined);
  work.signal.addEventListener('abort', cancel);
  try {
    const { tallies, checks = [] } = await host.call('change.rehearse', { ...request, steps: [stepOf(reading)] });
    const isBlocked = checks.some(({ verdict }) => verdict === 'block');
    return { ...offer, isBlocked, builds: tallies.filter(({ kind, isDirect }) => kind === 'added' && isDirect) };
  } catch (error) {
    return { ...offer, problem: asProblem(error) };
  } finally {
    work.signal.removeEventListener('abort', cancel);
  }
}

const rankOf = ({ problem, isBlocked, builds, leftOver }: Offer): number =>
  (problem || isBlocked ? 4 : 0) + (leftOver.length > 0 ? 2 : 0) + (builds ? 0 : 1);

/** The understanding to go on with. The other candidates go to the turn. */
export async function ranked(
  found: Understanding,
  answers: Answers,
  host: Host,
  document: string,
  work: Work,
): Promise<Understanding> {
  const candidates = (found.kind !== 'declines' && found.candidates) || [];
  const first = candidates.find(({ reading }) => found.kind !== 'declines' && reading === found.reading);
  work.update({ offers: undefined, past: first?.past });
  if (!first || candidates.length === 1) return found;

  const offers: Offer[] = [];
  for (const other of candidates.filter((one) => one !== first)) offers.push(await tried(other, host, document, work));
  offers.sort((a, b) => rankOf(a) - rankOf(b));
  // Only one that loses no word, and takes nothing from a past job, may stand in for the nearest unasked.
  const spare = offers.find(
    ({ builds, isBlocked, past, leftOver }) => builds && !isBlocked && !past && leftOver.length === 0,
  );
  const next = candidates.find(({ id }) => id === spare?.id);
  const own = next && !(CHOSEN in answers) ? await tried(first, host, document, work) : undefined;
  if (!next || !own?.problem) {
    work.update({ offers });
    return found;
  }
  work.update({ offers: [...offers.filter((offer) => offer !== spare), own], past: undefined });
  return { kind: 'ready', reading: next.reading };
}
