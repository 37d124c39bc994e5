// Cuts a modelling request into values, the model's names and the words of modelling, always taking the longest.
import { inMillimetres, markedCoordinatesAt } from '../../words/coordinates.ts';
import { glossary, synonymsOf } from '../../words/glossary.ts';
import type { LengthUnit } from '../../words/measure.ts';
import { matchAt, quantityAt } from '../../words/quantity.ts';
import { keyOf, type Token, tokenize } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { namesOf } from '../tagging/names.ts';
import { Spans } from '../tagging/spans.ts';
import { halfKnownWords } from '../talk.ts';
import { become, type Item, type Lexicon, LONGEST_PHRASE, lexicon, ofGlossary, thingOfCategory } from './items.ts';

type Found = Partial<Item> & { end: number };

const CODE = /(?:[a-z]{1,3}-?\d+(?:\.\d+)?[a-z]?|\d{1,3}f)(?![a-z\d])/y;
/** Two capitals are a name only in a list of such, or at a crossing: SA、SB, S1/SA. */
const TWO_LETTERS = /(?:(?<=\b[A-Z]{2}(?:、|, |~| to )|\d\/)[A-Z]{2}|[A-Z]{2}(?=(?:、|, |~| to )[A-Z]{2}\b))\b/y;
const IN_METRES = /\bin met(?:re|er)s\b|单位[是为:]? ?(?:米|m\b)/;
const QUOTED = /"([^"]+)"|「([^」]+)」|'([^']+)'(?![a-z])/y;
/** Digits round a comma are two numbers, unless they are thousands or a decimal with its unit. */
const BEFORE_COMMA = /(?![-+]?[1-9]\d{0,2}(?:,\d{3})+(?![\d,])|\d{1,2},\d{1,2} ?m\b)[-+]?[\d.]+(?=,-?\d)/y;
/** Only inches come in fractions: 6000/7200 is a list. */
const BEFORE_STROKE = /[\d.]+(?=\/(?!(?:2|4|8|16|32) ?(?:"|in))\d)/y;
const MARKS: Record<string, Partial<Item>> = {
  '@': { kind: 'word', link: 'at' },
  '&': { kind: 'word', link: 'and' },
  '+': { kind: 'word', link: 'and' },
  '~': { kind: 'word', link: 'to' },
  '→': { kind: 'word', link: 'to' },
  '*': { kind: 'word', link: 'by' },
  '/': { kind: 'word' },
  ':': { kind: 'word' },
};

let known: Set<string> | undefined;

export class Scanner {
  private readonly spans: Spans;
  private readonly tokens: Token[];
  /** "A 40-foot wall" has a length. */
  private readonly undashed: string;
  private shared?: Item[];
  /** Of coordinates that have none of their own. */
  readonly pointUnit: LengthUnit;

  constructor(
    readonly text: string,
    readonly vocabulary: Vocabulary,
  ) {
    this.spans = new Spans(text, namesOf(vocabulary), []);
    this.pointUnit = IN_METRES.test(this.spans.folded) ? 'm' : vocabulary.lengthUnit;
    this.undashed = this.spans.folded.replace(/(?<=\d)-(?=foot|ft|met|m\b)/g, ' ');
    // The tagger mends slips by the words that it knows, and would make "wide" of "side".
    known ??= new Set([...lexicon().keys()].flatMap((key) => key.split(' ')));
    this.tokens = tokenize(this.spans.folded).map((token, at, all) => {
      // "Self" is no slip for "shelf". A short word is mended only where a noun is due.
      const isSure = token.text.length > 4 || /^(\d+|an?|one|two|three|four)$/.test(all[at - 1]?.text ?? '');
      return known?.has(token.text) || !isSure ? token : (this.spans.tokens[at] ?? token);
    });
  }

  /** `own` are a sequence's own words. */
  items(own: Lexicon = new Map()): Item[] {
    if (this.tokens.some(({ text }) => [...own.keys()].some((key) => key.startsWith(text)))) return this.scan(own);
    this.shared ??= this.scan(new Map());
    return this.shared.map((item) => ({ ...item }));
  }

  private scan(own: Lexicon): Item[] {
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
          synonymsOf(key).length > 1 && !/ (room|室|间|房)$/.test(key) ? this.wholeGlossary(key, true) : undefined,
        ),
        this.phraseAt(start, (key) => this.wholeGlossary(key)),
        this.restAt(start),
      ].reduce((best, other) => (other && other.end > (best?.end ?? 0) ? other : best)) as Found;
      const text = this.text.slice(start, found.end);
      const key = keyOf(text) || folded.slice(start, found.end);
      items.push({ kind: 'unknown', start, text, key, numbers: [], sentence: 0, clause: 0, phrase: 0, ...found });
      start = found.end;
    }
    return this.withWholeWords(items);
  }

  /** A Chinese word ends in its noun, so the 墙 of 砖墙 stays a wall. */
  private withWholeWords(items: Item[]): Item[] {
    const joined = new Set<Item>();
    for (const all of halfKnownWords(this.text, items, ({ kind }) => kind === 'unknown')) {
      const isNoun = (one: Item, at: number): boolean => at === all.length - 1 && one.thing !== undefined;
      const [first, ...rest] = all.filter((one, at) => !isNoun(one, at));
      if (!first || all.some(({ kind, text }) => kind !== 'unknown' && text.length > 1)) continue;
      const end = (rest.at(-1) ?? first).end;
      const text = this.text.slice(first.start, end);
      become(first, { kind: 'unknown', numbers: [], end, text, key: keyOf(text) });
      for (const one of rest) joined.add(one);
    }
    // Unknown characters that touch are one word, such as 上悬.
    for (const [at, item] of items.entries()) {
      const next = items[at + 1];
      const isLone = (one?: Item): boolean =>
        one?.kind === 'unknown' && /^\p{Script=Han}$/u.test(one.text) && !joined.has(one);
      if (!next || !isLone(item) || !isLone(next)) continue;
      Object.assign(item, { end: next.end, text: item.text + next.text, key: `${item.key} ${next.key}` });
      joined.add(next);
    }
    return items.filter((item) => !joined.has(item));
  }

  /** The glossary's longer phrases would swallow a count or a thing: 加一道, "need a". */
  private wholeGlossary(key: string, isOfType = false): Partial<Item> | undefined {
    const sense = isOfType ? { kind: 'unknown' as const } : ofGlossary(glossary().get(key) ?? []);
    const words = key.split(' ');
    const isMeant = (word: string): boolean =>
      isOfType
        ? lexicon().get(word)?.thing !== undefined
        : /^[一两]$/.test(word) || lexicon().get(word)?.kind === 'word';
    if (words.length === 1 || !words.some(isMeant) || sense?.thing) return sense;
    // 防火门 says its type and its noun in one.
    return isOfType ? { kind: 'word', thing: lexicon().get(words.at(-1) ?? '')?.thing } : undefined;
  }

  private phraseAt(start: number, find: (key: string) => Partial<Item> | undefined): Found | undefined {
    const { tokens } = this;
    const first = tokens.findIndex((token) => token.start === start);
    if (first < 0 || tokens[first]?.kind === 'mark') return undefined;
    let found: Found | undefined;
    const words = [];
    for (const { kind, text, start: from, end } of tokens.slice(first, first + LONGEST_PHRASE)) {
      if (kind === 'mark' && !/^\S[-/.]\S/.test(this.spans.folded.slice(end - 2))) break;
      if (kind === 'mark') continue;
      // The "level" of "top Level 2" starts a name.
      const startsName = (): boolean => this.namesAt(from).some((name) => name.kind === 'level' && name.end > end);
      if (words.length > 0 && text === 'level' && startsName()) break;
      words.push(text);
      const key = words.join(' ');
      const sense = find(key);
      if (sense) found = { ...sense, end, key };
    }
    // The stop of "o.c." and "dia." ends no sentence, unless a capital follows.
    const isShort = found && /^(o c|c c|dia|no|sq|rm|nr)$/.test(found.key ?? '');
    if (found && isShort && /^\.(?! [A-Z][a-z]+ [a-z]|$)/.test(this.text.slice(found.end))) found.end++;
    return found;
  }

  private namesAt(start: number): Found[] {
    return this.spans.startingAt(start).flatMap(({ end, meanings, isQuoted, key }) =>
      meanings.flatMap((meaning): Found[] => {
        if (meaning.kind !== 'named' || /^[\d.]+$/.test(key)) return [];
        const { of, ids, categories, isPlural } = meaning;
        if (end - start < 5 && key !== keyOf(this.text.slice(start, end))) return [];
        if (of === 'level')
          return (isQuoted || /^[a-z]+$/.test(key)) && ids.length === 0 ? [] : [{ kind: 'level', ids, end }];
        // A size alone is a type's only beside its noun.
        if ((of !== 'type' && of !== 'family') || /^(?:[\d.]+|x|mm| )+$/.test(key)) return [];
        const thing = categories.length === 1 ? thingOfCategory(categories[0] ?? '') : undefined;
        return [{ kind: 'type', ids, thing, isPlural, end }];
      }),
    );
  }

  private pointAt(start: number): Found | undefined {
    const { folded } = this.spans;
    const marked = markedCoordinatesAt(folded, start);
    if (!marked || /\d\S* ?$/.test(folded.charAt(start) === 'x' ? folded.slice(start - 3, start) : ''))
      return undefined;
    // "X 6000, y 8000" may be spacings.
    const isPlace =
      /[=:([]/.test(folded.slice(start, marked.end)) ||
      /(?:\b(?:at|from|corner|origin)|在|坐标|[起原]点|角) ?$/.test(folded.slice(0, start));
    const [x = 0, y = 0, z = 0] = inMillimetres(marked.found, this.pointUnit);
    return isPlace && z === 0 ? { kind: 'point', point: [x, y], end: marked.end } : undefined;
  }

  private numberAt(start: number, before?: Item): Found | undefined {
    const { folded } = this.spans;
    // Straight after a value, a dash or a plus joins. It is no sign.
    if (folded[start] === '+' && before?.thing && before.thing !== 'level') return undefined;
    if (/[-+]/.test(folded.charAt(start)) && before?.end === start && /[a-z\d'"米]$/i.test(before.text))
      return undefined;
    const cut = matchAt(BEFORE_COMMA, folded, start) ?? matchAt(BEFORE_STROKE, folded, start);
    const quantity = quantityAt(cut ? this.undashed.slice(0, start + cut[0].length) : this.undashed, start);
    if (!quantity || /^(?!mx\d)[a-z]{2}/.test(folded.slice(quantity.end - 1))) return undefined;
    const { unit, value } = quantity.found;
    if (unit && unit !== 'mm')
      return { kind: unit === 'deg' ? 'angle' : 'length', numbers: [quantity.found], end: quantity.end };
    const isCount =
      !unit && Number.isInteger(value) && value > 0 && value < 100 && !/[.+]/.test(folded.slice(start, quantity.end));
    return { kind: isCount ? 'count' : 'length', numbers: [quantity.found], end: quantity.end };
  }

  private labelAt(start: number): Found | undefined {
    const { folded } = this.spans;
    const quoted = /[\da-z]/.test(folded.charAt(start - 1)) ? null : matchAt(QUOTED, folded, start);
    if (quoted) {
      const end = start + quoted[0].length;
      return { kind: 'label', end, text: this.text.slice(start + 1, end - 1) };
    }
    const code = matchAt(CODE, folded, start)?.[0];
    const isSize = /^(?:r\d|[xy]\d{3})/.test(code ?? '') || /^x\d/.test(this.text.slice(start));
    if (
      code &&
      !isSize &&
      !/^[×*]/.test(this.text.slice(start)) &&
      !/\d ?$/.test(code.startsWith('x') ? folded.slice(0, start) : '')
    )
      return lexicon().has(/^[a-z]{2,}/.exec(code)?.[0] ?? '')
        ? undefined
        : { kind: 'label', end: start + code.length };
    if (matchAt(TWO_LETTERS, this.text, start)) return { kind: 'label', end: start + 2 };
    return /^[A-Z](?![A-Za-z'’])/.test(this.text.slice(start, start + 2)) && !/^I [a-z]/.test(this.text.slice(start))
      ? { kind: 'label', end: start + 1 }
      : undefined;
  }

  private restAt(start: number): Found {
    const token = this.spans.tokens.find(({ end }) => end > start);
    const mark = this.spans.folded.charAt(start);
    if (mark === '\n' || /[,，;.。!?()]/.test(mark)) return { kind: 'pause', end: start + 1 };
    if (mark === 'x' && token?.start !== start) return { kind: 'word', axis: 'x', end: start + 1 };
    const isWord = token?.kind !== 'mark';
    return { kind: isWord ? 'unknown' : 'idle', end: token?.end ?? start + 1, ...MARKS[mark] };
  }
}
