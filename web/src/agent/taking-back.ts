// "Undo that" and "never mind": messages that do what a button of an earlier turn does.
import type { Problem } from '../bridge/problem.ts';
import { CANCEL, UNDO } from '../words/glossary/taking-back.ts';
import { keyOf } from '../words/tokens.ts';
import type { Turn } from './turn.ts';

export const NOTHING_TO_UNDO: Problem = {
  code: 'nothing-to-undo',
  message: 'This conversation has no change of this model that is waiting or still stands.',
  next: 'For other changes, use the drawing’s own Undo.',
};

export type TakingBack = { is: 'undo' | 'discard'; id: string } | { is: 'nothing' };

function isOneOf(phrases: string, text: string): boolean {
  const key = keyOf(text).replace(/^(please|no|oops|请|帮 我) | (please|吧|一 下)$/g, '');
  return phrases.split('|').some((phrase) => keyOf(phrase) === key);
}

/** "Cancel" never reaches a change that is in the model: only "undo" does. */
export function takingBack(text: string, turns: Turn[], document: string | null): TakingBack | undefined {
  const isUndo = isOneOf(UNDO, text);
  if (!isUndo && !isOneOf(CANCEL, text)) return undefined;
  const own = turns.filter((turn) => turn.document === document);
  const last = own.at(-1);
  if (last && ['asking', 'previewing', 'form'].includes(last.state.is)) return { is: 'discard', id: last.id };
  if (!isUndo) return undefined;
  const applied = own.findLast(({ state }) => state.is === 'applied');
  return applied ? { is: 'undo', id: applied.id } : { is: 'nothing' };
}
