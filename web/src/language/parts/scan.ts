// Cuts a description into numbers, points, levels and the lexicon's words.
import { type Coordinates, coordinatesOf, markedCoordinatesAt, pairAt } from '../../words/coordinates.ts';
import { glossary } from '../../words/glossary.ts';
import { type LengthUnit, MM_PER } from '../../words/measure.ts';
import { matchAt, type Quantity, quantityAt } from '../../words/quantity.ts';
import { fold, keyOf, tokenize } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { namesOf } from '../tagging/names.ts';
import { isSlipFor } from '../tagging/spelling.ts';
import { halfKnownWords } from '../talk.ts';
import { LEXICON, type Role, type WordKind } from './lexicon.ts';

export interface Token {
  kind: WordKind | 'number' | 'point' | 'level' | 'unit' | 'unknown';
  /** Its key in the lexicon. */
  is: string;
  start: number;
  end: number;
  quantity?: Quantity;
  /** What the sign before a number says of it: `Ø`, `R`, `C` or `M`. */
  sign?: Role;
  coordinates?: Coordinates;
  /** Of the levels that it names: perhaps none. */
  ids?: string[];
  /** What it was before it was passed over. */
  was?: Token['kind'];
  clause?: number;
  /** It is in a remark, in the part's name, or in what the part is for. */
  isTalk?: boolean;
  isName?: boolean;
  isPurpose?: boolean;
  /** A thread that is a bolt's, and not the hole's. */
  isForBolt?: boolean;
}

interface Entry {
  kind: WordKind;
  is: string;
  pattern: RegExp;
}

function alternativesOf(words: string): string[] {
  const found = [''];
  let depth = 0;
  for (const [piece] of words.matchAll(/\\.|\[(?:\\.|[^\]])*\]|./gs)) {
    depth += Number(piece === '(') - Number(piece === ')');
    if (piece === '|' && depth === 0) found.push('');
    else found[found.length - 1] += piece === ' ' ? '(?:[ -]?)' : piece;
  }
  return found;
}

