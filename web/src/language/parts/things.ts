// Shares a description's figures and words out among its body and its features.
import { groupsOf } from '../../words/groups.ts';
import { fold } from '../../words/tokens.ts';
import { isBody } from './asides.ts';
import { figuresOf, type Item, isCount, isFigure, says } from './figures.ts';
import type { FeatureKind, Shape, Trait } from './lexicon.ts';
import { changed, continued, type Mention, sizesIn } from './mentions.ts';
import { isNoun, modifiersOf } from './noun-phrases.ts';
import { shapeOf } from './shape.ts';
import { BODY_TRAITS, CUTS, ROUND_SHAPES, SIZES } from './sizes.ts';
import { takes } from './takes.ts';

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

class Sharing {
  readonly body: Thing = { kind: 'body', number: 0, items: [] };
  readonly shape: Shape;
  readonly isRound: boolean;
  features: Thing[] = [];
  /** What was last spoken of, and the last feature. "Centred on the plate" leaves both as they were. */
  private subject = this.body;
  private feature?: Thing;
  private made = 0;
  /** They wait for the next feature. */
  private held: Item[] = [];

  constructor(
    private readonly items: Item[],
    private readonly text: string,
  ) {
    this.shape = shapeOf(
      items.filter(({ edition }) => edition === 0),
      text,
    );
    this.isRound = ROUND_SHAPES.includes(this.shape);
    for (const message of groupsOf(items, ({ edition }) => edition).values()) {
      for (const phrase of groupsOf(message, (item) => item.phrase).values()) this.read(phrase);
      for (const item of this.held.splice(0)) {
        const isOfPart = !isFigure(item) && item.edition === 0 && !this.feature;
        (
          this.features.findLast((one) => !isOfPart && (!isFigure(item) || this.takes(one, item))) ?? this.body
        ).items.push(item);
      }
      [this.subject, this.feature] = [this.body, undefined];
    }
  }

  private readonly takes = (thing: Thing, item: Item): boolean => takes(thing, item, this.isRound);

  private read(phrase: Item[]): void {
    const mentions = phrase.filter(isNoun).map((head): Mention => {
      const rest = phrase.slice(phrase.indexOf(head) + 1);
      const next = rest.find(isNoun);
      const end = next && (modifiersOf(next, phrase, this.text)[0] ?? next).start;
      return {
        head,
        before: modifiersOf(head, phrase, this.text),
        after: rest.filter(({ start }) => start < (end ?? Infinity)),
      };
    });
    for (const item of phrase) {
      const mention = mentions.find(({ head }) => head === item);
      if (mention) isBody(item) ? this.nameBody(mention) : this.name(this.kindOf(mention), mention);
      if (mention || !SHARED.test(item.kind) || mentions.some(({ before }) => before.includes(item))) continue;
      const [last, next] = [
        mentions.findLast(({ head }) => head.start < item.start),
        mentions.find(({ head }) => head.start > item.start),
      ];
      const isOfBody =
        isFigure(item) &&
        this.subject === this.body &&
        item.role !== 'count' &&
        (this.takes(this.body, item) || this.isInChain(this.body, item));
      const implied = this.impliedBy(item, phrase, next?.head);
      if (implied)
        this.name(implied, {
          head: item,
          before: this.held.filter((one) => isCount(one) && one.phrase === item.phrase),
          after: phrase.filter(({ start }) => start >= item.start && start < (next?.head.start ?? Infinity)),
        });
      const leads =
        mentions.some(({ head }) => head.kind === 'feature' && head.start > item.start) &&
        (next?.head.kind === 'feature' || !isFigure(item)) &&
        last?.head.kind !== 'feature' &&
        !phrase.some((one) => this.feature?.items.includes(one));
      if (
        !implied &&
        leads &&
        !(
          isOfBody &&
          !(
            this.isRound &&
            item.role === 'diameter' &&
            figuresOf(this.body.items, 'outer', 'diameter').length > 0 &&
            next?.head.is !== 'boss'
          )
        ) &&
        !BODY_TRAITS.includes(item.is as Trait)
      )
        this.held.push(item);
      else if (!implied && this.leadsToFigure(item, phrase)) this.held.push(item);
      else this.put(item, phrase);
    }
  }

