// Shares a description's figures and words out among its body and its features.
import { fold } from '../../words/tokens.ts';
import { isBody } from './asides.ts';
import { type Item, isCount, isFigure } from './figures.ts';
import type { FeatureKind, Place, Role, Shape, Trait } from './lexicon.ts';
import { BODY_TRAITS, ROUND_SHAPES, SIZES } from './sizes.ts';

export interface Thing {
  kind: FeatureKind | 'body';
  /** Its place in the description, which keys its questions. The body's is 0. */
  number: number;
  items: Item[];
}

export interface Things {
  body: Thing;
  shape: Shape;
  isRound: boolean;
  features: Thing[];
}

const SHARED = /^(number|point|place|axis|bearing|trait|article|role|counter)$/;
const CORNERS = /^(corners?|(north|south)(East|West))$/;
const CUTS = ['pocket', 'window', 'slot', 'groove'];
const OF_PATTERN: (Role | undefined)[] = ['circle', 'pitch', 'gauge', 'rows', 'rowsOf', 'columns'];
const OF_SIZE: (Role | undefined)[] = ['diameter', 'thread', 'length', 'width', 'side', 'radius', 'chamfer'];

export const says = (items: Item[], ...words: (Trait | Place)[]): boolean =>
  items.some(({ kind, is }) => (kind === 'trait' || kind === 'place') && words.includes(is as Trait));
export const figuresOf = (items: Item[], ...roles: (Role | undefined)[]): Item[] =>
  items.filter((item) => isFigure(item) && roles.includes(item.role));

function shapeOf(items: Item[]): Shape {
  const features = items.findIndex(({ kind }) => kind === 'feature');
  const nouns = items.filter(isBody);
  const own =
    features < 0 || nouns[0] === undefined || items.indexOf(nouns[0]) > features ? items : items.slice(0, features);
  const named = own.filter(isBody).map(({ is }) => is as Shape);
  // "Flange plate" is a plate, and "spacer sleeve" a sleeve.
  const shape = named.find((one, at) => one !== 'any' && !(one === 'flange' && named[at + 1] === 'plate')) ?? 'any';
  if (ROUND_SHAPES.includes(shape)) {
    const isEven = own.some(
      ({ chain = [] }) =>
        chain.length === 3 && !chain[0]?.role && chain[0]?.quantity?.value === chain[1]?.quantity?.value,
    );
    const isSquare =
      isEven || says(own, 'square', 'rectangular') || own.some(({ is, role }) => is === 'side' || role === 'side');
    return isSquare && /^(ring|flange)$/.test(shape) ? 'plate' : shape;
  }
  const first = own.find((item) => isFigure(item) && !/^(thickness|height|length)$/.test(item.role ?? ''));
  const isTurned =
    figuresOf(own, 'outer').length > 0 ||
    ((first?.chain ?? []).some(({ role }) => role === 'diameter' || role === 'radius') &&
      (own === items
        ? features < 0 || items.indexOf(first as Item) < features - 2
        : first?.phrase !== items[features]?.phrase || items.indexOf(first as Item) < items.indexOf(nouns[0] as Item)));
  const isSaidRound =
    own.some(({ is, phrase }) => is === 'round' && phrase !== items[features]?.phrase) ||
    items[items.indexOf(nouns[0] as Item) - 1]?.is === 'round';
  if (isTurned || isSaidRound) return 'disc';
  return shape === 'any' ? 'plate' : shape;
}

class Sharing {
  readonly body: Thing = { kind: 'body', number: 0, items: [] };
  readonly shape: Shape;
  readonly isRound: boolean;
  features: Thing[] = [];
  private current = this.body;
  private made = 0;
  /** They wait for the noun that ends their phrase, or for the next feature. */
  private waiting: Item[] = [];
  private carried: Item[] = [];
  private namedIn = -1;

  constructor(
    private readonly items: Item[],
    private readonly text: string,
  ) {
    this.shape = shapeOf(items.filter(({ edition }) => edition === 0));
    this.isRound = ROUND_SHAPES.includes(this.shape);
    for (const [at, item] of items.entries()) this.read(item, at);
    this.endPhrase();
    this.endEdition();
  }

