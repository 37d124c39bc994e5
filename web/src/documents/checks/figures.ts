// The numbers in a clause that state something, as against those that only name a clause, a table or a code.
import type { LengthUnit, Unit } from '../../words/measure.ts';
import { tidy } from '../../words/numbers.ts';
import { matchAt, quantityAt } from '../../words/quantity.ts';
import { fold } from '../../words/tokens.ts';

export interface Figure {
  start: number;
  end: number;
  /** As printed, with its unit. */
  text: string;
  /** In `unit`, or else as printed. */
  value: number;
  unit?: Unit;
  /** The unit in which a length is printed. */
  typedIn?: LengthUnit;
  /** One that no parameter is measured in, such as `%` or `h`. A slope or ratio has `:`. */
  otherUnit?: string;
}

const START = /(?<![\d.a-z])\d/g;
const DOTTED = /\d+(?:\.\d+){2,}/y;
const RATIO = /\d+(?:\.\d+)?(?: ?[:∶] ?| in )(\d+(?:\.\d+)?)(?! ?mm)/y;
/** Standards set off thousands with a space. Only after such words is "1 200 mm" not "type 1, 200 mm". */
const SPACED =
  /(?<=(?:\b(?:least|most|than|of|be|is|exceed|m(?:in|ax)imum|between|and|to) |[于过为≥≤] ?))([1-9]\d?) (\d{3}) ?mm\b/y;
const SQUARED = / ?\^?([23])(?!\d)/y;
const OTHER_UNIT =
  / ?(%|‰|°c|℃|(?:h|hours?|min|minutes?|s|seconds?|kn(?:\/m2?)?|n|kg|t|lbf?|pounds?|lux|lx|db|pa|kpa|mpa|kw|w|percent|people|persons?|storeys?|stories|risers)(?![a-z])|小时|分钟|秒|人|层|个|级|步|座|辆|台|部|倍)/y;
const NAMES_IT =
  /(?:\b(?:tables?|fig(?:ure)?s?\.?|diagrams?|sections?|clauses?|paragraphs?|paras?\.?|parts?|chapters?|appendix|volume|notes?|exceptions?|items?|regulations?|pages?|no\.|bs|en|iso|gb(?:\/t)?|jgj|nfpa|astm|ansi|with)|[第表图注§]|附录) ?$/;
const GOES_ON = /^(?:-|:|, ?| (?:and|or|to|through) |[，和及或至~])$/;

/** In the order of the text. */
export function figuresIn(text: string): Figure[] {
  const folded = fold(text);
  const figures: Figure[] = [];
  let done = 0;
  let nameEnd: number | undefined;
  for (const { index: start } of folded.matchAll(START)) {
    if (start < done) continue;
    const dotted = matchAt(DOTTED, folded, start)?.[0];
    const figure = dotted ? undefined : figureAt(folded, start);
    done = figure?.end ?? start + (dotted?.length ?? 1);
    const before = folded.slice(Math.max(0, start - 16), start);
    const followsName = nameEnd !== undefined && GOES_ON.test(folded.slice(nameEnd, Math.min(start, nameEnd + 12)));
    const isName = followsName || NAMES_IT.test(before);
    if (!figure || (isName && !figure.unit && (figure.otherUnit ?? ':') === ':') || before.endsWith('第'))
      nameEnd = done;
    else if (figure.unit || figure.otherUnit || !isLabel(folded, start, done))
      figures.push({ ...figure, start, text: text.slice(start, done) });
  }
  return figures;
}

function figureAt(folded: string, start: number): Omit<Figure, 'start' | 'text'> | undefined {
  const ratio = matchAt(RATIO, folded, start);
  if (ratio)
    return { end: start + ratio[0].length, value: Number.parseFloat(ratio[0]) / Number(ratio[1]), otherUnit: ':' };
  const spaced = matchAt(SPACED, folded, start);
  if (spaced)
    return { end: start + spaced[0].length, value: Number(`${spaced[1]}${spaced[2]}`), unit: 'mm', typedIn: 'mm' };
  const quantity = quantityAt(folded, start);
  if (!quantity) return undefined;
  const { found, end } = quantity;
  if (found.unit === 'deg' && folded[end] === 'c') return { end: end + 1, value: found.value, otherUnit: '°c' };
  // A request may say "in" for a place, but a code that writes "32 in (815 mm)" means inches.
  const inches = !found.unit && matchAt(/ in\.?(?= ?\(| min| max)/y, folded, end);
  if (inches) return { end: end + inches[0].length, value: tidy(found.value * 25.4), unit: 'mm', typedIn: 'in' };
  // A PDF sets the exponent of m² apart from its letter.
  const power = found.typedIn === 'm' && matchAt(SQUARED, folded, end);
  if (power && !/^\.\d|^ ?[a-z\p{Script=Han}]/u.test(folded.slice(end + power[0].length, end + power[0].length + 2)))
    return { end: end + power[0].length, value: found.value / 1000, unit: power[1] === '2' ? 'm2' : 'm3' };
  const other = !found.unit && matchAt(OTHER_UNIT, folded, end);
  return other ? { end: end + other[0].length, value: found.value, otherUnit: other[1] } : { ...found, end };
}

/** A bare number that starts its line, marks a list item or a footnote, or is a year. */
function isLabel(folded: string, start: number, end: number): boolean {
  const [before, after] = [folded.slice(Math.max(0, start - 3), start), folded.slice(end, end + 3)];
  return (
    (/(?:^|\n|[;。]) *$/.test(before) && /^(?:[.)，]| +[^ ;|])/.test(after)) ||
    (/[([]$/.test(before) && /^[)\]]/.test(after)) ||
    (/^(?:19[5-9]|20[0-4])\d$/.test(folded.slice(start, end)) &&
      !/: ?$/.test(before) &&
      !/00$/.test(folded.slice(start, end)))
  );
}