  /** The "four" of "four Ø14" and the 四角 of 四角R10 wait for the feature that the figure stands for. */
  private leadsToFigure(item: Item, phrase: Item[]): boolean {
    if (isFigure(item) && !isCount(item) && item.role !== 'circle') return false;
    // "(40, 40) Ø14" has its place first.
    if (item.kind === 'point' && this.feature?.items.some(({ kind }) => kind === 'point'))
      return phrase.some((one) => one.start > item.start && one.role === 'diameter');
    const lead = isCount(item) ? [item] : [];
    return phrase.some(
      (one) =>
        one.start > item.start &&
        !phrase.some((noun) => isNoun(noun) && noun.start > item.start && noun.start < one.start) &&
        this.impliedBy(one, phrase, undefined, lead) &&
        (isCount(item) || !this.feature?.items.some((own) => phrase.includes(own))),
    );
  }

  private isInChain({ items }: Thing, item: Item): boolean {
    return item.chain?.some((one) => items.includes(one)) === true;
  }

  /** A square hole is a cut-out. */
  private kindOf({ head, before }: Mention): FeatureKind {
    const isOblong = before.some(
      ({ chain = [] }) => chain.length > 1 && chain.every(({ role }) => !role) && (chain[0]?.quantity?.value ?? 0) > 24,
    );
    const isSquare = before.some(({ is, role }) => role === 'side' || /^(side|square|rectangular)$/.test(is));
    if (says(before, 'triangular') && head.is !== 'pocket' && this.held.some(({ is }) => /corner|East|West/.test(is)))
      return 'chamfer';
    return head.is === 'hole' && (isSquare || isOblong) ? 'window' : (head.is as FeatureKind);
  }