  private read(item: Item, at: number): void {
    const rest = this.items.slice(at + 1).filter(({ phrase }) => phrase === item.phrase);
    const hasBody = this.body.items.some(isBody);
    if (
      item.places?.[0] === 'overall' &&
      (item.role !== 'length' || (this.isRound && !CUTS.includes(this.current.kind)))
    )
      item.role = 'overall';
    const ahead = rest.find((one) => one.kind === 'feature' || (isBody(one) && !hasBody));
    if (/^(pause|joint|revision)$/.test(item.kind)) {
      this.endPhrase();
      if (item.kind === 'revision') this.endEdition();
    } else if (item.kind === 'feature') this.name(this.kindOf(item, at), item, rest);
    else if (isBody(item)) this.nameBody(item, rest);
    else if (SHARED.test(item.kind)) {
      const implied =
        ahead && !(ahead.is === 'counterbore' && item.role === 'diameter' && this.current.kind !== 'hole')
          ? undefined
          : this.impliedBy(item, rest);
      if (implied) this.name(implied, undefined, [item, ...rest]);
      if (!implied && this.looksAhead(item, ahead)) this.waiting.push(item);
      else this.put(item);
    }
  }

  /** A square hole is a cut-out. */
  private kindOf(noun: Item, at: number): FeatureKind {
    const before = this.items.slice(0, at).findLast(({ kind, is }) => kind !== 'idle' && !/^(through|blind)$/.test(is));
    const chain = before?.chain ?? [];
    const isOblong = chain.length > 1 && chain.every(({ role }) => !role) && (chain[0]?.quantity?.value ?? 0) > 24;
    const isSquare = before?.role === 'side' || /^(side|square|rectangular)$/.test(before?.is ?? '');
    return noun.is === 'hole' && before?.phrase === noun.phrase && (isSquare || isOblong)
      ? 'window'
      : (noun.is as FeatureKind);
  }

  private looksAhead(item: Item, ahead: Item | undefined): boolean {
    if (this.waiting.length > 0 || isCount(item) || item.kind === 'article') return true;
    if (!ahead) return this.current === this.body && item.kind === 'place' && this.namedIn !== item.phrase;
    if (this.namedIn !== item.phrase || !this.fits(this.current, item)) return true;
    const next = this.items.slice(this.items.indexOf(item) + 1).find(({ kind }) => kind !== 'idle');
    const isOwn = next === ahead && item.chain?.length === 1 && !item.role && ahead.is !== 'counterbore';
    return isOwn || (!isFigure(item) && this.current === this.body && !BODY_TRAITS.includes(item.is as Trait));
  }

  /** The feature that a figure stands for with no noun: "4 x Ø18", "R10", "C5". */
  private impliedBy(item: Item, rest: Item[]): FeatureKind | undefined {
    if (!isFigure(item)) return undefined;
    const phrase = [...this.waiting, ...rest];
    const isCounted = this.waiting.some(({ role }) => role === 'count');
    const isDrilled = says(phrase, 'through', 'blind', 'tapped') || figuresOf(phrase, 'depth', 'circle').length > 0;
    const takes = this.current !== this.body && this.fits(this.current, item);
    if (item.role === 'chamfer') return takes ? undefined : 'chamfer';
    if (item.role === 'radius' && !this.isRound) {
      const isPlate = this.items.some(
        (one) => one.phrase === item.phrase && (one.is === 'outer' || one.is === 'and' || isBody(one)),
      );
      return takes && !isPlate && (this.current.kind !== 'hole' || !says(phrase, 'corners', 'corner'))
        ? undefined
        : 'rounding';
    }
    if (item.role === 'bore') {
      const after = this.items.slice(this.items.indexOf(item) + 1).find(isFigure);
      if (
        this.isRound &&
        !says(phrase, 'blind') &&
        after?.role !== 'depth' &&
        !(item.chain?.[0] === item && after?.chain === item.chain && says(this.items, 'blind'))
      )
        return undefined;
      Object.assign(item, { role: 'diameter', places: ['bore'] });
      return 'hole';
    }
    if (item.role !== 'diameter' && item.role !== 'thread') return undefined;
    if (takes && !(isCounted && figuresOf(this.current.items, 'count', 'diameter', 'thread', undefined).length > 0))
      return undefined;
    if (item.role === 'thread' || isCounted || !this.isRound) return 'hole';
    const hasOwn = figuresOf(this.body.items, 'diameter', 'outer', 'radius').length > 0;
    return hasOwn && (isDrilled || (this.current.kind === 'hole' && rest.some(({ kind }) => kind === 'point')))
      ? 'hole'
      : undefined;
  }

