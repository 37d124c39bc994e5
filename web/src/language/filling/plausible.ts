// A size that cannot be meant is asked about: most often its unit was left out or mistyped.
import type { Json } from '../../bridge/run.ts';
import { formatLength } from '../../words/format.ts';
import { type LengthUnit, MM_PER } from '../../words/measure.ts';
import { tidy } from '../../words/numbers.ts';
import type { Draft } from '../draft.ts';
import type { Question } from '../reading.ts';
import type { TagOf } from '../tag.ts';

export function isWithin(value: number, [least, most]: [number, number]): boolean {
  return value >= least && value <= most;
}

/** The units that the project's people might have meant. */
export function likelyUnits({ vocabulary }: Draft): LengthUnit[] {
  return ['ft', 'in'].includes(vocabulary.lengthUnit) ? ['ft', 'in', 'mm'] : ['mm', 'm', 'cm'];
}

/** Offers the typed number in each unit that makes it usual, and last as it was read. */
export function unusualLength(
  draft: Draft,
  { quantity, text }: TagOf<'quantity'>,
  usual: [number, number],
  asAnswer: (mm: number) => Json,
): Partial<Question> {
  const readIn = quantity.typedIn ?? draft.bareLength;
  const number = quantity.unit ? quantity.value / MM_PER[readIn] : quantity.value;
  const units = likelyUnits(draft).filter(
    (unit) => unit !== readIn && isWithin(Math.abs(number) * MM_PER[unit], usual),
  );
  const choices = [...units, readIn].map((unit) => {
    const mm = tidy(number * MM_PER[unit]);
    return { value: asAnswer(mm), label: formatLength(mm, unit) };
  });
  return { reason: 'unusual', words: text, choices };
}
