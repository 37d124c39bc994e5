// Quantities as people type them. Every function here takes folded text.
import { type LengthUnit, MM_PER, type Unit } from './measure.ts';
import { CHINESE_NUMBER, DIGITS, ENGLISH_NUMBER, hasThousands, numberOf, tidy } from './numbers.ts';

export interface Quantity {
  /** In the wire's unit, or as typed where there is none. */
  value: number;
  unit?: Unit;
  /** The unit in which a length was typed. */
  typedIn?: LengthUnit;
}

export interface Found<Thing> {
  found: Thing;
  end: number;
}

const LENGTH_UNITS: Record<LengthUnit, string> = {
  mm: 'millimet(?:er|re)s?|mm|毫米|㎜',
  cm: 'centimet(?:er|re)s?|cm|厘米|公分|㎝',
  dm: 'decimet(?:er|re)s?|dm|分米',
  m: 'met(?:er|re)s?|m|米|公尺',
  ft: "feet|foot|ft|英尺|'(?!')",
  // After a space, "in" is a preposition unless the phrase ends there or goes on as a size does.
  in: `inch(?:es)?|(?<! )in|in(?= *(?:$|[,，.;?)]|(?:wide|high|tall|long|thick|deep|up|down|north|south|east|west)\\b))|英寸|"|''`,
};

const OTHER_UNITS: [Unit, number, string][] = [
  ['m2', 1, 'm\\^?2|㎡|sq\\.? ?m(?:et(?:er|re)s?)?|square met(?:er|re)s?|平方米|平米|平方(?!英)|平(?![面开板屋顶底])'],
  ['m2', 0.09290304, 'ft\\^?2|sf|sq\\.? ?f(?:ee|oo)?t|square f(?:ee|oo)t|平方英尺'],
  ['m3', 1, 'm\\^?3|㎥|cubic met(?:er|re)s?|立方米|立方(?!英)'],
  ['m3', 0.028316846592, 'ft\\^?3|cf|cu\\.? ?ft|cubic f(?:ee|oo)t|立方英尺'],
  ['deg', 1, '°|deg(?:ree)?s?|度'],
];

/** A unit of Latin letters must end its word, though the "x" of a size may follow. */
function unitPattern(words: string): RegExp {
  return new RegExp(` ?(?:${words})(?:(?<![a-z\\d])|(?![a-z\\d])|(?=x\\d))`, 'y');
}

const lengthUnits = Object.entries(LENGTH_UNITS).map(
  ([unit, words]) => [unit as LengthUnit, unitPattern(words)] as const,
);
const otherUnits = OTHER_UNITS.map(([unit, factor, words]) => [unit, factor, unitPattern(words)] as const);

const SIGN = /[-+负]|minus /y;
const FRACTION = /(?:(\d+)[ -])?(\d+)\/([1-9]\d*)|(\d+)? ?([¼½¾])/y;
const NUMBER = new RegExp(`${DIGITS}|${CHINESE_NUMBER}|${ENGLISH_NUMBER}`, 'y');
const HALF = /半(?=米|英)|half an?(?= (?:met|foot|inch))/y;
const AND_A_HALF = / and a half\b/y;
/** Nobody types microns, so before "mm" a point sets off thousands. */
const GROUPED_MM = /[1-9]\d?\.\d{3}(?= ?(?:mm|毫米))/y;
const TURN = /(?:an? )?(?:(quarter|half)(?: of)?(?: a)?[ -]turn|right angle)\b|(半|四分之一)圈/y;
const ONE = /an? (?:met(?:er|re)|foot|inch)\b/y;
const BEFORE_INCHES = / ?-? ?/y;
const TENTHS =
  /[半一二三四五六七八九](?![份次遍个根道扇樘间张跨排层楼点些下])|\d(?![\d.a-z份次遍个根道扇樘间张跨排层楼])/y;

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function lengthUnitAt(text: string, at: number): Found<LengthUnit> | undefined {
  for (const [unit, pattern] of lengthUnits) {
    const match = matchAt(pattern, text, at);
    if (match) return { found: unit, end: at + match[0].length };
  }
  return undefined;
}