  private fits({ kind, items }: Thing, item: Item): boolean {
    const said = items.filter(({ edition }) => edition === item.edition);
    if (!isFigure(item)) {
      if (BODY_TRAITS.includes(item.is as Trait) && item.kind === 'trait') return kind === 'body';
      if (kind === 'body') return !/^(bearing|axis)$/.test(item.kind) || item.phrase === this.namedIn;
      const isOwnPhrase = items.some(({ phrase }) => phrase === item.phrase);
      if (kind === 'rounding' || kind === 'chamfer') return isOwnPhrase || CORNERS.test(item.is);
      return true;
    }
    const { role, chain = [] } = item;
    if (chain[0] !== item && chain.some((one) => items.includes(one)) && !role) return true;
    if (!role) {
      const isSized =
        said.some((one) => (one.chain?.length ?? 0) > 1 && one.chain !== chain) ||
        figuresOf(said, 'width', 'side').length > 0;
      if (kind === 'body') return !isSized || this.isRound || chain.length === 1;
      const isBodyUnsized =
        !this.isRound &&
        !this.body.items.some((one) => isFigure(one) && one.role !== 'thickness') &&
        this.body.items.some(isBody);
      return (
        !(chain.length > 1 && isBodyUnsized && item.edition === 0 && kind === 'hole') &&
        (chain.length < 3 || kind !== 'hole')
      );
    }
    if (!SIZES[kind === 'body' ? (this.isRound ? 'turned' : 'flat') : kind].includes(role)) return false;
    const same = figuresOf(said, role).filter((one) => one.chain !== chain);
    if (kind === 'hole') {
      const isCounterbored = items.some(({ is }) => is === 'counterbore' || is === 'counterbored');
      const isSingle =
        says(items, 'centre') &&
        !items.some((one) => isCount(one) && one.quantity?.value !== 1) &&
        !says(items, 'grid', 'row');
      if (role === 'diameter' || role === 'depth') return same.length < (isCounterbored ? 2 : 1);
      if (role === 'radius') return figuresOf(said, 'diameter', 'radius', 'thread').length === 0 || this.isRound;
      if (OF_PATTERN.includes(role) && isSingle && !items.some(({ phrase }) => phrase === item.phrase)) return false;
    }
    if (role === 'diameter' && CUTS.includes(kind) && figuresOf(said, undefined, 'width', 'side').length > 0)
      return false;
    if (role === 'overall' && kind !== 'body')
      return figuresOf(said, 'length').length === 0 || this.items[this.items.indexOf(item) - 1]?.phrase === item.phrase;
    if (
      kind === 'boss' &&
      role !== 'diameter' &&
      role !== 'count' &&
      figuresOf(said, undefined, 'height', 'length', 'thickness').length > 0
    )
      return false;
    return same.length === 0 || isCount(item) || /^(from|pitch|offset)$/.test(role);
  }

  private put(item: Item): void {
    const isOfBody =
      isFigure(item) && item.role !== undefined && SIZES[this.isRound ? 'turned' : 'flat'].includes(item.role);
    const isLoose =
      this.current === this.body && this.namedIn !== item.phrase && /^(place|trait|axis|bearing|role)$/.test(item.kind);
    if (this.fits(this.current, item) && !(isLoose && !BODY_TRAITS.includes(item.is as Trait)))
      this.current.items.push(item);
    else if (isOfBody || BODY_TRAITS.includes(item.is as Trait) || (isFigure(item) && !item.role))
      this.body.items.push(item);
    else this.carried.push(item);
    if (item.role === 'bore') [this.current, this.namedIn] = [this.body, item.phrase];
  }

  private endPhrase(): void {
    // "Base Ø250" and "top Ø180" are of the body.
    const phrase = this.items.filter((item) => item.phrase === this.waiting[0]?.phrase);
    const isOfBody =
      this.current === this.body &&
      (phrase.some((item) => item.kind === 'point') || (this.isRound && phrase.some(isFigure)));
    for (const item of this.waiting.splice(0)) {
      if (isOfBody && item.kind === 'place') this.body.items.push(item);
      else this.put(item);
    }
  }

