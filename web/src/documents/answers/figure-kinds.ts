// Which figures a text states, and of what kind each is.
import type { FigureKind } from '../../words/code-glossary/measures.ts';
import type { Span } from './quote.ts';

export interface StatedFigure {
  span: Span;
  kind: FigureKind;
  /** Not a number for one in words, or a grade. */
  value: number;
}

/** The first that fits counts, so m² comes before m. */
const UNITS: [FigureKind, string][] = [
  ['speed', 'm/s|(?:feet|inches) per second'],
  ['area', 'm[2²]|㎡|mm[2²]|square (?:met|f|inch)[a-z]+|sq\\.? ?(?:ft|m)|平方米|平米'],
  ['volume', 'm[3³]|litres?|liters?|gallons?|立方米'],
  ['heat', '°\\s?[CF]|℃|degrees [CF][a-z]*'],
  ['slope', '°|º|degrees?|度'],
  ['share', '[%％]|per ?cent'],
  ['time', 'h|hours?|min|minutes?|s|seconds?|years?|days?|weeks?|months?|小时|分钟|年|天'],
  ['force', 'k?N(?:/m[2²]?)?|kg|kPa|pounds?|lbf?|newtons?'],
  ['light', 'lx|lux|foot.?candles?'],
  ['sound', 'dBA?|decibels?'],
  ['length', '[mck]?m|(?:milli)?met(?:re|er)s?|inch(?:es)?|in\\.|feet|foot|ft|毫?米'],
];
const ANY_UNIT = `(?:${UNITS.map(([, unit]) => `(${unit})`).join('|')})(?![a-z])`;
/** Standards print 1 000 mm with a space. */
const NUMBER =
  '\\d{1,2} 0\\d\\d(?= ?mm)|(?<=(?:least|than|of|be) )\\d{1,2} \\d{3}(?= ?mm)|\\d+(?:,\\d{3})*(?:\\.\\d+)*(?: \\d+/\\d+|/\\d+)?[½¼¾]?|[½¼¾]';
const FIGURE = new RegExp(
  [
    `(?<![\\d.])(?<ratio>1 ?(?:[:：∶]|in) ?\\d+)`,
    `(?<![a-z\\d.])(?<number>${NUMBER})(?:[ -]?${ANY_UNIT})?`,
    '(?<grade>[甲乙丙一二三四]级|(?<![a-z])[AB][12]? ?级|\\bclass [A-F]\\d?\\b)',
    '\\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty)\\b|[一两二三四五六][个部台层股道处樘]',
  ].join('|'),
  'gi',
);
const BRACKETED_UNIT = new RegExp(`(?:[(（]|\\bin )\\s*${ANY_UNIT}`, 'gi');
/** What stands before a number that only points elsewhere. */
const POINTER =
  /(?:\b(?:tables?|diagrams?|figures?|paragraphs?|sections?|clauses?|chapters?|parts?|appendix|volume|with|see|BS|EN|ISO|GB|note)|[第表图§])\s*$/i;

function kindIn(units: (string | undefined)[]): FigureKind | undefined {
  return UNITS[units.findIndex(Boolean)]?.[0];
}

export function statedFigures(text: string): StatedFigure[] {
  const figures: StatedFigure[] = [];
  for (const match of text.matchAll(FIGURE)) {
    const { ratio, number, grade } = match.groups ?? {};
    const span: Span = [match.index, match.index + match[0].length];
    const fraction = /^\d\/\d+$/.test(number ?? '') ? 'share' : undefined;
    const kind = ratio ? 'slope' : grade ? 'grade' : (kindIn(match.slice(3, 3 + UNITS.length)) ?? fraction);
    if (!kind && number) {
      const before = text.slice(Math.max(0, match.index - 12), match.index);
      const isMark = /(?:^|\n)\W*$/.test(before) && span[1] < text.length;
      if (isMark || POINTER.test(before) || /\./.test(number) || /^\)/.test(text.slice(span[1]))) continue;
    }
    figures.push({ span, kind: kind ?? 'count', value: Number(number?.replace(/,| (?=\d{3}$)/g, '') ?? Number.NaN) });
  }
  return figures;
}

/** The kinds of the units that a header or caption gives for its cells. */
export function unitKinds(header: string): FigureKind[] {
  return [...header.matchAll(BRACKETED_UNIT)].flatMap((match) => kindIn(match.slice(1)) ?? []);
}

const AMOUNT = '(\\d+(?:\\.\\d+)?)';
const RANGES: [RegExp, (a: number, b: number) => Span][] = [
  [new RegExp(`${AMOUNT} ?\\w{0,2} ?(?:to|[-–~～至]) ?${AMOUNT}`), (a, b) => [a, b]],
  [new RegExp(`(?:up to|not? more than|less than|[≤<＜]|不大于|不超过) ?${AMOUNT}`, 'i'), (a) => [0, a]],
  [new RegExp(`(?:more than|over|above|[≥>＞]|大于|超过) ?${AMOUNT}`, 'i'), (a) => [a, Infinity]],
  [new RegExp(`${AMOUNT} ?(?:and over|or more|.?及?以上)`, 'i'), (a) => [a, Infinity]],
  [new RegExp(`^${AMOUNT}\\D{0,3}$`), (a) => [a, a]],
];

/** Whether a cell such as "101 to 150" or "≥4层" takes in a number. */
export function takesIn(cell: string, value: number): boolean {
  for (const [pattern, range] of RANGES) {
    const [, a, b] = pattern.exec(cell.replace(/(?<=\d),(?=\d{3})/g, '')) ?? [];
    if (a === undefined) continue;
    const [least, most] = range(Number(a), Number(b));
    return least <= value && value <= most;
  }
  return false;
}