  /** The feature that a figure stands for with no noun: "4 x Ø18", "11 thru", "R10", "C5". */
  private impliedBy(item: Item, phrase: Item[], noun?: Item, lead: Item[] = []): FeatureKind | undefined {
    if (!isFigure(item) || (item.chain?.[0] !== item && item.role !== 'bore')) return undefined;
    const { role, chain = [] } = item;
    const { feature } = this;
    const isAbout = feature !== undefined && this.subject === feature;
    const isTaken = isAbout && this.takes(feature, item);
    const isAtCorners = says(phrase, 'corners', 'corner');
    const isNamed = noun?.kind === 'feature' && noun.is !== 'counterbore';
    if (role === 'chamfer' || (chain[1]?.role === 'angle' && (isAtCorners || !isAbout)))
      return (isTaken && feature.kind === 'chamfer') || isNamed ? undefined : 'chamfer';
    if (role === 'radius' && !this.isRound) {
      const isOfPlate =
        phrase.some((one) => one.is === 'outer' || (one.is === 'and' && isAtCorners) || isBody(one)) ||
        (feature?.kind === 'hole' && isAtCorners);
      return (isTaken && !(isOfPlate && feature.kind !== 'rounding')) || isNamed ? undefined : 'rounding';
    }
    if (role === 'wall' && !this.isRound) return isTaken || isNamed ? undefined : 'pocket';
    if (role === 'bore') {
      const sentence = this.items.filter((one) => one.sentence === item.sentence && one.start > item.start);
      const next = sentence.find((one) => isFigure(one) || one.kind === 'feature');
      const isBlind = says(phrase, 'blind') || /^(depth|floor)$/.test(next?.role ?? '') || next?.is === 'counterbore';
      if ((isTaken && feature.kind === 'groove') || noun?.is === 'groove' || (this.isRound && !isBlind))
        return undefined;
      Object.assign(item, { role: 'diameter', places: ['bore'] });
      return isTaken &&
        feature.kind !== 'boss' &&
        feature.items.some(({ phrase: at }) => at >= item.phrase - 1) &&
        !says(feature.items, 'through')
        ? undefined
        : 'hole';
    }
    const next = phrase[phrase.indexOf(chain.at(-1) ?? item) + 1];
    const isBare =
      !role &&
      (chain.length === 1 || chain[1]?.role === 'depth') &&
      (/^(through|blind)$/.test(next?.is ?? '') || chain[1]?.role === 'depth') &&
      !(isAbout && feature.kind !== 'hole' && isTaken && phrase.some((one) => feature.items.includes(one)));
    if (isNamed || !(isBare || role === 'diameter' || role === 'thread')) return undefined;
    const isCounted = [...lead, ...this.held].some((one) => one.role === 'count' && one.phrase === item.phrase);
    const isSized = feature !== undefined && figuresOf(feature.items, 'diameter', 'thread', undefined).length > 0;
    const isCounterbore = feature?.items.some(({ is, phrase: at }) => is === 'counterbore' && at === item.phrase);
    if (
      isBare
        ? isAbout &&
          (feature.kind !== 'hole' || !isSized || isCounterbore) &&
          feature.kind !== 'rounding' &&
          feature.kind !== 'chamfer' &&
          feature.kind !== 'boss'
        : isTaken && !(isCounted && isSized)
    )
      return undefined;
    if (isBare)
      return figuresOf(this.body.items, undefined, 'diameter', 'outer', 'length', 'side').length > 0
        ? 'hole'
        : undefined;
    const sentence = this.items.filter((one) => one.sentence === item.sentence);
    const mouth = sentence.find(({ is }) => is === 'counterbore');
    const isOfMouth =
      mouth &&
      feature?.kind === 'hole' &&
      figuresOf(feature.items, 'diameter').length === 1 &&
      role === 'diameter' &&
      !says(phrase, 'through') &&
      Math.abs(mouth.phrase - item.phrase) < 2 &&
      (!isCounted || mouth.start < item.start);
    if (isOfMouth) return undefined;
    // "Equally spaced on Ø130".
    if (role === 'diameter' && isAbout && isSized && !isCounted && says(phrase, 'even')) item.role = 'circle';
    if (
      item.role === 'circle' ||
      (this.isRound &&
        role !== 'thread' &&
        figuresOf(this.body.items, 'diameter', 'outer', 'radius', undefined).length === 0 &&
        lead.concat(this.held).every((one) => !isCount(one) || one.quantity?.value === 1))
    )
      return undefined;
    if (role === 'thread' || isCounted || !this.isRound) return 'hole';
    const isDrilled =
      says(phrase, 'through', 'blind', 'tapped') ||
      figuresOf(phrase, 'depth', 'circle').length > 0 ||
      noun?.is === 'counterbore';
    const hasOwn = figuresOf(this.body.items, 'diameter', 'outer', 'radius', undefined).length > 0;
    return hasOwn && (isDrilled || (feature?.kind === 'hole' && phrase.some(({ kind }) => kind === 'point')))
      ? 'hole'
      : undefined;
  }