  /** What found no feature after it goes to the last that can take it. */
  private endEdition(): void {
    for (const item of this.carried.splice(0)) {
      const isOfPart = !isFigure(item) && item.edition === 0;
      const thing = isOfPart ? undefined : this.features.findLast((one) => this.fits(one, item));
      (thing ?? this.body).items.push(item);
    }
    this.current = this.body;
  }

  private nameBody(noun: Item, rest: Item[]): void {
    const isFirst = !this.body.items.some(isBody);
    const own = [...this.waiting, ...rest.slice(0, 2)];
    const isStacked =
      figuresOf(this.body.items, 'diameter', 'outer', undefined).length > 0 &&
      figuresOf(own, 'diameter').length > 0 &&
      /^(disc|rod|cone|frustum)$/.test(noun.is);
    if (!isFirst && isStacked && noun.edition === 0) {
      this.name('boss', noun, rest);
      return;
    }
    const next = rest.find(({ kind }) => kind !== 'idle' && kind !== 'place');
    const isSized =
      next?.kind === 'point' ||
      own.some(
        (one) =>
          isFigure(one) &&
          (one.role
            ? /^(length|width|thickness|height|side|outer)$/.test(one.role)
            : (one.chain?.length ?? 0) > 1 && !one.axis),
      );
    // "Centred on the plate" is still about the holes, and "a second plate" is not understood.
    const isAnother =
      !isFirst &&
      this.waiting.some(({ kind, role }) => kind === 'article' || role === 'count') &&
      isSized &&
      noun.edition === 0 &&
      figuresOf(this.body.items, undefined).length > 1;
    if (isAnother) Object.assign(noun, { kind: 'unmade' });
    else this.body.items.push(noun);
    if (!isFirst && !(isSized && this.namedIn !== noun.phrase) && this.current !== this.body) return;
    if (!isFirst && !isSized) return;
    this.current = this.body;
    this.namedIn = noun.phrase;
    for (const item of this.waiting.splice(0)) isCount(item) ? this.body.items.push(item) : this.put(item);
  }

  private name(said: FeatureKind, noun: Item | undefined, rest: Item[]): void {
    const kind = said === 'counterbore' ? 'hole' : said;
    const end = rest.findIndex((one) => one.kind === 'feature');
    const own = [...this.waiting, ...rest.slice(0, end < 0 ? undefined : end)];
    const first = (noun ?? rest[0]) as Item;
    const kin = this.features.filter(
      (one) =>
        one.kind === kind ||
        (kind === 'groove' && CUTS.includes(one.kind)) ||
        (kind === 'hole' &&
          one === this.current &&
          CUTS.includes(one.kind) &&
          !own.some((item) => OF_SIZE.includes(item.role) || isCount(item))),
    );
    const denial = this.items.find(
      (one) => one.kind === 'not' && one.phrase === first.phrase && one.start < first.start,
    );
    const meant = first.edition > 0 ? this.changed(kin, own, first) : this.continued(kin, own, said, first);
    if (denial && noun && (first.edition > 0 ? meant : !own.some(isFigure))) {
      for (const item of [denial, noun, ...own, ...(first.edition > 0 ? (meant?.items ?? []) : [])]) item.isUsed = true;
      if (first.edition > 0) this.features = this.features.filter((one) => one !== meant);
      this.current = { kind, number: -1, items: [] };
    } else if (
      said === 'rounding' &&
      CUTS.includes(this.current.kind) &&
      !this.items.some(
        (one) =>
          one.phrase === first.phrase &&
          (one.is === 'outer' || one.is === 'and' || (isBody(one) && one.start < first.start)),
      )
    ) {
      // The corners of the pocket just described.
      for (const item of figuresOf(own, undefined)) if (item.chain?.length === 1) item.role = 'radius';
    } else if (meant === null) this.current = { kind, number: -1, items: [] };
    else {
      this.current = meant ?? { kind, number: ++this.made, items: [] };
      if (!meant) this.features.push(this.current);
    }
    if (noun) this.current.items.push(noun);
    this.namedIn = first.phrase;
    for (const item of [...(meant ? [] : this.carried.splice(0)), ...this.waiting.splice(0)]) this.put(item);
  }

