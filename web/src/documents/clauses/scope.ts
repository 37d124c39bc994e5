import { type ClauseNumber, isWithin } from './numbers.ts';

/** The levels of lines that the file does not mark as headings. They are all below those that it does. */
export const LEVEL = { chapter: 100, section: 101, numbered: 110, bold: 120, clause: 130 } as const;
const DEEPEST = 12;

interface Entry {
  text: string;
  level: number;
  number?: ClauseNumber;
}

/** The headings and named clauses that are open at a place in a document. */
export class Scope {
  private entries: Entry[] = [];

  get headings(): string[] {
    return this.entries.map(({ text }) => text);
  }

  /** Closes what a clause of this number cannot be part of. */
  reach(number: ClauseNumber) {
    const isOver = ({ number: open, level }: Entry) =>
      open !== undefined &&
      !isWithin(number, open) &&
      (level >= LEVEL.chapter || (open.form === 'dotted' && number.form === 'dotted'));
    const heading = this.entries.findIndex(
      (entry) => isOver(entry) && entry.level >= LEVEL.chapter && entry.level < LEVEL.clause,
    );
    this.entries = this.entries.slice(0, heading < 0 ? undefined : heading).filter((entry) => !isOver(entry));
  }

  /** Closes what a heading of this level ends, and its own number's neighbours. */
  close(level: number, number?: ClauseNumber) {
    if (number) this.reach(number);
    const holds = (entry: Entry) => number && entry.number && isWithin(number, entry.number);
    this.entries = this.entries.filter((entry) => entry.level < level || holds(entry));
  }

  open(text: string, level: number, number?: ClauseNumber) {
    this.entries = [...this.entries.slice(1 - DEEPEST), { text, level, number }];
  }
}
