// Cuts a modelling request into values, the model's names and the words of modelling, always taking the longest.
import { inMillimetres, markedCoordinatesAt } from '../../words/coordinates.ts';
import { CATEGORY_OF_THING, IDLE, type Sense, THINGS, WORDS } from '../../words/glossary/modelling.ts';
import { glossary, keysOf, synonymsOf, type Term } from '../../words/glossary.ts';
import { matchAt, type Quantity, quantityAt } from '../../words/quantity.ts';
import { pluralOf, type Token, tokenize, wordsOf } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { namesOf } from '../tagging/names.ts';
import { Spans } from '../tagging/spans.ts';

export interface Item extends Sense {
  kind: 'word' | 'idle' | 'pause' | 'unknown' | 'count' | 'length' | 'angle' | 'point' | 'level' | 'type' | 'label';
  start: number;
  end: number;
  text: string;
  key: string;
  /** One number, or those of a list or a product. */
  numbers: Quantity[];
  shape?: 'list' | 'product' | 'range';
  point?: number[];
  /** The levels or types that it names. */
  ids?: string[];
  isPlural?: boolean;
  /** It asks for something other than making: a question, or a verb such as "delete". */
  isOtherWork?: boolean;
  /** It is a verb of making. */
  isOrder?: boolean;
  /** The parameter whose own word it is. */
  parameter?: string;
  /** Which clause it is in, and which phrase: "and", "with" and "by" part those. */
  clause: number;
  phrase: number;
}

export type Lexicon = Map<string, Partial<Item>>;
type Found = Partial<Item> & { end: number };

const LONGEST_PHRASE = 8;
const CODE = /[a-z]{1,3}-?\d+(?:\.\d+)?[a-z]?(?![a-z\d])/y;
const QUOTED = /"([^"]+)"|「([^」]+)」|'([^']+)'(?![a-z])/y;
/** Digits round a comma are two numbers, unless they are thousands or a decimal with its unit. */
const BEFORE_COMMA = /(?![-+]?[1-9]\d{0,2}(?:,\d{3})+(?![\d,])|\d{1,2},\d{1,2} ?m\b)[-+]?[\d.]+(?=,-?\d)/y;
const MARKS: Record<string, Partial<Item>> = {
  '@': { kind: 'word', link: 'at' },
  '&': { kind: 'word', link: 'and' },
  '+': { kind: 'word', link: 'and' },
  '~': { kind: 'word', link: 'to' },
  '→': { kind: 'word', link: 'to' },
  '/': { kind: 'word' },
  ':': { kind: 'word' },
};

let shared: Lexicon | undefined;
let known: Set<string> | undefined;

function lexicon(): Lexicon {
  if (shared) return shared;
  shared = new Map(keysOf(IDLE).map((key) => [key, { kind: 'idle' }]));
  for (const [sense, words] of THINGS)
    for (const key of keysOf(words).filter((one) => /[a-z]$/.test(one)))
      shared.set(pluralOf(key), { kind: 'word', ...sense, isPlural: true });
  for (const [sense, words] of [...THINGS, ...WORDS])
    for (const key of keysOf(words)) shared.set(key, { kind: 'word', ...sense });
  return shared;
}

export function thingOfCategory(category: string): string {
  const known = Object.keys(CATEGORY_OF_THING).find((thing) => CATEGORY_OF_THING[thing] === category);
  return known ?? (category === 'OST_Columns' ? 'column' : category);
}

function ofGlossary(terms: Term[]): Partial<Item> | undefined {
  const category = terms.find((term) => term.kind === 'category');
  if (category) return { kind: 'word', thing: thingOfCategory(category.ids[0] ?? '') };
  const isIdle = terms.some((term) =>
    term.kind === 'action'
      ? term.actions.includes('create')
      : term.kind === 'cue' && term.cues.some((cue) => cue === 'filler' || cue === 'closing'),
  );
  if (isIdle) return { kind: 'idle', isOrder: terms.some(({ kind }) => kind === 'action') };
  const isOtherWork = terms.some((term) =>
    term.kind === 'boundary' ? term.boundary !== 'off-topic' : ['action', 'comparison', 'extreme'].includes(term.kind),
  );
  return terms.length > 0 ? { kind: 'unknown', isOtherWork } : undefined;
}

