// Every stretch of a request that could mean something. They overlap; `segment` chooses among them.
import type { Identified } from '../../bridge/model.ts';
import { markedCoordinatesAt, pairAt } from '../../words/coordinates.ts';
import { glossary, synonymsOf } from '../../words/glossary.ts';
import { lengthUnitAt, matchAt, quantityAt } from '../../words/quantity.ts';
import { fold, keyOf, type Token, tokenize } from '../../words/tokens.ts';
import { LEVELS, type Meaning, ROOMS, type Span } from '../tag.ts';
import type { Names } from './names.ts';

const LONGEST_PHRASE = 24;
const PAUSE = /[,，;:?!。\n()]|(?<!\b[a-z]\.[a-z]|\b(?:approx|rm|lvl|elev|dia|ext|int))\.(?!\w)|(?<= )-(?= )/y;
const QUOTED = /"([^"]+)"|(?<![a-z])'([^']+)'(?![a-z])|「([^」]+)」|『([^』]+)』|【([^】]+)】|`([^`]+)`/y;
const CODE = /[a-z\d_$]+(?:[-./#][a-z\d_$]+)*/y;
const SIZE_PART = String.raw`\d+(?:\.\d+)?(?: ?(?:mm|cm|m|"|'(?: ?-? ?\d+(?: \d+/\d+)?")?))?`;
const SIZE = new RegExp(`${SIZE_PART}(?: ?x ?${SIZE_PART})+(?: ?毫米)?`, 'y');
const BEFORE_PAIR = /(?:\b(?:from|to|at|and|points?|corners?|start|end)|[从到至在点置标:;])\s*$/;
const FIRST_PAIR = /-?[\d.]+,-?[\d.]+(?= ?(?:to|到|->) ?-?[\d.]+,-?\d)/y;
const BORE = /(?:dn|[φø⌀]) ?(\d{2,4})(?: ?mm)?/y;
const PLURAL = /'?s/y;
const UNIT_LEAD = /(?:units?(?: are| in|:)?|单位[是为:]?) ?/y;

const SYMBOLS: [RegExp, Meaning][] = [
  [/>=|≥/y, { kind: 'comparison', is: '>=' }],
  [/<=|≤/y, { kind: 'comparison', is: '<=' }],
  [/!=|<>|≠/y, { kind: 'comparison', is: '!=' }],
  [/>/y, { kind: 'comparison', is: '>' }],
  [/</y, { kind: 'comparison', is: '<' }],
  [/==?/y, { kind: 'comparison', is: '=' }],
  [/->|=>|→/y, { kind: 'cue', cues: ['to'] }],
  [/[&+]/y, { kind: 'cue', cues: ['and'] }],
  [/@/y, { kind: 'cue', cues: ['in'] }],
  [/origin\b|原点/y, { kind: 'point', coordinates: { parts: [{ value: 0 }, { value: 0 }] } }],
  [/w\/o\b/y, { kind: 'cue', cues: ['without'] }],
  [/w\/(?= )/y, { kind: 'cue', cues: ['with'] }],
  [/[$£€¥] ?\d[\d,.]*[km]?|\d[\d.]* ?(?:万元?|元|块钱|grand\b)|\d{2,}k\b/y, { kind: 'boundary', boundary: 'cost' }],
  [/# ?of/y, { kind: 'action', actions: ['count'] }],
  [/\+x/y, { kind: 'direction', vector: [1, 0, 0] }],
  [/\+y/y, { kind: 'direction', vector: [0, 1, 0] }],
  [/\+z/y, { kind: 'direction', vector: [0, 0, 1] }],
  [/-x/y, { kind: 'direction', vector: [-1, 0, 0] }],
  [/-y/y, { kind: 'direction', vector: [0, -1, 0] }],
  [/-z/y, { kind: 'direction', vector: [0, 0, -1] }],
  [/(?<=[xyz])轴/y, { kind: 'cue', cues: ['geometry'] }],
  [PAUSE, { kind: 'cue', cues: ['pause'] }],
];

export class Spans {
  readonly folded: string;
  readonly tokens: Token[];
  private readonly found = new Map<number, Map<number, Span>>();
  /** Where a number stands before its unit: the 3 of "add a level 3 m up" is no level's. */
  private readonly beforeUnit = new Set<number>();
  /** Where the last point ended. Two numbers round a comma straight after it are the next. */
  private pairEnd = Infinity;

  constructor(
    readonly text: string,
    private readonly names: Names,
    identified: Identified[],
  ) {
    this.folded = fold(text);
    this.tokens = tokenize(this.folded).map((token) => {
      const isAlone = token.kind === 'word' && this.isEdge(token.start) && this.isEdge(token.end);
      return isAlone ? { ...token, text: names.spelling.correct(token.text) } : token;
    });
    for (const token of this.tokens) this.findQuantities(token);
    for (const [index, token] of this.tokens.entries()) {
      this.findPhrases(index);
      this.findPatterns(token);
    }
    for (const found of identified) this.findIdentified(found);
    let closed = 0;
    for (const { start } of this.tokens) if (start >= closed) closed = this.findQuoted(start) ?? closed;
  }

  startingAt(start: number): Span[] {
    return [...(this.found.get(start)?.values() ?? [])];
  }

  /** Nothing starts or ends inside a run of letters and digits such as 310UC118. */
  isEdge(at: number): boolean {
    return at === 0 || !/^[a-z\d]{2}/.test(this.folded.slice(at - 1, at + 1));
  }

  add(start: number, end: number, ...meanings: Meaning[]): Span | undefined {
    if (meanings.length === 0 || !this.isEdge(start) || !this.isEdge(end) || this.beforeUnit.has(end)) return undefined;
    // The 一 of 每一层 and 哪一层 is no number.
    if (/^[每哪何]一/.test(this.folded.slice(start - 1, start + 1))) return undefined;
    const byEnd = this.found.get(start) ?? new Map<number, Span>();
    const span = byEnd.get(end) ?? {
      start,
      end,
      text: this.text.slice(start, end),
      key: this.keyAt(start, end),
      meanings: [],
    };
    span.meanings.push(...meanings);
    this.found.set(start, byEnd.set(end, span));
    return span;
  }

  private keyAt(start: number, end: number): string {
    const inside = this.tokens.filter((token) => token.start >= start && token.end <= end && token.kind !== 'mark');
    return inside.map((token) => token.text).join(' ');
  }

  private findQuantities({ start, end, kind }: Token): void {
    const { folded } = this;
    // After a letter or a digit, a dash joins or marks a range; it is no sign.
    if (kind === 'mark' && /[a-z\d]/.test(folded.charAt(start - 1)) && folded[start] !== '(') return;
    const quantity = quantityAt(folded, start);
    if (quantity && this.add(start, quantity.end, { kind: 'quantity', quantity: quantity.found })) {
      if (kind === 'number' && quantity.found.unit && !/['"]/.test(folded.charAt(end))) this.beforeUnit.add(end);
    }
    const bore = matchAt(BORE, folded, start);
    if (bore)
      this.add(start, start + bore[0].length, {
        kind: 'quantity',
        quantity: { value: Number(bore[1]), unit: 'mm' },
        property: 'diameter',
      });
    const isLed =
      BEFORE_PAIR.test(folded.slice(Math.max(0, start - 12), start)) ||
      folded.slice(this.pairEnd, start) === ' ' ||
      matchAt(FIRST_PAIR, folded, start);
    const point = markedCoordinatesAt(folded, start) ?? (isLed ? pairAt(folded, start) : undefined);
    if (point && this.add(start, point.end, { kind: 'point', coordinates: point.found })) this.pairEnd = point.end;
  }

  private findPhrases(index: number): void {
    const tokens = this.tokens.slice(index, index + LONGEST_PHRASE);
    const [first] = tokens;
    if (!first || first.kind === 'mark') return;
    let key = '';
    let [isBroken, isDashed] = [false, false];
    for (const { text, kind, start, end } of tokens) {
      if (kind === 'mark') {
        isBroken ||= /[,，;?!。()]/.test(text);
        isDashed ||= text === '-' && this.folded[start - 1] === ' ';
        continue;
      }
      // The sign of 2#楼 is its 号.
      if (this.folded.slice(start - 1, end) === '#楼' && this.names.of(`${key} 号 楼`).length > 0) key += ' 号';
      key = key ? `${key} ${text}` : text;
      // A name may hold punctuation, but then it is long: "Level, 2 doors" names no level.
      const names =
        !(isBroken || (isDashed && /\d/.test(key))) || key.split(' ').length > 2 || key.length > 12
          ? this.names.of(key)
          : [];
      // The 高 of 窗台高于 belongs to the comparison.
      if (/ [高宽长厚]$/.test(key) && /[于过]/.test(this.folded.charAt(end))) continue;
      this.add(first.start, end, ...(isBroken || isDashed ? [] : (glossary().get(key) ?? [])), ...names);
      if (/^\p{Script=Han} /u.test(key) && synonymsOf(key).length > 1) this.add(first.start, end, { kind: 'unknown' });
      // "The 300PFC40s" and "the 900x2100's" are several of one type.
      const plural = names.length > 0 && /\d$/.test(key) ? matchAt(PLURAL, this.folded, end) : null;
      if (plural) this.add(first.start, end + plural[0].length, ...names);
      if (names.length > 0 && /['")]/.test(this.folded.charAt(end))) this.addWithClosingMark(first.start, end, names);
    }
  }

  /** The inch mark that ends `36" x 84"` is part of the name. */
  private addWithClosingMark(start: number, end: number, names: Meaning[]): void {
    const opening = this.folded[end] === ')' ? '(' : this.folded.charAt(end);
    if (this.folded.slice(start, end).includes(opening)) this.add(start, end + 1, ...names);
  }

  private findPatterns({ start, kind }: Token): void {
    const { folded } = this;
    for (const [pattern, meaning] of SYMBOLS) {
      const match = matchAt(pattern, folded, start);
      if (match) this.add(start, start + match[0].length, meaning);
    }
    if (kind === 'mark') return;
    for (const { found, end } of this.names.storeys.at(folded, start)) {
      const isNamed = this.found
        .get(start)
        ?.get(end)
        ?.meanings.some((other) => other.kind === 'named' && other.of === 'level');
      if (!isNamed)
        this.add(start, end, { kind: 'named', of: 'level', ids: found.map(({ id }) => id), categories: [LEVELS] });
    }
    const unit = lengthUnitAt(folded, start + (matchAt(UNIT_LEAD, folded, start)?.[0].length ?? 0));
    if (unit && folded.slice(start, unit.end) !== 'in') this.add(start, unit.end, { kind: 'unit', unit: unit.found });
    for (const pattern of [SIZE, CODE]) {
      const code = matchAt(pattern, folded, start)?.[0] ?? '';
      if (/\d/.test(code) && /[a-z]/.test(code)) this.add(start, start + code.length, { kind: 'unknown' });
    }
  }

  private findIdentified({ text, by, category, ids }: Identified): void {
    const of = category === ROOMS ? 'room' : 'element';
    const sought = fold(text);
    for (let at = this.folded.indexOf(sought); at >= 0; at = this.folded.indexOf(sought, at + 1)) {
      // The 3 of "level 3" is no id, though some element has it.
      if (by === 'id' && text.length < 4 && !/(id|#)[ :]*$/.test(this.folded.slice(0, at))) continue;
      this.add(at, at + text.length, { kind: 'named', of, ids, categories: [category] });
    }
  }

  /** Gives the end of the quotation, whose closing mark opens no other. */
  private findQuoted(start: number): number | undefined {
    // A straight mark after a digit is feet or inches.
    if (/^\d['"]/.test(this.text.slice(Math.max(0, start - 1), start + 1))) return undefined;
    const quoted = matchAt(QUOTED, this.folded, start)?.[0];
    if (!quoted) return undefined;
    const end = start + quoted.length;
    const inside = this.found.get(start + 1)?.get(end - 1)?.meanings ?? [];
    const names = inside.filter(({ kind }) => ['named', 'field', 'property', 'value'].includes(kind));
    const span = this.add(start, end, ...names, { kind: 'unknown' });
    if (span) Object.assign(span, { text: this.text.slice(start + 1, end - 1), isQuoted: true });
    return end;
  }
}

/** The stretches of a request that could be an element's id, its mark or a room's number. */
export function identifiersIn(typed: string): string[] {
  const text = typed.normalize('NFKC');
  const codes = text.match(/[\p{Script=Latin}\d_$]+(?:[-./#][\p{Script=Latin}\d_$]+)*/gu) ?? [];
  const quoted = [...text.matchAll(/["“「]([^"”」]{1,60})["”」]/g)].map((match) => match[1] ?? '');
  return [
    ...new Set([
      ...codes
        .flatMap((code) => [code, ...(/^([a-z]*)\d+-\1\d+$/i.test(code) ? code.split('-') : [])])
        .filter((code) => /^[A-Z]{1,3}$/.test(code) || !glossary().has(keyOf(code))),
      ...quoted,
    ]),
  ].slice(0, 100);
}