  private put(item: Item, phrase: Item[]): void {
    const { body, subject, feature } = this;
    const ahead = this.items.find(
      (one) => one.kind === 'feature' && one.start > item.start && one.sentence === item.sentence,
    );
    // "On a 180 PCD, drill six holes" starts a sentence about the next feature.
    const isOfNext =
      ahead !== undefined && feature?.items.every(({ sentence }) => sentence < item.sentence) && !isFigure(item);
    if (!isFigure(item)) {
      const isOfBodyPhrase =
        phrase.some((one) => body.items.includes(one) && isFigure(one)) ||
        (subject === body && phrase.some((one) => isFigure(one) && this.isRound));
      const isOfBody =
        (BODY_TRAITS.includes(item.is as Trait) && item.kind === 'trait') ||
        (subject === body &&
          (isOfBodyPhrase ||
            (!feature && (!ahead || item.kind === 'point' || (item.kind === 'axis' && this.held.length === 0)))));
      const isOfCorners =
        /^(rounding|chamfer)$/.test(feature?.kind ?? '') &&
        !phrase.some((one) => feature?.items.includes(one)) &&
        !/corner|East|West/.test(item.is);
      if (isOfBody) body.items.push(item);
      else if (feature && !isOfNext && !isOfCorners) feature.items.push(item);
      else this.held.push(item);
      return;
    }
    if (item.places?.[0] === 'overall' && (subject === body || !CUTS.includes(subject.kind))) item.role = 'overall';
    // "The 120 along the length" speaks again of a size.
    const isTwin = ({ items }: Thing): boolean =>
      items.some((one) => (one.chain?.length ?? 0) > 1 && one.quantity?.value === item.quantity?.value);
    const twin =
      (item.axis || phrase.some(({ kind }) => kind === 'axis')) && !item.role && item.chain?.length === 1
        ? [subject, body].find(isTwin)
        : undefined;
    if (twin)
      return void twin.items.push(
        Object.assign(item, { axis: item.axis ?? phrase.find(({ kind }) => kind === 'axis')?.is }),
      );
    const all = [subject, feature ?? body, body, ...this.features.toReversed()];
    const isSection = this.isRound && subject === body && (!item.role || SIZES.turned.includes(item.role));
    const thing =
      all.find(
        (one) =>
          this.isInChain(one, item) &&
          (!item.role ||
            SIZES[one === body ? (this.isRound ? 'turned' : 'flat') : (one.kind as FeatureKind)].includes(item.role)),
      ) ?? (isSection ? body : all.find((one) => this.takes(one, item)));
    const isSize = !item.role || SIZES[this.isRound ? 'turned' : 'flat'].includes(item.role);
    const isOfMouth =
      feature?.kind === 'hole' &&
      ahead?.is === 'counterbore' &&
      ahead.phrase <= item.phrase + 1 &&
      /^(diameter|depth)$/.test(item.role ?? '');
    if (isOfMouth) feature.items.push(item);
    else if (thing) thing.items.push(item);
    else if (isSize && !(ahead && item.role === 'depth'))
      (item.role === 'depth' || !item.role ? subject : body).items.push(item);
    else this.held.push(item);
    if (thing === body && (item.role === 'bore' || this.isRound)) this.subject = body;
  }

  private nameBody({ head, before, after }: Mention): void {
    const { body } = this;
    const isSized =
      before.some((item) => isFigure(item) && !isCount(item)) || (isFigure(after[0]) && this.takes(body, after[0]));
    const isFirst = !body.items.some((item) => isBody(item) && !item.isTalk);
    const isAnother =
      !isFirst &&
      !this.isRound &&
      head.edition === 0 &&
      figuresOf(body.items, undefined).length > 1 &&
      before.some((item) => item.kind === 'article' || isCount(item));
    const isStacked =
      /^(disc|rod|cone|frustum)$/.test(head.is) && figuresOf([...before, ...after.slice(0, 1)], 'diameter').length > 0;
    if (isAnother && isStacked) return this.name('boss', { head, before, after });
    // "A second plate 100 x 50" is not understood.
    if (isAnother && [...before, ...after.slice(0, 1)].some(({ chain }) => (chain?.length ?? 0) > 1))
      head.kind = 'unmade';
    else body.items.push(head);
    for (const item of before) {
      const isOwn = isSized || isFirst || BODY_TRAITS.includes(item.is as Trait);
      // One of them is no count: "1 no. base plate".
      if (isCount(item) && item.quantity?.value === 1) item.isUsed = true;
      else (isOwn ? body : (this.feature ?? body)).items.push(item);
    }
    if (isSized || (isFirst && !this.feature) || (this.isRound && isFigure(after[0]))) this.subject = body;
  }