/** What the words of a title or of a tool's own lists mean. */
export function sensesIn(text: string): (Partial<Item> & { key: string })[] {
  const words = wordsOf(text);
  const senses = [];
  for (let at = 0; at < words.length; ) {
    let length = Math.min(LONGEST_PHRASE, words.length - at);
    const keyOfNext = (): string => words.slice(at, at + length).join(' ');
    while (length > 1 && !lexicon().has(keyOfNext()) && !glossary().has(keyOfNext())) length--;
    const key = keyOfNext();
    senses.push({ kind: 'unknown' as const, ...(lexicon().get(key) ?? ofGlossary(glossary().get(key) ?? [])), key });
    at += length;
  }
  return senses;
}

export class Scanner {
  private readonly spans: Spans;
  private readonly tokens: Token[];

  constructor(
    readonly text: string,
    readonly vocabulary: Vocabulary,
  ) {
    this.spans = new Spans(text, namesOf(vocabulary), []);
    // The tagger mends slips by the words that it knows, and would make "wide" of "side".
    known ??= new Set([...lexicon().keys()].flatMap((key) => key.split(' ')));
    this.tokens = tokenize(this.spans.folded).map((token, at) =>
      known?.has(token.text) ? token : (this.spans.tokens[at] ?? token),
    );
  }

  /** `own` are a sequence's own words. */
  items(own: Lexicon = new Map()): Item[] {
    const { folded } = this.spans;
    const items: Item[] = [];
    for (let start = 0; start < folded.length; ) {
      if (/[^\S\n]/.test(folded.charAt(start))) {
        start++;
        continue;
      }
      // Of two that are as long, the earlier here wins.
      const found = [
        this.phraseAt(start, (key) => own.get(key)),
        this.phraseAt(start, (key) => lexicon().get(key)),
        ...this.namesAt(start),
        this.pointAt(start),
        this.numberAt(start, items.at(-1)),
        this.labelAt(start),
        this.phraseAt(start, (key) =>
          synonymsOf(key).length > 1 && !/ (room|室|间|房)$/.test(key) ? { kind: 'unknown' } : undefined,
        ),
        this.phraseAt(start, (key) => this.wholeGlossary(key)),
        this.restAt(start),
      ].reduce((best, other) => (other && other.end > (best?.end ?? 0) ? other : best)) as Found;
      const text = this.text.slice(start, found.end);
      const key = wordsOf(text).join(' ') || folded.slice(start, found.end);
      items.push({ kind: 'unknown', start, text, key, numbers: [], clause: 0, phrase: 0, ...found });
      start = found.end;
    }
    return items;
  }

  /** The glossary's longer phrases would swallow a count or a thing: 加一道, "need a". */
  private wholeGlossary(key: string): Partial<Item> | undefined {
    const sense = ofGlossary(glossary().get(key) ?? []);
    const words = key.split(' ');
    const hides =
      words.length > 1 && words.some((word) => /^[一两]$/.test(word) || lexicon().get(word)?.kind === 'word');
    return hides && !sense?.thing && !sense?.isOtherWork ? undefined : sense;
  }

  private phraseAt(start: number, find: (key: string) => Partial<Item> | undefined): Found | undefined {
    const { tokens } = this;
    const first = tokens.findIndex((token) => token.start === start);
    if (first < 0 || tokens[first]?.kind === 'mark') return undefined;
    let found: Found | undefined;
    const words = [];
    for (const { kind, text, start: from, end } of tokens.slice(first, first + LONGEST_PHRASE)) {
      if (kind === 'mark' && !/^[-/.]\S/.test(this.spans.folded.slice(end - 1))) break;
      if (kind === 'mark') continue;
      // The "level" of "top Level 2" starts a name.
      if (
        words.length > 0 &&
        text === 'level' &&
        this.namesAt(from).some((name) => name.kind === 'level' && name.end > end)
      )
        break;
      words.push(text);
      const sense = find(words.join(' '));
      if (sense) found = { ...sense, end };
    }
    return found;
  }

