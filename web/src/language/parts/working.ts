// What the readers of bodies and features share: taking sizes, asking for them, refusing, and the steps so far.
import { ProblemError } from '../../bridge/problem.ts';
import type { Json } from '../../bridge/run.ts';
import { inMillimetres } from '../../words/coordinates.ts';
import { formatLength } from '../../words/format.ts';
import { type LengthUnit, MM_PER } from '../../words/measure.ts';
import { tidy } from '../../words/numbers.ts';
import type { Answers, Argument, Choice, Question, Source } from '../reading.ts';
import { figuresOf, type Item, isCount } from './figures.ts';
import type { Place, Role, Trait } from './lexicon.ts';
import type { Thing } from './sharing.ts';
import { type Asked, type Noun, OPTIONS, type Option, titleOf } from './sizes.ts';

/** In mm, degrees or pieces. It is NaN while it is being asked for, so all that is derived from it is too. */
export interface Size {
  value: number;
  source: Source;
}

export interface Step {
  tool: string;
  arguments: Record<string, Argument>;
}

/** In mm. Sizes that differ by less agree. */
export const TOLERANCE = 0.051;

export const derived = (value: number, source: Source = 'words'): Size => ({ value: tidy(value), source });
export const differ = (a: number, b: number): boolean => Math.abs(a - b) > TOLERANCE;
export const latest = (items: Item[]): Item[] =>
  items.filter(({ edition }) => items.every((other) => other.edition <= edition));

export class Working {
  readonly questions: Question[] = [];
  readonly steps: Step[] = [];
  /** What a size with no unit is in, and whether a rule says so. It has no unit while that is being asked. */
  bare: { unit?: LengthUnit; source: Source } = { source: 'words' };
  /** The corner, or `centre`, from which the words measure the features' points. */
  origin?: string;

  constructor(
    readonly text: string,
    readonly answers: Answers,
  ) {}

  said(...items: Item[]): string {
    return items.map(({ start, end }) => this.text.slice(start, end)).join(', ');
  }

  length(mm: number): string {
    return formatLength(mm, this.bare.unit === 'in' ? 'in' : 'mm');
  }

  sizeOf(item: Item): Size {
    item.isUsed = true;
    const { value = Number.NaN, unit } = item.quantity ?? {};
    if (unit || isCount(item) || item.role === 'angle') return { value, source: 'words' };
    return derived(value * (this.bare.unit ? MM_PER[this.bare.unit] : Number.NaN), this.bare.source);
  }

  pointOf({ coordinates }: Item): number[] {
    const parts = coordinates ? inMillimetres(coordinates, this.bare.unit ?? 'mm') : [];
    return this.bare.unit || coordinates?.typedIn ? parts : parts.map(() => Number.NaN);
  }

  /** The one value that some figures give. A later message's replace earlier ones. */
  agreed(figures: Item[]): Size | undefined {
    const all = new Map(figures.map((item) => [item, this.sizeOf(item)]));
    for (const [item, size] of all) {
      const isHalf = item.isRadius || (item.role === 'radius' && figures.some(({ role }) => role !== 'radius'));
      if (isHalf) size.value *= 2;
    }
    const [first, ...others] = latest(figures);
    const size = first && all.get(first);
    if (first?.by && size) {
      const before = this.agreed(figures.filter(({ edition }) => edition < first.edition));
      // With nothing to add it to, it is left over.
      first.isUsed = before !== undefined;
      return before && derived(before.value + first.by * size.value);
    }
    const other = others.find((item) => differ(all.get(item)?.value ?? 0, size?.value ?? 0));
    if (first && other) this.conflict(first, other);
    return size;
  }

  size({ items }: Thing, ...roles: Role[]): Size | undefined {
    return this.agreed(figuresOf(items, ...roles));
  }

  /** A diameter, however it was given. */
  diameter(figures: Item[]): Size | undefined {
    for (const item of figures) if (item.role === 'radius') item.isRadius = true;
    return this.agreed(figures);
  }

  /** Whether the words say so of a thing. They are then accounted for. */
  takes({ items }: Thing, ...words: (Trait | Place)[]): boolean {
    const found = items.filter(({ kind, is }) => (kind === 'trait' || kind === 'place') && words.includes(is as Trait));
    for (const item of found) item.isUsed = true;
    return found.length > 0;
  }

  ask(thing: Thing, asked: Asked, choices?: Choice[], kind: Noun = thing.kind): Size {
    const id = `${thing.number}.${kind === thing.kind ? '' : `${kind}.`}${asked}`;
    const answer = this.answers[id];
    if (typeof answer === 'number') return { value: answer, source: 'answer' };
    const type = asked.startsWith('count') ? 'count' : 'length';
    const parameter = { name: asked, type, title: titleOf(kind, asked), min: type === 'count' ? 1 : 0 } as const;
    if (!this.questions.some((question) => question.id === id))
      this.questions.push({ id, about: type, reason: 'missing', parameter, ...(choices?.length && { choices }) });
    return { value: Number.NaN, source: 'answer' };
  }

  choose<One extends Option>(thing: Thing, asked: Asked, options: One[]): One | undefined {
    const id = `${thing.number}.${asked}`;
    const chosen = options.find((option) => option === this.answers[id]);
    const choices = options.map((value) => ({ value, label: OPTIONS[value] }));
    const parameter = { name: asked, type: 'choice', title: titleOf(thing.kind, asked) } as const;
    if (!chosen) this.questions.push({ id, about: 'value', reason: 'missing', parameter, choices });
    return chosen;
  }

  /** Arguments that are still being asked for are left out. */
  add(tool: string, given: Record<string, Argument | undefined>): Step {
    const isKnown = (value: Json): boolean => (Array.isArray(value) ? value.every(isKnown) : !Number.isNaN(value));
    const known = Object.entries(given).flatMap(([name, one]) => (one && isKnown(one.value) ? [[name, one]] : []));
    const part = this.steps.length > 0 && { part: { value: { step: 0 }, source: 'words' } };
    const step = { tool, arguments: { ...part, ...Object.fromEntries(known) } };
    this.steps.push(step);
    return step;
  }

  conflict(one: Item, other: Item): never {
    return refuse(`“${this.said(one)}” and “${this.said(other)}” cannot both hold.`, 'Leave one of them out.');
  }

  unmade(...items: Item[]): never {
    return refuse(
      `Lintel cannot make a part with “${this.said(...items)}”.`,
      'It makes flat parts and upright round ones, with holes, pockets, slots, grooves and notches cut from the top.',
    );
  }
}

export function refuse(message: string, next: string): never {
  throw new ProblemError({ code: 'refused', message, next });
}
