// The whole requests that a follow-up could come to: the last one, with the follow-up's pieces put in.
// Each is then read like any other, so a follow-up can say nothing that a request could not.
import type { Question } from '../reading.ts';
import { has, is, type Tag } from '../tag.ts';
import type { Piece } from './pieces.ts';
import { type Context, isSameProperty, replaceable, wordingsFor } from './replacements.ts';
import { labelled } from './typed-answer.ts';

const MOST_AMENDMENTS = 12;

export interface Original {
  text: string;
  pieces: Piece[];
  /** Those still open, or else those that were answered: a bare number may be for one of them. */
  questions: Question[];
  isAsking: boolean;
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Edits to the last request, and to the follow-up, whose remainder is added to it. */
interface Edits {
  original: Edit[];
  rest: Edit[];
}

function edited(text: string, edits: Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((whole, { start, end, text: put }) => {
      const [before, after] = [whole.slice(0, start), whole.slice(end)];
      const gap = (left: string, right: string): string => (/\w\w/.test(left.slice(-1) + right.charAt(0)) ? ' ' : '');
      return `${before}${gap(before, put)}${put}${gap(put, after)}${after}`;
    }, text);
}

const cut = ({ start, end }: Pick<Edit, 'start' | 'end'>): Edit => ({ start, end, text: '' });

function optionsFor(message: string, piece: Piece, original: Original, context: Context): Edits[] {
  const typed = message.slice(piece.start, piece.end);
  const twin = original.pieces.find(({ slot, key }) => slot === piece.slot && key === piece.key);
  const others = context.pieces.filter((other) => other !== piece && other.slot === piece.slot);
  // "2700, not 2400" names the old value only to point at it.
  if (piece.isNegated && twin && others.length > 0) {
    const denials = context.tags.filter((tag) => has(tag, 'not', 'former'));
    return [{ original: [], rest: [piece, ...denials].map(cut) }];
  }
  const added: Edits = { original: [], rest: [] };
  if (piece.isNegated) return [added];

  const answers = piece.role
    ? []
    : original.questions.flatMap((question) => labelled(question, piece, typed, original.text) ?? []);
  const answered = answers.map((text) => ({ original: [], rest: [{ ...cut(piece), text }] }));
  if (answered.length > 0 && original.isAsking && !context.isCorrection) return answered;

  const pointedAt = original.pieces.filter((old) => others.some((other) => other.isNegated && other.key === old.key));
  const doubted = original.pieces.filter(
    (old) =>
      original.isAsking &&
      (old.slot === piece.slot ||
        (old.slot === 'type' && ['level', 'trait', 'quantity'].includes(piece.slot) && !piece.role)) &&
      original.questions.some(
        ({ words, about }) =>
          words?.includes(old.tags[0]?.text ?? '') &&
          (old.slot === piece.slot || (about === 'level') === (piece.slot === 'level')),
      ),
  );
  const olds = [pointedAt, doubted].find((found) => found.length > 0) ?? replaceable(piece, original.pieces, context);
  return olds.flatMap((old) => {
    if (!old) return answered.length > 0 ? answered : [added];
    // "High" cannot stand where "height" did, and need not.
    if (piece.slot === 'property' && isSameProperty(old.tags[0], piece.tags[0]))
      return [{ original: [], rest: [cut(piece)] }];
    return wordingsFor(typed, piece, old, context).map((text) => ({
      original: [{ ...cut(old), text }],
      rest: [cut(piece)],
    }));
  });
}

function joined(text: string, rest: string): string {
  const comma = /\p{Script=Han}/u.test(text) ? '，' : ', ';
  return `${text.replace(/[\s.。?？!！]+$/, '')}${comma}${rest.replace(/^[\s,，]+|[\s,，]+$/g, '').replace(/ +/g, ' ')}`;
}

/** A word that needs no place in the amended request, since the last request has its like. */
function isSpare(tag: Tag): boolean {
  return is(tag, 'action') || has(tag, 'pronoun') || /^(one|一)$/.test(tag.key);
}

export function amendments(message: string, original: Original, context: Context): string[] {
  const { pieces, tags } = context;
  let all: Edits[] = [{ original: [], rest: tags.filter(isSpare).map(cut) }];
  for (const piece of pieces) {
    const options = optionsFor(message, piece, original, context);
    all = all
      .flatMap((edits) =>
        options
          .filter(({ original: [edit] }) => !edits.original.some(({ start }) => start === edit?.start))
          .map((option) => ({
            original: [...edits.original, ...option.original],
            rest: [...edits.rest, ...option.rest],
          })),
      )
      .slice(0, MOST_AMENDMENTS);
  }
  return all.map((edits) => {
    const isCut = (tag: Tag): boolean =>
      edits.rest.some(({ start, end, text }) => !text && tag.start >= start && tag.end <= end);
    const isSpent = (tag: Tag, at: number): boolean =>
      has(tag, 'filler', 'closing', 'a', 'all', 'in', 'is', 'with', 'to', 'instead', 'and', 'than', 'pause', 'id') ||
      (has(tag, 'group', 'type', 'times', 'geometry', 'within', 'top', 'base', 'named') &&
        [-1, 1].some((step) => tags[at + step] && isCut(tags[at + step] as Tag)));
    const text = edited(original.text, edits.original);
    const spent = tags.filter((tag, at) => !isCut(tag) && isSpent(tag, at));
    if (tags.every((tag) => isCut(tag) || spent.includes(tag))) return text;
    const orphans = spent.filter(
      (tag) => !has(tag, 'pause') && tags[tags.indexOf(tag) + 1] && isCut(tags[tags.indexOf(tag) + 1] as Tag),
    );
    return joined(text, edited(message, [...edits.rest, ...orphans.map(cut)]));
  });
}
