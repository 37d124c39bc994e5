// Ties a new message to the turn before it.
import { type Problem, ProblemError } from '../bridge/problem.ts';
import type { Json } from '../bridge/run.ts';
import type { Surroundings } from '../language/read-step.ts';
import type { Question, Reading } from '../language/reading.ts';
import type { followUp } from '../language/understand.ts';
import type { Conversation, Work } from './conversation.ts';

const WHICH = 'follow-up';

const ALREADY_APPLIED: Problem = {
  code: 'already-applied',
  message: 'The change that this corrects is already in the model, so this would come on top of it.',
  next: 'Undo that change, and try again.',
};

/** Settles what request a message comes to, or gives the question that would. */
export async function tieToEarlier(
  conversation: Conversation,
  id: string,
  work: Work,
  around: Surroundings,
  read: typeof followUp,
): Promise<Question | undefined> {
  const memory = conversation.memory(id);
  if (!memory.follows) return undefined;
  const [turn, earlier] = [conversation.turn(id), conversation.turn(memory.follows)];
  const { answers, previous, consults, progress } = conversation.memory(earlier.id);
  const { state } = earlier;
  const last = {
    text: (earlier.readAs ?? earlier.text).normalize('NFC').trim(),
    answers,
    questions: state.is === 'asking' ? state.questions : [],
    isPending: state.is === 'previewing',
    isPlanned: progress !== undefined,
    around: { ...around, previous },
  };
  const { is, requests } = await read(turn.text, last, around);
  const request = requests.length > 1 ? requests[Number(memory.answers[WHICH])] : requests[0];
  if (!request) {
    const choices = requests.map(({ text }, value) => ({ value, label: text }));
    return { id: WHICH, about: 'tool', reason: 'several', words: turn.text, choices };
  }
  if (!work.isCurrent) return undefined;

  Object.assign(memory, { follows: undefined, answers: { ...request.answers } });
  const text = is === 'answer' ? earlier.text : turn.text;
  work.update({ text, readAs: request.text === text.normalize('NFC').trim() ? undefined : request.text });
  if (is !== 'new') memory.previous = previous;
  // New words need a new plan. A mere answer goes on with the one that asked for it.
  if (is === 'answer' && progress && request.text === last.text) {
    Object.assign(memory, { consults, progress });
    work.update({ trace: earlier.trace });
  } else if (progress) memory.answers = {};
  if (is === 'answer') conversation.remove(earlier.id);
  // A sequence that was applied is updated, and not built a second time.
  const isBuilt = state.is === 'applied' && earlier.reading?.tool.steps !== undefined && !earlier.earlierSteps;
  const updates = (isBuilt && state.applied.build) || earlier.updates;
  if (updates && (is === 'correction' || is === 'answer')) work.update({ updates });
  else if (is === 'correction' && state.is === 'applied') memory.corrects = earlier.id;
  // Two previews of one wish would invite applying both.
  if (is === 'correction' && state.is === 'previewing') conversation.update(earlier.id, { state: { is: 'discarded' } });
  return undefined;
}

export function checkNotApplied(conversation: Conversation, id: string): void {
  if (conversation.turn(conversation.memory(id).corrects ?? '').state.is === 'applied')
    throw new ProblemError(ALREADY_APPLIED);
}

/** A value can be set again on the same elements. A wall drawn again would be a second wall. */
export function correcting(conversation: Conversation, id: string, reading: Reading): Reading {
  const { corrects } = conversation.memory(id);
  const earlier = conversation.turn(corrects ?? '');
  if (earlier.state.is !== 'applied') return reading;
  const { tool, arguments: given } = reading;
  const name = tool.parameters.find(({ type }) => type === 'elements')?.name ?? '';
  const differing = tool.parameters.filter(
    (one) => JSON.stringify(given[one.name]?.value) !== JSON.stringify(earlier.reading?.arguments[one.name]?.value),
  );
  const isRewritten =
    tool.actions.includes('set') && differing.every(({ type }) => ['value', 'type', 'text'].includes(type));
  const result = earlier.state.applied.results.at(-1);
  if (!isRewritten || earlier.earlierSteps || !result) throw new ProblemError(ALREADY_APPLIED);
  // The filter may no longer find them: "the doors with no mark" have one now.
  return { tool, arguments: { ...given, [name]: { value: { result: result.id } as Json, source: 'words' } } };
}