/** By the letter that they must start with; the rest under ''. */
const entries = new Map<string, Entry[]>();
for (const [kind, table] of Object.entries(LEXICON) as [WordKind, Record<string, string>][]) {
  for (const [is, words] of Object.entries(table)) {
    for (const source of alternativesOf(words)) {
      const first = /^\p{L}(?!\?)/u.exec(source)?.[0] ?? '';
      // What looks behind needs a real space there.
      const exact = source.replace(/^\(\?<=.*?\)(?=[a-z-]|\(\?:up)/, (behind) => behind.replaceAll('(?:[ -]?)', ' '));
      const pattern = new RegExp(`(?:${exact})(?:(?<![a-z])|(?![a-z]))`, 'y');
      entries.set(first, [...(entries.get(first) ?? []), { kind, is, pattern }]);
    }
  }
}
const nouns = [...entries.values()].flat().filter(({ kind }) => /^(body|everyday|feature)$/.test(kind));
const ANY_NOUN = new RegExp(nouns.map(({ pattern }) => pattern.source).join('|'));
const KINDS = Object.keys(LEXICON);

const SIGNS: [RegExp, Role][] = [
  [/[øφ⌀∅ф] ?=? ?/y, 'diameter'],
  [/r(?=[\d.])/y, 'radius'],
  [/c(?=\d)/y, 'chamfer'],
  [/m(?=\d)/y, 'thread'],
];
/** The fine pitch of `M12x1.25`, which is no depth. */
const THREAD_PITCH = / ?x ?(?:[0-5]\.\d+|[1-4])(?![\d.]| ?(?:deep|dp|holes|个))/y;
const INCH =
  / in\b\.?(?= ?(?:x ?[\d.]|by |(?:dia|od|id|thk|holes?|plate|square|radius|bore|pcd|bolt|cent\w+s|pitch|wall|outside|inside|apart)\b))/y;
/** The comma of "10,4 holes" and "14,25 from" is a pause. */
const BEFORE_COMMA = /\d+(?=,\d\d(?!\d)|,\d{4}|,\d ?(?:个|holes|no|off|[-x]? ?[øφ⌀∅]|[-x] ?m\d))/y;
const PLAIN = /\d+(?:\.\d+)?/y;
const UNIT =
  /(?:(?:all )?(?:dim(?:ension)?s|sizes|units?)(?: are)?(?: in|:)? |all in |in |单位[是为:]? ?)?(?:(mm|millimet\w+|毫米)|(cm|厘米)|(inch(?:es)?|英寸)|(met(?:re|er)s|米))(?![a-z])/y;
const AFTER_PAIR =
  / ?(?:$|[,，.;:。()→\n处的吧!?/-]|(?:on|in|at|and|if|for|put|make|i|we|level|lvl|please|pls|thanks|l\d)\b|[位放标楼和])/y;
const LEADS_TO_PAIR =
  /(?:\b(?:at|point|location|position|cent(?:re|er)(?:e?d(?: on)?| it on)?|coord\w*)|[@在于标置点心到])[\s:=为是]*$/;
const BEFORE_PAIR = /(?:^|\b(?:to|on|and)|[,，.;:。=→到为是])\s*$/;
const GROUPED_PAIR = /-?\d{1,3}(?:,\d{3})+, -?\d+(?:,\d{3})*|-?\d+, -?\d{1,3}(?:,\d{3})+/y;
const ORDINATES = String.raw`[-+±]?\d+(?:\.\d+)?(?:(?: ?[,，/] ?| and |和)[-+±]?\d+(?:\.\d+)?){0,20}`;
const CROSSINGS = new RegExp(`x ?= ?(${ORDINATES})[,，; ]*(?:and )?y ?= ?(${ORDINATES})`, 'y');
const SPACE_AS_COMMA = /(?<=[\d\p{Script=Han}]) (?![的个厚长宽高深处条排行列根块毫厘米度见])(?=\p{Script=Han})/uy;
const LONGEST_LEVEL = 8;
/** The words in which a slip would change the part unseen. */
const SLIPPED =
  'length width height depth thickness thick diameter radius through centre center centred centered corner corners counterbore counterbored chamfer chamfered equally evenly pocket groove notch holes plate cylinder rounded middle tapped blind with edge'.split(
    ' ',
  );

function wordAt(text: string, start: number): Token | undefined {
  let best: Token | undefined;
  for (const { kind, is, pattern } of [...(entries.get(text.charAt(start)) ?? []), ...(entries.get('') ?? [])]) {
    const end = start + (matchAt(pattern, text, start)?.[0].length ?? 0);
    const isEarlier = end === best?.end && KINDS.indexOf(kind) < KINDS.indexOf(best.kind);
    if (end > (best?.end ?? start) || isEarlier) best = { kind, is, start, end };
  }
  return best;
}

function amountAt(text: string, at: number): { quantity: Quantity; end: number } | undefined {
  const part = matchAt(/(half|quarter)[ -]inch\b/y, text, at);
  if (part)
    return {
      quantity: { value: MM_PER.in / (part[1] === 'half' ? 2 : 4), unit: 'mm', typedIn: 'in' },
      end: at + part[0].length,
    };
  if (/[-+负]/.test(text.charAt(at))) return undefined;
  const found = matchAt(BEFORE_COMMA, text, at) ? undefined : quantityAt(text, at);
  // The 平 of 35平底 and the "m3" of "4 M3" are no units.
  if (!found || found.found.unit === 'm2' || found.found.unit === 'm3') {
    const digits = found || matchAt(BEFORE_COMMA, text, at) ? matchAt(PLAIN, text, at)?.[0] : undefined;
    return digits ? { quantity: { value: Number(digits) }, end: at + digits.length } : undefined;
  }
  // "This one's" has no feet, and the 40 of "40 in" is no inches among sizes that are not.
  if (matchAt(/(?<=[a-z]')[a-z]/y, text, found.end)) return undefined;
  const isInward =
    /\d in$/.test(text.slice(at, found.end)) &&
    !/"|inch|\d\/\d|\din\b|\d in\.? (?!from|off?\b)[a-z\d]/.test(text.slice(0, at));
  if (isInward && /\d\d\d/.test(text.slice(0, at)))
    return { quantity: { value: found.found.value / MM_PER.in }, end: found.end - 3 };
  const isAmongInches = /\d ?(?:ft|inch|")|\d in (?:high|long|wide|thick|deep|x|by)\b/.test(text.slice(0, at));
  const inch =
    (matchAt(INCH, text, found.end) ??
      (isAmongInches
        ? matchAt(/ in(?= (?!from|the|off?\b|an?\b|all|each|[xy]\b)[a-z])/y, text, found.end)
        : null))?.[0] ?? '';
  // The stop of "8 in. wide" ends no sentence.
  if (found.found.typedIn === 'in' && matchAt(/(?<=in)\.(?= [a-z\d]|,)/y, text, found.end)) found.end++;
  // Only inches come in fractions.
  const isInches = !found.found.unit && (inch || /\d\/(?:2|4|8|16|32|64)$|[¼½¾]/.test(text.slice(at, found.end)));
  if (isInches)
    return {
      quantity: { value: found.found.value * MM_PER.in, unit: 'mm', typedIn: 'in' },
      end: found.end + inch.length,
    };
  // "60/22" is two sizes.
  const digits =
    found.found.unit || !text.slice(at, found.end).includes('/') ? undefined : matchAt(PLAIN, text, at)?.[0];
  return digits
    ? { quantity: { value: Number(digits) }, end: at + digits.length }
    : { quantity: found.found, end: found.end };
}

function numberAt(text: string, start: number): Token | undefined {
  const [pattern, sign] = SIGNS.find(([one]) => matchAt(one, text, start)) ?? [];
  const amount = amountAt(text, start + (pattern ? (matchAt(pattern, text, start)?.[0].length ?? 0) : 0));
  if (!amount) return sign === 'diameter' ? { kind: 'role', is: sign, start, end: start + 1 } : undefined;
  const { quantity, end } = amount;
  if (sign !== 'thread') return { kind: 'number', is: '', start, end, quantity, sign };
  const fine = matchAt(THREAD_PITCH, text, end)?.[0] ?? '';
  return { kind: 'number', is: '', start, end: end + fine.length, quantity: { ...quantity, unit: 'mm' }, sign };
}

/** Two numbers round a comma are a point only between words that leave them nothing else to be. */
function barePairAt(text: string, start: number, tokens: Token[]): ReturnType<typeof pairAt> {
  const grouped = matchAt(GROUPED_PAIR, text, start)?.[0];
  const found = grouped && coordinatesOf(grouped);
  const pair = found ? { found, end: start + grouped.length } : pairAt(text, start);
  if (!pair || !matchAt(AFTER_PAIR, text, pair.end)) return undefined;
  const before = text.slice(Math.max(0, start - 16), start);
  const last = tokens.findLast(({ kind }) => kind !== 'pause' && kind !== 'idle');
  // "At 20, 90 and 160 from the end".
  if (/^(?: and |(?:, ?\d+)+,? and |[和及])\d+(?![\d，]|, ?\d)/.test(text.slice(pair.end).replace(/^,(?= and)/, '')))
    return undefined;
  if (
    LEADS_TO_PAIR.test(before) ||
    last?.kind === 'level' ||
    pair.found.parts.some(({ value }) => Math.abs(value) >= 20_000)
  )
    return pair;
  // "1,200" and "17,5" are one number, and 分别为40、55、30 is a list.
  const isOne = /^\d{1,3},(?:\d{3}|\d)$/.test(text.slice(start, pair.end));
  const isList =
    /^[,，] ?\d+ ?(?:$|[,，.;。])/.test(text.slice(pair.end)) ||
    (last?.kind === 'role' && last.end > start - 4 && !/[,，.;。]/.test(before.slice(-2)));
  if (pair.found.parts.some(({ unit }, at) => at === 0 && unit) && !pair.found.parts[1]?.unit) return undefined;
  const isLarge = pair.found.parts.some(({ value }) => Math.abs(value) >= 1000 || value === 0);
  return BEFORE_PAIR.test(before) &&
    !isOne &&
    !isList &&
    (isLarge || last?.kind !== 'number') &&
    last?.is !== 'respectively'
    ? pair
    : undefined;
}

function pointAt(text: string, start: number, tokens: Token[]): Token | undefined {
  const found = markedCoordinatesAt(text, start) ?? barePairAt(text, start, tokens);
  return found && { kind: 'point', is: '', start, end: found.end, coordinates: found.found };
}

/** "At x = -140, 0, 140 and y = ±55" is a point at each crossing. */
function crossingsAt(text: string, start: number): Token[] {
  const [whole, ...lists] = matchAt(CROSSINGS, text, start) ?? [''];
  const [xs = [], ys = []] = lists.map((list) =>
    (list.match(/[-±]?[\d.]+/g) ?? []).flatMap((one) =>
      one.startsWith('±') ? [-1, 1].map((sign) => sign * Number(one.slice(1))) : Number(one),
    ),
  );
  const points = ys.flatMap((y) => xs.map((x) => ({ parts: [{ value: x }, { value: y }] })));
  return points.length > 1
    ? points.map((coordinates) => ({ kind: 'point', is: '', start, end: start + whole.length, coordinates }))
    : [];
}

function levelAt(text: string, start: number, vocabulary: Vocabulary): Token | undefined {
  const names = namesOf(vocabulary);
  const rest = text.slice(start, start + 60).replace(/[,，;。→].*/s, '');
  const named = tokenize(rest)
    .slice(0, LONGEST_LEVEL)
    .flatMap(({ end, kind }) => {
      const key = kind === 'mark' ? '' : keyOf(rest.slice(0, end));
      const level = names.of(key).find((meaning) => meaning.kind === 'named' && meaning.of === 'level');
      return level?.kind === 'named' && /\p{L}/u.test(key) ? [{ ids: level.ids, end: start + end }] : [];
    });
  const numbered = names.storeys.at(text, start).map(({ found, end }) => ({ ids: found.map(({ id }) => id), end }));
  const [best] = [...named, ...numbered].sort((a, b) => b.end - a.end);
  return best && /[\p{L}\d]/u.test(text.charAt(start)) ? { kind: 'level', is: '', start, ...best } : undefined;
}

function unitAt(text: string, start: number): Token | undefined {
  const match = matchAt(UNIT, text, start);
  const units: LengthUnit[] = ['mm', 'cm', 'in', 'm'];
  const is = units.find((_, at) => match?.[at + 1]);
  return match && is ? { kind: 'unit', is, start, end: start + match[0].length } : undefined;
}

/** A word that the lexicon lacks may be an element's name, or a slip for one that it has. */
function plainWord(word: string): Partial<Token> | undefined {
  const terms = [word, word.replace(/s$/, '')].flatMap((one) => glossary().get(one) ?? []);
  if (terms.some(({ kind }) => kind === 'category')) return { kind: 'foreign' };
  const near =
    word.length < 4
      ? []
      : SLIPPED.filter(
          (known) =>
            isSlipFor(word, known) &&
            (word.length > 5 || word.length === known.length || /^(middle|through)$/.test(known)),
        );
  const { kind, is } = (near.length === 1 && wordAt(near[0] ?? '', 0)) || {};
  return kind && { kind, is };
}

/** A Chinese word ends in its noun, so the 板 of 木板 stays a plate. */
function withWholeWords(tokens: Token[], text: string): Token[] {
  for (const word of halfKnownWords(text, tokens, ({ kind }) => kind === 'unknown')) {
    const isNoun = (one: Token): boolean => one === word.at(-1) && /^(body|everyday|feature)$/.test(one.kind);
    if (word.some(({ kind, start, end }) => kind !== 'unknown' && end - start > 1)) continue;
    for (const one of word.filter((part) => !isNoun(part)))
      Object.assign(one, { kind: 'unknown', is: '', quantity: undefined });
  }
  return tokens.filter((token, at) => {
    const next = tokens[at + 1];
    const isJoined = token.kind === 'unknown' && next?.kind === 'unknown' && next.start === token.end;
    if (isJoined) next.start = token.start;
    return !isJoined;
  });
}

/** Every request comes by here, and few are worth scanning. */
export const mayNamePart = (text: string): boolean =>
  ANY_NOUN.test(fold(text)) || /\d\D{1,9}\d+\D{1,9}\d|\b[oi]d\b|[内外]径/i.test(text);

export function scan(typed: string, vocabulary: Vocabulary): Token[] {
  // A later message ends the sentence before it.
  const text = fold(typed).replaceAll(' →', ';→');
  const tokens: Token[] = [];
  for (let start = 0; start < text.length; ) {
    if (/[^\S\n]/.test(text.charAt(start))) {
      // Notes in Chinese may have spaces for their commas.
      if (!text.includes('，') && matchAt(SPACE_AS_COMMA, text, start))
        tokens.push({ kind: 'pause', is: '', start, end: start + 1 });
      start++;
      continue;
    }
    const crossings = crossingsAt(text, start);
    tokens.push(...crossings);
    if (crossings.length > 0) {
      start = crossings[0]?.end ?? start;
      continue;
    }
    // The x of 300xØ20 and 10xM8 ends no word.
    const by: Token | undefined = /^x[øφmrc]\d/.test(text.slice(start, start + 3))
      ? { kind: 'by', is: '', start, end: start + 1 }
      : undefined;
    const isSigned = /^(?:^|[ =:(])-[\d.]+(?![\d.]| ?x)/.test(
      `${text.charAt(start - 1)}${text.slice(start, start + 12)}`,
    );
    const found = [
      isSigned ? ({ kind: 'unknown', is: '', start, end: start + 1 } as const) : undefined,
      wordAt(text, start),
      by,
      levelAt(text, start, vocabulary),
      unitAt(text, start),
      pointAt(text, start, tokens),
      numberAt(text, start),
    ].reduce((best, one) => (one && one.end > (best?.end ?? 0) ? one : best), undefined);
    const end = start + (matchAt(/[a-z]+\d*|./suy, text, start)?.[0].length ?? 1);
    const token = found ?? { kind: 'unknown', is: '', start, end };
    const isChinese = (one?: Token): boolean =>
      one?.kind === 'unknown' && /\p{Script=Han}/u.test(text.charAt(one.start));
    tokens.push(
      token.kind === 'unknown' && !isChinese(token) ? { ...token, ...plainWord(text.slice(start, end)) } : token,
    );
    start = token.end;
  }
  return withWholeWords(tokens, text);
}
