// A line may start with a number that is a measure, an item's or a reference. Its place in the sequence tells.
import type { Heading, Paragraph } from '../blocks.ts';
import { type ClauseNumber, follows, isWithin, readNumber } from './numbers.ts';

export interface Line {
  at: number;
  block: Heading | Paragraph;
}

interface Candidate extends Line {
  number: ClauseNumber;
  /** Its index among the lines. */
  index: number;
}

const LONGEST_NAME = 100;
/** How many false numbers may stand between two clauses. */
const LOOK_AHEAD = 3;

/** Whether a text names something, and states nothing. */
export const isName = (text: string) =>
  text.length <= LONGEST_NAME &&
  !/[.:;,。：；，]$|[。；，]|\b(?:shall|should|must)\b|不[应得宜]|应[为按符设采]/.test(text);

const isMarked = ({ block, number }: Candidate) =>
  block.kind === 'heading' ||
  (number.form === 'lettered' ? /^\w+\.[ —]/.test(block.text) : /\d/.test(block.bold ?? ''));

function inSequence(candidates: Candidate[]): Candidate[] {
  const kept: Candidate[] = [];
  // A heading such as "B1" may stand among paragraphs 1.1 and 2.1, so each form has its own sequence.
  const lastOf = new Map<string, ClauseNumber>();
  for (const [index, candidate] of candidates.entries()) {
    const { number } = candidate;
    const last = lastOf.get(number.form);
    const ahead = candidates.slice(index + 1, index + 1 + LOOK_AHEAD).map((next) => next.number);
    const interrupts = last !== undefined && ahead.some((next) => next.form === last.form && follows(last, next));
    const leads = ahead.some((next) => next.prefix === number.prefix && follows(number, next));
    const standsAlone = number.form !== 'lettered' && !interrupts && !isName(number.rest);
    const opens = follows(last, number) && (number.form !== 'lettered' || leads || !isName(number.rest));
    const isNext = last?.prefix === number.prefix && follows(last, number);
    if (
      isMarked(candidate) ||
      isNext ||
      opens ||
      (leads && !interrupts) ||
      (leads && follows(number, ahead[0])) ||
      standsAlone
    ) {
      kept.push(candidate);
      lastOf.set(number.form, number);
    }
  }
  return kept;
}

/** In a document with no other numbers, 1, 2, 3 are its clauses, unless a sentence leads in to them. */
function countedClauses(wholes: Candidate[], lines: Line[]): Candidate[] {
  const hasHan = wholes.some(({ block }) => /^\p{sc=Han}/u.test(block.text));
  const kept: Candidate[] = [];
  let [clause, item] = [0, 0];
  for (const candidate of wholes) {
    if (hasHan && !/^\p{sc=Han}/u.test(candidate.block.text)) continue;
    const [value = 0] = candidate.number.parts;
    const before = lines[candidate.index - 1]?.block;
    const isLedIn = before?.kind === 'paragraph' && /[:：]$/.test(before.text);
    if (!hasHan && (value === 1 ? isLedIn || clause > 0 : item > 0 && value === item + 1)) item = value;
    else if (value === clause + 1) {
      kept.push(candidate);
      [clause, item] = [value, 0];
    }
  }
  return kept.length > 1 ? kept : [];
}

/** The number of each block that starts a clause or is a numbered heading, by the block's index. */
export function findClauseStarts(lines: Line[]): Map<number, ClauseNumber> {
  const candidates = lines.flatMap((line, index): Candidate[] => {
    const number = line.block.kind === 'paragraph' && line.block.isFigure ? undefined : readNumber(line.block.text);
    return number ? [{ ...line, number, index }] : [];
  });
  const clauses = inSequence(candidates.filter(({ number }) => number.form !== 'whole'));
  const starts = new Map(clauses.map(({ at, number }) => [at, number]));

  const wholes = candidates.filter(({ number }) => number.form === 'whole');
  const chapters = new Set(clauses.map(({ number }) => number.parts[0]));
  // "10 Year Plan" is a heading with no neighbour in number.
  const headed = wholes
    .filter(({ block }) => block.kind === 'heading')
    .filter(({ number }, at, all) => {
      const [value = 0] = number.parts;
      return (
        value === 1 ||
        chapters.has(value) ||
        follows(all[at - 1]?.number, number) ||
        follows(number, all[at + 1]?.number)
      );
    });
  for (const { at, number } of clauses.length + headed.length > 0 ? headed : countedClauses(wholes, lines)) {
    starts.set(at, number);
  }

  // A chapter's line, such as "5 Stairs", is told from an item by the clause 5.1 after it, and 4.9 before.
  let next = 0;
  for (const { at, number, block, index } of wholes) {
    while ((clauses[next]?.at ?? Number.POSITIVE_INFINITY) < at) next++;
    const [before, after] = [clauses[next - 1], clauses[next]];
    if (!isName(number.rest) || (before && isWithin(before.number, number))) continue;
    const opens = after && isWithin(after.number, number) && after.index - index <= LOOK_AHEAD;
    const isBold = block.kind === 'paragraph' && block.bold === block.text;
    const isNextChapter = number.parts[0] === (before?.number.parts[0] ?? 0) + 1;
    if (opens || (isBold && isNextChapter && clauses.length > 0)) starts.set(at, number);
  }
  return starts;
}
