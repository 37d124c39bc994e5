import type { Cue } from '../words/glossary/grammar.ts';
import { has, is, type Tag, type TagOf } from './tag.ts';

/** A tagged request, and which of its tags one reading has accounted for so far. */
export class Sentence {
  private readonly taken = new Set<Tag>();
  private readonly remarks = new Set<Tag>();
  /** The new value or name that the request gives. */
  newText: Tag[] = [];
  /** Small words that may be the rest of it. */
  readonly doubted = new Set<Tag>();

  constructor(
    readonly text: string,
    readonly tags: Tag[],
  ) {}

  take(...tags: (Tag | undefined)[]): void {
    for (const tag of tags) if (tag) this.taken.add(tag);
  }

  release(tag: Tag): void {
    this.taken.delete(tag);
  }

  isFree(tag: Tag | undefined): boolean {
    return tag !== undefined && !this.taken.has(tag);
  }

  remaining(): Tag[] {
    return this.tags.filter((tag) => this.isFree(tag));
  }

  free<Kind extends Tag['kind']>(...kinds: Kind[]): TagOf<Kind>[] {
    return this.remaining().filter((tag) => is(tag, ...kinds));
  }

  cued(...cues: Cue[]): Tag[] {
    return this.remaining().filter((tag) => has(tag, ...cues));
  }

  /** The next tag, taken or not, passing over filler and the given cues. */
  after(tag: Tag | undefined, ...passing: Cue[]): Tag | undefined {
    return this.neighbour(tag, 1, passing);
  }

  before(tag: Tag | undefined, ...passing: Cue[]): Tag | undefined {
    return this.neighbour(tag, -1, passing);
  }

  /** From one tag to another, both included. */
  stretch(first: Tag, last: Tag): Tag[] {
    return this.tags.slice(this.tags.indexOf(first), this.tags.indexOf(last) + 1);
  }

  /** The free tags from this one on, for as long as they pass the test. */
  run(first: Tag | undefined, belongs: (tag: Tag) => boolean): Tag[] {
    const rest = first ? this.tags.slice(this.tags.indexOf(first)) : [];
    const end = rest.findIndex((tag) => !this.isFree(tag) || !belongs(tag));
    return end < 0 ? rest : rest.slice(0, end);
  }

  /** Every longest run of free tags that pass the test. */
  runs(belongs: (tag: Tag) => boolean): Tag[][] {
    const found: Tag[][] = [];
    for (const tag of this.remaining())
      if (belongs(tag) && !found.at(-1)?.includes(tag)) found.push(this.run(tag, belongs));
    return found;
  }

  /** Whether a verb's commonest sense is this action. */
  asksTo(action: string): boolean {
    return this.tags.some((tag) => is(tag, 'action') && tag.actions[0] === action && !this.remarks.has(tag));
  }

  isRemark(tag: Tag): boolean {
    return this.remarks.has(tag);
  }

  /** The remarks that hold a word which Lintel does not know. */
  passedOver(): string[] {
    const runs: Tag[][] = [];
    for (const [at, tag] of this.tags.entries()) {
      if (!this.remarks.has(tag) || this.isFree(tag) || this.newText.includes(tag)) continue;
      if (!runs.at(-1)?.includes(this.tags[at - 1] as Tag)) runs.push([]);
      runs.at(-1)?.push(tag);
    }
    return runs.filter((run) => run.some((tag) => is(tag, 'unknown'))).map((run) => this.textOf(run));
  }

  /** Takes tags that say nothing about the work. */
  passOver(...tags: Tag[]): void {
    this.take(...tags);
    for (const tag of tags) this.remarks.add(tag);
  }

  /** The tags between the pauses on either side of one. */
  clauseOf(tag: Tag): Tag[] {
    const at = this.tags.indexOf(tag);
    const start = this.tags.findLastIndex((other, index) => index < at && has(other, 'pause')) + 1;
    const end = this.tags.findIndex((other, index) => index > at && has(other, 'pause'));
    return this.tags.slice(start, end < 0 ? undefined : end);
  }

  /** What was typed for a run of tags. */
  textOf(tags: Tag[]): string {
    const [first, last] = [tags[0], tags.at(-1)];
    if (!first || !last) return '';
    if (first.isQuoted && first === last) return first.text;
    // Marks that touch the words belong to them: "#4", "50%", "Store (north)".
    const opening = /[#$€£¥@*(（[]*$/.exec(this.text.slice(0, first.start))?.[0] ?? '';
    const closing = /^[%*+)）\]]*/.exec(this.text.slice(last.end))?.[0] ?? '';
    // Full-width letters and digits come of a keyboard's mode, and nobody wants them in a mark.
    return `${opening}${this.text.slice(first.start, last.end)}${closing}`.replace(/[０-９Ａ-Ｚａ-ｚ－．]/g, (wide) =>
      wide.normalize('NFKC'),
    );
  }

  private neighbour(tag: Tag | undefined, step: number, passing: Cue[]): Tag | undefined {
    if (!tag) return undefined;
    let at = this.tags.indexOf(tag) + step;
    while (has(this.tags[at], 'filler', ...passing)) at += step;
    return this.tags[at];
  }
}
