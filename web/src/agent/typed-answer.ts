// A message that is nothing but the answer to one open question: "2700", "Level 2".
// Free text is never taken for one, since it could as well be a new request.
import { wordingsOf } from '../language/choices.ts';
import type { Answers, Question } from '../language/reading.ts';
import { coordinatesOf } from '../words/coordinates.ts';
import { quantityOf } from '../words/quantity.ts';
import { fold, keyOf } from '../words/tokens.ts';

export function typedChoice(questions: Question[], text: string): Answers | undefined {
  const key = keyOf(text);
  const answers = questions.flatMap(({ id, choices = [] }) =>
    choices
      .filter(({ label }) => wordingsOf(label).some((one) => keyOf(one) === key))
      .map(({ value }) => ({ [id]: value })),
  );
  return answers.length === 1 ? answers[0] : undefined;
}

function wordsFor({ parameter, field }: Question, text: string): string | undefined {
  const folded = fold(text).trim();
  const [first = '', ...others] = folded.split(/[\s,;]*(?=\()/).filter(Boolean);
  if (parameter?.type === 'points') return [first, ...others].every(coordinatesOf) ? `at ${text}` : undefined;
  if (!quantityOf(parameter?.type === 'offset' ? folded.replace(/ [-+]?[a-z]+$/, '') : folded)) return undefined;
  if (parameter?.type === 'length') return `${parameter.title.en} ${text}`;
  if (parameter?.type === 'count') return `${text} times`;
  if (parameter?.type === 'value') return field && `to ${text}`;
  return parameter?.type === 'angle' || parameter?.type === 'offset' ? `by ${text}` : undefined;
}

/**
 * A missing measure, as words to add to the request. Read there, it keeps the request's direction and unit,
 * and is checked like any other size.
 */
export function typedMeasure(questions: Question[], text: string): string | undefined {
  const fitting = questions.flatMap((question) =>
    question.reason === 'missing' ? (wordsFor(question, text) ?? []) : [],
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}