  private name(said: FeatureKind, mention: Mention): void {
    const { head, before, after } = mention;
    const { feature } = this;
    const kind = said === 'counterbore' ? 'hole' : said;
    const own = [...before, ...after];
    // "The hole", 孔 and 槽 may be any opening that has just been described.
    const isVague =
      (kind === 'hole' || CUTS.includes(kind) || kind === 'notch') &&
      !before.some((item) => item.kind === 'article' || (isFigure(item) && !isCount(item))) &&
      figuresOf(own, 'diameter', 'thread').length === 0 &&
      said !== 'counterbore' &&
      head.kind === 'feature';
    const isSynonym =
      feature?.items.some((item) => item.kind === 'feature' && item.phrase === head.phrase) &&
      kind !== 'hole' &&
      feature.kind !== 'hole' &&
      sizesIn({ ...mention, after: [] }).length === 0;
    const kin = this.features.filter(
      (one) =>
        one.kind === kind ||
        ((one === feature || (head.edition > 0 && kind !== 'hole')) &&
          [...CUTS, 'notch', 'rebate'].includes(one.kind) &&
          (isVague || isSynonym) &&
          kind !== 'rounding'),
    );
    const message = this.items.filter(({ edition }) => edition === head.edition);
    const begun = kin.filter(({ items }) => items.some(({ edition }) => edition === head.edition));
    const meant =
      head.edition > 0 && begun.length === 0
        ? changed(kin, mention, message, head.isPlural === true)
        : continued(begun, mention, this.takes);
    const denial = message.findLast(
      (one) => one.kind === 'not' && one.phrase === head.phrase && one.start < head.start,
    );
    const isOfCut =
      said === 'rounding' &&
      feature &&
      CUTS.includes(feature.kind) &&
      !message.some(
        (one) =>
          one.phrase === head.phrase &&
          (one.is === 'outer' ||
            (/^(四|4|all)/.test(this.text.slice(one.start, one.end)) &&
              feature.items.every(({ sentence }) => sentence < head.sentence)) ||
            (one.is === 'and' && !says(own, 'inner')) ||
            (isBody(one) && one.start < head.start)),
      );
    let thing: Thing;
    if (
      denial &&
      head.kind === 'feature' &&
      (head.edition > 0 ? meant : !own.some((item) => isFigure(item) && !isCount(item)))
    ) {
      for (const item of [
        denial,
        head,
        ...own,
        ...this.held.splice(0),
        ...(head.edition > 0 ? (meant?.items ?? []) : []),
      ])
        item.isUsed = true;
      if (head.edition > 0) this.features = this.features.filter((one) => one !== meant);
      for (const item of after) item.kind = 'idle';
      return;
    }
    if (isOfCut) {
      for (const item of figuresOf(own, undefined)) if (item.chain?.length === 1) item.role = 'radius';
      head.isUsed = true;
      thing = feature;
    } else if (meant === null) thing = { kind, number: -1, items: [] };
    else {
      thing = meant ?? { kind, number: ++this.made, items: [] };
      if (!meant) this.features.push(thing);
    }
    [this.subject, this.feature] = [thing, thing];
    // The bare number of "a 14 hole", "hole 14" and "14 thru" is its diameter.
    const [size] =
      head.kind === 'feature' ? sizesIn(mention).filter(({ role, chain }) => !role && chain?.length === 1) : [head];
    const isPlural = head.isPlural && !before.some(isCount);
    const isLatin = /[a-z]/.test(this.text.slice(head.start, head.end + 5));
    if (
      said === 'hole' &&
      size &&
      !size.role &&
      (!isPlural || size.quantity?.unit) &&
      (isLatin || before.some(isCount)) &&
      figuresOf(before, 'diameter', 'thread').length === 0 &&
      (before.includes(size) || size === head || figuresOf(own, 'diameter').length === 0)
    )
      size.role = 'diameter';
    thing.items.push(...new Set([...this.held.splice(0), ...before]), ...(head.kind === 'feature' ? [head] : []));
  }
}

export function thingsIn(items: Item[], typed: string): Things {
  const { body, shape, isRound, features } = new Sharing(
    items.filter(({ kind }) => kind !== 'idle'),
    fold(typed),
  );
  return { body, shape, isRound, features };
}