  /** The earlier feature that a noun only speaks of again: "the first hole", 孔深20. */
  private continued(kin: Thing[], own: Item[], said: FeatureKind, noun: Item): Thing | undefined {
    const last = kin.at(-1);
    if (!last) return undefined;
    const sizes = own.filter(
      (item) =>
        isFigure(item) && (OF_SIZE.includes(item.role) || (!item.role && !item.axis && item.start < noun.start)),
    );
    const isBrought = own.some(
      (item) => item.start <= noun.start && (item.kind === 'article' || (item.role === 'count' && !item.axis)),
    );
    const isOneOf =
      (says(own, 'first', 'each') && sizes.length === 0) ||
      (own.some(({ kind }) => kind === 'bearing' || kind === 'axis') && sizes.length === 0);
    if (said === 'counterbore')
      return isBrought && figuresOf(last.items, 'diameter').length > 0 && figuresOf(own, 'diameter').length > 1
        ? undefined
        : last;
    if (isBrought && sizes.length > 0 && figuresOf(last.items, 'diameter', 'thread').length > 0) return undefined;
    const isJoined = this.items.some(({ kind, phrase }) => kind === 'joint' && phrase === noun.phrase);
    if (
      isBrought &&
      !isOneOf &&
      last.items.at(-1)?.phrase !== noun.phrase &&
      (isJoined || last.items.some(({ kind, role }) => kind === 'article' || role === 'count')) &&
      !(says(last.items, 'row') || last.items.some(({ role }) => role === 'rows'))
    )
      return undefined;
    const isPlaced = own.some(({ kind }) => kind === 'point' || kind === 'place');
    const again = kin.find(
      ({ items }) =>
        !isBrought &&
        !isPlaced &&
        sizes.length > 0 &&
        sizes.every((size) =>
          items.some((one) => one.role === size.role && one.quantity?.value === size.quantity?.value),
        ),
    );
    const isSized = figuresOf(last.items, undefined, ...OF_SIZE).length > 0;
    return (
      again ??
      (sizes.every((size) =>
        size.role && last.kind === 'hole'
          ? this.fits(last, size)
          : !isSized || (size.role && !figuresOf(last.items, size.role, undefined).length),
      )
        ? last
        : undefined)
    );
  }

  /** The feature that a later message changes; `null` where it could be any of several. */
  private changed(kin: Thing[], own: Item[], noun: Item): Thing | null | undefined {
    const message = this.items.filter(({ edition }) => edition === noun.edition);
    const begun = kin.filter(({ items }) => items.some(({ edition }) => edition === noun.edition));
    if (begun.length > 0) return this.continued(begun, own, noun.is as FeatureKind, noun);
    const isNew =
      says(message, 'another') ||
      (own.some(({ kind, role }) => kind === 'article' || role === 'count') &&
        says(own, 'centre', 'corners') &&
        !says(message, 'change'));
    const isOfPattern = !own.some((item) => OF_SIZE.includes(item.role) || (isFigure(item) && !item.role));
    if (
      kin.length === 0 ||
      (isNew &&
        noun.is !== 'counterbore' &&
        !(isOfPattern && !own.some(({ kind }) => kind === 'article' || kind === 'number')))
    )
      return undefined;
    const isPlural = /s$/.test(this.text.slice(noun.start, noun.end));
    const tests: ((thing: Thing) => boolean)[] = [
      ({ items }) =>
        own.some(
          ({ kind, is }) =>
            kind === 'place' &&
            items.some((one) => [one.is, ...(one.places ?? [])].some((said) => said.startsWith(is))),
        ),
      ({ items }) =>
        own.some(
          ({ role, quantity }) =>
            role === 'diameter' && items.some((one) => one.role === role && one.quantity?.value === quantity?.value),
        ),
      ({ items }) =>
        own.some(({ role }) => role === 'diameter') && figuresOf(items, 'diameter', undefined).length === 0,
      ({ items }) =>
        own.some(({ role }) => role === 'depth') && says(items, 'blind') && figuresOf(items, 'depth').length === 0,
      ({ items }) =>
        isPlural && items.some((one) => (isCount(one) && one.quantity?.value !== 1) || one.is === 'corners'),
    ];
    const fitting = [kin, ...tests.map((test) => kin.filter(test))].find((some) => some.length === 1);
    return fitting?.[0] ?? null;
  }
}

export function thingsIn(items: Item[], typed: string): Things {
  const { body, shape, isRound, features } = new Sharing(items, fold(typed));
  return { body, shape, isRound, features };
}
