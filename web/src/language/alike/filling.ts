// One message being read as the values of one sequence.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolParameter } from '../../bridge/tool.ts';
import { inUnit } from '../../words/quantity.ts';
import { isWithin, USUAL_BARE, unusualLength } from '../filling/plausible.ts';
import type { Argument, Question, Source, Vocabulary } from '../reading.ts';
import { type Item, isChinese, isThing } from './items.ts';
import { type Outline, outlineOf } from './outline.ts';

type Within = 'phrase' | 'clause' | 'sentence';

export class Filling {
  readonly arguments: Record<string, Argument> = {};
  /** Parameters that the words bear on and do not settle. */
  readonly doubts = new Map<ToolParameter, Partial<Question>>();
  /** What is shown as passed over. */
  readonly asides: Item[];
  /** What is still to be read, and the words that it may lean on. Readers take out what would stand between those. */
  items: Item[];
  readonly outline: Outline;
  /** Sets the origin again, where the point that was said is another corner or the centre and a size has changed. */
  placeAgain?: () => void;
  private readonly used = new Set<Item>();

  /** `earlier` are the values that the request already has, where the message answers or corrects one. */
  constructor(
    readonly tool: Tool,
    readonly text: string,
    readonly all: Item[],
    readonly vocabulary: Vocabulary,
    readonly earlier?: Record<string, Argument>,
    /** Its lengths are added to those, so a small one is not unusual. */
    private readonly isStep = false,
  ) {
    this.outline = outlineOf(tool);
    this.asides = all.filter(({ isAside }) => isAside);
    this.items = all.filter(({ isAside }) => !isAside);
  }

  /** The first of these that the sequence has. */
  slot(...keys: string[]): ToolParameter | undefined {
    return keys.map((key) => this.outline.slots.get(key)).find(Boolean);
  }

  value(key: string): Json | undefined {
    const name = this.slot(key)?.name ?? '';
    return (this.arguments[name] ?? this.earlier?.[name])?.value;
  }

  /** NaN where it has none. */
  number(key: string): number {
    return Number(this.value(key) ?? Number.NaN);
  }

  use(...items: (Item | undefined)[]): void {
    for (const item of items) if (item) this.used.add(item);
  }

  drop(...items: (Item | undefined)[]): void {
    this.use(...items);
    this.items = this.items.filter((item) => !items.includes(item));
  }

  passOver(...items: Item[]): void {
    this.asides.push(...items);
    this.drop(...items);
  }

  isFree(item: Item): boolean {
    return !this.used.has(item);
  }

  free(test: (item: Item) => unknown): Item[] {
    return this.items.filter((item) => this.isFree(item) && test(item));
  }

  /** The lengths that have one of these words, or with `undefined`, none. */
  lengths(...aspects: (string | undefined)[]): Item[] {
    return this.free(
      ({ kind, label, numbers }) =>
        kind === 'length' && aspects.includes(label?.aspect) && numbers.every(({ unit = 'mm' }) => unit === 'mm'),
    );
  }

  beside(item: Item, steps: number): Item | undefined {
    return (steps < 0 ? this.before(item) : this.after(item))[Math.abs(steps) - 1];
  }

  /** Nearest first, as far as the start of the item's phrase, clause or sentence, or of the message. */
  before(item: Item, within?: Within): Item[] {
    return this.items.filter((one) => one.start < item.start && (!within || one[within] === item[within])).reverse();
  }

  after(item: Item, within?: Within): Item[] {
    return this.items.filter((one) => one.start > item.start && (!within || one[within] === item[within]));
  }

  around(item: Item, within: Within): Item[] {
    return this.items.filter((one) => one[within] === item[within]);
  }

  between(one: Item, other: Item): Item[] {
    const [from, to] = [Math.min(one.start, other.start), Math.max(one.start, other.start)];
    return this.items.filter(({ start }) => start > from && start < to);
  }