function numberAt(text: string, at: number): Found<number> | undefined {
  const fraction = matchAt(FRACTION, text, at);
  if (fraction) {
    const part = fraction[5] ? ('¼½¾'.indexOf(fraction[5]) + 1) / 4 : Number(fraction[2]) / Number(fraction[3]);
    return { found: Number(fraction[1] ?? fraction[4] ?? 0) + part, end: at + fraction[0].length };
  }
  const half = matchAt(HALF, text, at);
  if (half) return { found: 0.5, end: at + half[0].length };
  const grouped = matchAt(GROUPED_MM, text, at)?.[0];
  if (grouped) return { found: Number(grouped.replace(/\D/g, '')), end: at + grouped.length };
  const whole = matchAt(NUMBER, text, at)?.[0];
  if (!whole) return undefined;
  const andHalf = matchAt(AND_A_HALF, text, at + whole.length)?.[0] ?? '';
  return { found: numberOf(whole) + (andHalf ? 0.5 : 0), end: at + whole.length + andHalf.length };
}

/** The smaller part of a length said in two parts, in mm: the 8 of `21'-8"`, or the 五 of 两米五. */
function remainderAt(text: string, at: number, unit: LengthUnit): Found<number> | undefined {
  if (text[at - 1] === '米' && unit === 'm') {
    const tenths = matchAt(TENTHS, text, at)?.[0];
    return tenths ? { found: tenths === '半' ? 500 : numberOf(tenths) * 100, end: at + 1 } : undefined;
  }
  if (unit === 'm') {
    const rest = numberAt(text, at + Number(text[at] === ' '));
    const small = rest && lengthUnitAt(text, rest.end);
    return rest && small?.found === 'cm' && rest.found < 100 ? { found: rest.found * 10, end: small.end } : undefined;
  }
  if (unit !== 'ft') return undefined;
  const gap = matchAt(BEFORE_INCHES, text, at)?.[0] ?? '';
  const inches = numberAt(text, at + gap.length);
  if (!inches || inches.found >= 12) return undefined;
  const mark = lengthUnitAt(text, inches.end);
  const isInches = mark ? mark.found === 'in' : gap !== ' ';
  return isInches ? { found: inches.found * MM_PER.in, end: mark?.end ?? inches.end } : undefined;
}

export function quantityAt(text: string, at: number): Found<Quantity> | undefined {
  const turn = matchAt(TURN, text, at)?.[0];
  if (turn) return { found: { value: /half|半/.test(turn) ? 180 : 90, unit: 'deg' }, end: at + turn.length };
  const signText = matchAt(SIGN, text, at)?.[0] ?? '';
  const sign = signText === '' || signText === '+' ? 1 : -1;
  const number = matchAt(ONE, text, at)
    ? { found: 1, end: text.indexOf(' ', at) }
    : numberAt(text, at + signText.length);
  if (!number || !Number.isFinite(number.found * 1e12)) return undefined;
  for (const [unit, factor, pattern] of otherUnits) {
    const match = matchAt(pattern, text, number.end);
    if (match) return { found: { value: tidy(sign * number.found * factor), unit }, end: number.end + match[0].length };
  }
  const unit = lengthUnitAt(text, number.end);
  if (!unit) return { found: { value: tidy(sign * number.found) }, end: number.end };
  // "2,400 m" is 2.4 m in Berlin and 2.4 km in Boston.
  if (unit.found === 'm' && hasThousands(text.slice(at + signText.length, number.end))) return undefined;
  const remainder = remainderAt(text, unit.end, unit.found);
  const value = tidy(sign * (number.found * MM_PER[unit.found] + (remainder?.found ?? 0)));
  return { found: { value, unit: 'mm', typedIn: unit.found }, end: remainder?.end ?? unit.end };
}

/** The quantity that is the whole of a text. */
export function quantityOf(text: string): Quantity | undefined {
  const trimmed = text.trim();
  const quantity = quantityAt(trimmed, 0);
  return quantity?.end === trimmed.length ? quantity.found : undefined;
}

/** A quantity in a unit of the wire, or `undefined` if it measures something else. */
export function inUnit({ value, unit }: Quantity, wanted: Unit, bareLength: LengthUnit): number | undefined {
  if (unit) return unit === wanted ? value : undefined;
  const foot = bareLength === 'ft' || bareLength === 'in' ? 0.3048 : 1;
  return tidy(value * { mm: MM_PER[bareLength], m2: foot ** 2, m3: foot ** 3, deg: 1 }[wanted]);
}
