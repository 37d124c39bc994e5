import type { Answers, Question } from '../language/reading.ts';
import { readTyped } from '../language/typed-value.ts';
import type { LengthUnit } from '../words/measure.ts';
import { keyOf } from '../words/tokens.ts';

/**
 * A message that is nothing but the answer to one open question: "2700", "Level 2".
 * Free text is not taken, since it could as well be a new request.
 */
export function typedAnswer(questions: Question[], text: string, lengthUnit: LengthUnit): Answers | undefined {
  const key = keyOf(text);
  const answers = questions.flatMap(({ id, parameter, field, choices = [] }) => {
    const chosen = choices.filter(({ label }) =>
      (typeof label === 'string' ? [label] : Object.values(label)).some((one) => keyOf(one) === key),
    );
    if (chosen.length > 0) return chosen.map(({ value }) => ({ [id]: value }));
    const isMeasure =
      parameter?.type === 'value'
        ? field && field.kind !== 'text' && field.kind !== 'element'
        : /^(length|angle|count|points?|offset)$/.test(parameter?.type ?? '');
    const value = parameter && isMeasure ? readTyped(parameter, text, { lengthUnit, field }) : undefined;
    return value === undefined ? [] : [{ [id]: value }];
  });
  return answers.length === 1 ? answers[0] : undefined;
}