  /** How far apart two items are. A word between them counts less than the end of a phrase, a clause or a sentence. */
  distance(one: Item, other: Item): number {
    const apart = (within: Within): number => Math.abs(one[within] - other[within]);
    const words = this.between(one, other).filter(({ kind }) => kind !== 'pause');
    return words.length / 2 + 2 * apart('phrase') + apart('clause') + 3 * apart('sentence');
  }

  nearest(item: Item, test: (one: Item) => unknown): Item | undefined {
    const distanceOf = (one: Item): number => this.distance(item, one) + Number(one.start > item.start) / 4;
    return this.items.filter((one) => one !== item && test(one)).sort((a, b) => distanceOf(a) - distanceOf(b))[0];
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

  /** In a project in mm, a bare 3.6 or 5 is metres, unless it could as well be feet: "a 12 x 10 room". */
  private isInMetres({ numbers }: Item): boolean {
    const units = this.all.flatMap((item) => (item.kind === 'point' ? [] : item.numbers.map(({ typedIn }) => typedIn)));
    const hasDecimals = this.all.some((item) =>
      item.numbers.some(({ unit, value }) => !unit && !Number.isInteger(value)),
    );
    const isMetric = !units.includes('ft') && (units.includes('m') || hasDecimals || isChinese(this));
    const areSmall = numbers.every(({ unit, value }) => !unit && Math.abs(value) < 100);
    return this.vocabulary.lengthUnit === 'mm' && isMetric && areSmall;
  }

  /** In mm. A bare number shares the unit of its product or list: "6 x 4.5 m". */
  lengthsOf(item: Item): number[] {
    const isFine =
      /^(gap|overhang|thickness)$/.test(item.label?.aspect ?? '') && item.numbers.every(({ value }) => value >= 5);
    const unit =
      item.numbers.findLast(({ typedIn }) => typedIn)?.typedIn ?? (!isFine && this.isInMetres(item) ? 'm' : undefined);
    const isShared = (value: number): boolean => unit !== 'm' || Math.abs(value) < 500;
    return item.numbers.map(
      (one) => inUnit(one, 'mm', unit && isShared(one.value) ? unit : this.vocabulary.lengthUnit) ?? 0,
    );
  }

  putLength(keys: string[], item: Item, at = 0, others: (Item | undefined)[] = []): boolean {
    const parameter = keys.map((key) => this.slot(key)).find((one) => one?.type === 'length');
    const [length = 0, quantity] = [this.lengthsOf(item)[at], item.numbers[at]];
    if (!parameter || !quantity) return false;
    const isBare = !item.numbers.some(({ unit }) => unit) && length !== 0;
    const usual = parameter.usual ?? (isBare ? USUAL_BARE : undefined);
    const isTiny =
      isBare && Math.abs(length) < 100 && (parameter.usual?.[1] ?? 0) > 5000 && !/^gap/.test(parameter.name);
    const source = isBare && this.isInMetres(item) && length !== quantity.value ? 'rule' : 'words';
    if (!usual || this.isStep || (isWithin(length, usual) && !isTiny))
      return this.put([parameter.name], length, [item, ...others], source);
    const reader = { vocabulary: this.vocabulary, bareLength: this.vocabulary.lengthUnit };
    const tag = { ...item, kind: 'quantity' as const, quantity };
    return this.doubt(
      [parameter.name],
      [item, ...others],
      unusualLength(reader, tag, usual, (mm) => mm),
    );
  }

  /** A list goes to a text parameter. Numbers too small for a building are asked about. */
  putList(key: string, lengths: number[], items: Item[]): boolean {
    return lengths.some((length) => length !== 0 && Math.abs(length) < 100)
      ? this.doubt([key], items, { reason: 'unusual' })
      : this.put([key], `${lengths.join(', ')} mm`, items);
  }

  /** The things that are said, but for those after "no". */
  mentions(...things: string[]): boolean {
    return this.items.some((item) => isThing(item, ...things) && !item.isDenied);
  }
}