  private namesAt(start: number): Found[] {
    return this.spans.startingAt(start).flatMap(({ end, meanings, isQuoted, key }) =>
      meanings.flatMap((meaning): Found[] => {
        if (meaning.kind !== 'named' || /^[\d.]+$/.test(key)) return [];
        const { of, ids, categories, isPlural } = meaning;
        if (of === 'level') return isQuoted && ids.length === 0 ? [] : [{ kind: 'level', ids, end }];
        if (of !== 'type' && of !== 'family') return [];
        const thing = categories.length === 1 ? thingOfCategory(categories[0] ?? '') : undefined;
        return [{ kind: 'type', ids, thing, isPlural, end }];
      }),
    );
  }

  private pointAt(start: number): Found | undefined {
    const marked = markedCoordinatesAt(this.spans.folded, start);
    const isLettered = this.spans.folded[start] === 'x';
    if (!marked || (isLettered && !/[=:]/.test(this.spans.folded.slice(start, marked.end)))) return undefined;
    const [x = 0, y = 0, z = 0] = inMillimetres(marked.found, this.vocabulary.lengthUnit);
    return z === 0 ? { kind: 'point', point: [x, y], end: marked.end } : undefined;
  }

  private numberAt(start: number, before?: Item): Found | undefined {
    const { folded } = this.spans;
    // Straight after a value, a dash or a plus joins. It is no sign.
    if (/[-+]/.test(folded.charAt(start)) && before?.end === start && /[a-z\d'"]$/i.test(before.text)) return undefined;
    const end = start + (matchAt(BEFORE_COMMA, folded, start)?.[0].length ?? folded.length);
    const quantity = quantityAt(folded.slice(0, end), start);
    if (!quantity || /^[a-z]{2}/.test(folded.slice(quantity.end - 1)) !== /^mx\d/.test(folded.slice(quantity.end - 1)))
      return undefined;
    const { unit, value } = quantity.found;
    if (unit && unit !== 'mm')
      return { kind: unit === 'deg' ? 'angle' : 'unknown', numbers: [quantity.found], end: quantity.end };
    const isCount =
      !unit && Number.isInteger(value) && value > 0 && value < 100 && !/[.+]/.test(folded.slice(start, quantity.end));
    return { kind: isCount ? 'count' : 'length', numbers: [quantity.found], end: quantity.end };
  }

  private labelAt(start: number): Found | undefined {
    const { folded } = this.spans;
    const quoted = /\d/.test(folded.charAt(start - 1)) ? null : matchAt(QUOTED, folded, start);
    if (quoted)
      return {
        kind: 'label',
        end: start + quoted[0].length,
        text: this.text.slice(start + 1, start + quoted[0].length - 1),
      };
    const code = matchAt(CODE, folded, start)?.[0];
    if (code && !/^[xyr]\d/.test(code) && !lexicon().has(/^[a-z]{2,}/.exec(code)?.[0] ?? ''))
      return { kind: 'label', end: start + code.length };
    return /^[A-Z](?![A-Za-z'’])/.test(this.text.slice(start, start + 2)) && !/^I [a-z]/.test(this.text.slice(start))
      ? { kind: 'label', end: start + 1 }
      : undefined;
  }

  private restAt(start: number): Found {
    const token = this.spans.tokens.find(({ end }) => end > start);
    const mark = this.spans.folded.charAt(start);
    if (mark === '\n' || /[,，;.。!?()]/.test(mark)) return { kind: 'pause', end: start + 1 };
    if (/[-'"[\]_=#>]/.test(mark)) return { kind: 'idle', end: start + 1 };
    if (mark === 'x' && token?.start !== start) return { kind: 'word', axis: 'x', end: start + 1 };
    return { kind: 'unknown', end: token?.end ?? start + 1, ...MARKS[mark] };
  }
}
