// One message being read as the values of one sequence.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolParameter } from '../../bridge/tool.ts';
import { inUnit } from '../../words/quantity.ts';
import { isWithin, USUAL_BARE, unusualLength } from '../filling/plausible.ts';
import type { Argument, Question, Source, Vocabulary } from '../reading.ts';
import type { Item } from './items.ts';
import { type Outline, outlineOf } from './outline.ts';

export class Filling {
  readonly arguments: Record<string, Argument> = {};
  /** Parameters that the words bear on and do not settle. */
  readonly doubts = new Map<ToolParameter, Partial<Question>>();
  readonly passedOver: string[] = [];
  readonly outline: Outline;
  private readonly used = new Set<Item>();

  /** `earlier` are the values that the request already has, where the message answers or corrects one. */
  constructor(
    readonly tool: Tool,
    readonly text: string,
    readonly items: Item[],
    readonly vocabulary: Vocabulary,
    readonly earlier?: Record<string, Argument>,
  ) {
    this.outline = outlineOf(tool);
  }

  /** The first of these that the sequence has. */
  slot(...keys: string[]): ToolParameter | undefined {
    return keys.map((key) => this.outline.slots.get(key)).find(Boolean);
  }

  value(key: string): Json | undefined {
    const name = this.slot(key)?.name ?? '';
    return (this.arguments[name] ?? this.earlier?.[name])?.value;
  }

  use(...items: (Item | undefined)[]): void {
    for (const item of items) if (item) this.used.add(item);
  }

  isFree(item: Item): boolean {
    return !this.used.has(item);
  }

  free(test: (item: Item) => unknown): Item[] {
    return this.items.filter((item) => this.isFree(item) && test(item));
  }

  beside(item: Item, steps: number): Item | undefined {
    return this.items[this.items.indexOf(item) + steps];
  }

  /** Nearest first, as far as the start of the item's phrase, of its clause, or of the message. */
  before(item: Item, within?: 'phrase' | 'clause'): Item[] {
    return this.items.filter((one) => one.start < item.start && (!within || one[within] === item[within])).reverse();
  }

  after(item: Item, within?: 'phrase' | 'clause'): Item[] {
    return this.items.filter((one) => one.start > item.start && (!within || one[within] === item[within]));
  }

  around(item: Item, within: 'phrase' | 'clause'): Item[] {
    return this.items.filter((one) => one[within] === item[within]);
  }

  wordsOf(items: (Item | undefined)[]): string {
    const found = items.filter((item) => item !== undefined);
    return this.text.slice(Math.min(...found.map(({ start }) => start)), Math.max(...found.map(({ end }) => end)));
  }

  /** False where the sequence has no such parameter or option. Two values for one parameter become a question. */
  put(keys: string[], value: Json, items: (Item | undefined)[], source: Source = 'words'): boolean {
    const parameter = this.slot(...keys);
    if (!parameter || (parameter.options && !(String(value) in parameter.options))) return false;
    const old = this.arguments[parameter.name];
    if (old && JSON.stringify(old.value) !== JSON.stringify(value)) this.doubt(keys, items, { reason: 'several' });
    else if (!this.doubts.has(parameter)) this.arguments[parameter.name] = old ?? { value, source };
    this.use(...items);
    return true;
  }

  /** For what follows from other values, and so yields to anything that was said. */
  imply(key: string, value: Json | undefined, source: Source = 'words'): void {
    const parameter = this.slot(key);
    if (parameter && value !== undefined && !this.arguments[parameter.name]) this.put([key], value, [], source);
  }

  doubt(keys: string[], items: (Item | undefined)[], details: Partial<Question> = {}): boolean {
    const parameter = this.slot(...keys);
    if (!parameter) return false;
    delete this.arguments[parameter.name];
    this.doubts.set(parameter, { ...(items.some(Boolean) && { words: this.wordsOf(items) }), ...details });
    this.use(...items);
    return true;
  }

  /** In mm. A bare number shares the unit of its product or list: "6 x 4.5 m". */
  lengthsOf({ numbers }: Item): number[] {
    // "3 x 3 m, 2.4 high".
    const isInMetres =
      numbers.every(({ value }) => value < 100 && !Number.isInteger(value)) &&
      this.items.some((item) => item.numbers.some(({ typedIn }) => typedIn === 'm'));
    const unit = numbers.findLast(({ typedIn }) => typedIn)?.typedIn ?? (isInMetres ? 'm' : undefined);
    const isShared = (value: number): boolean => unit !== 'm' || Math.abs(value) < 500;
    return numbers.map(
      (one) => inUnit(one, 'mm', unit && isShared(one.value) ? unit : this.vocabulary.lengthUnit) ?? 0,
    );
  }

  putLength(keys: string[], item: Item, at = 0, others: (Item | undefined)[] = []): boolean {
    const parameter = keys.map((key) => this.slot(key)).find((one) => one?.type === 'length');
    const [length = 0, quantity] = [this.lengthsOf(item)[at], item.numbers[at]];
    if (!parameter || !quantity) return false;
    const isBare = !item.numbers.some(({ unit }) => unit) && length !== 0;
    const usual = parameter.usual ?? (isBare ? USUAL_BARE : undefined);
    const isTiny = isBare && Math.abs(length) < 100 && (parameter.usual?.[1] ?? 0) > 5000;
    if (!usual || (isWithin(length, usual) && !isTiny)) return this.put([parameter.name], length, [item, ...others]);
    const reader = { vocabulary: this.vocabulary, bareLength: this.vocabulary.lengthUnit };
    const tag = { ...item, kind: 'quantity' as const, quantity };
    return this.doubt(
      [parameter.name],
      [item, ...others],
      unusualLength(reader, tag, usual, (mm) => mm),
    );
  }

  /** The things that are said, but for those after "no". */
  mentions(...things: string[]): boolean {
    return this.items.some((item) => things.includes(item.thing ?? '') && !this.isDenied(item));
  }

  /** "No beams or slab" denies both, and 板不要 has its "no" after. */
  isDenied(item: Item): boolean {
    const lead = this.before(item, 'clause').find(
      (one) =>
        !(one.thing || ['and', 'a', 'with'].includes(one.link ?? '')) ||
        (one.link === 'a' && this.beside(one, -1)?.link !== 'no') ||
        (one.link === 'with' && this.beside(one, -1)?.link !== 'no'),
    );
    const [next, last] = this.after(item, 'clause');
    return lead?.link === 'no' || (next?.link === 'no' && !last);
  }
}
