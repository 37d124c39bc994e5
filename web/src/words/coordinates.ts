// Points and offsets as people type them, in folded text.
import type { LengthUnit } from './measure.ts';
import { type Found, inUnit, lengthUnitAt, matchAt, type Quantity, quantityOf } from './quantity.ts';

export interface Coordinates {
  parts: Quantity[];
  /** The unit typed beside one of the parts or after them all, which the bare parts share. */
  typedIn?: LengthUnit;
}

const PART = String.raw`[-+]?\d+(?:\.\d+)?(?: ?(?:mm|cm|ft|m)\b| ?[毫厘]?米|'(?:-?\d+")?|")?`;
const BRACKETED = /[([]([^()[\]]{3,80})[)\]]/y;
const LETTERED = new RegExp(`x ?[=:]? ?(${PART})[,;， ]*(?:and )?y ?[=:]? ?(${PART})`, 'y');
const PAIR = new RegExp(`(${PART})[,，] ?(${PART})(?!\\.?\\d|,\\d)`, 'y');

/** The strongest separator splits, so that "1,5; 2,5" and "1,000, 2,000" are both pairs. */
function split(text: string): string[] {
  const separator = [/[;，]/, /,\s+/, /,/].find((pattern) => pattern.test(text)) ?? /(?<=[\dm'"]) +(?=[-+\d])/;
  return text.split(separator).map((part, axis) => part.replace(new RegExp(`^ *${'xyz'[axis]} ?[=:]?`), ''));
}

function fromParts(texts: string[], unitAfter?: LengthUnit): Coordinates | undefined {
  const parts = texts.map(quantityOf).filter((part) => part !== undefined);
  const areLengths = parts.every((part) => part.unit === undefined || part.unit === 'mm');
  if (parts.length !== texts.length || parts.length < 2 || parts.length > 3 || !areLengths) return undefined;
  return { parts, typedIn: unitAfter ?? parts.findLast((part) => part.typedIn)?.typedIn };
}

export function coordinatesOf(text: string): Coordinates | undefined {
  const trimmed = text.trim();
  const marked = markedCoordinatesAt(trimmed, 0);
  return marked?.end === trimmed.length ? marked.found : fromParts(split(trimmed));
}

/** Coordinates that can be nothing else: `(3, 6) m`, or `x=3 y=6`. */
export function markedCoordinatesAt(text: string, at: number): Found<Coordinates> | undefined {
  const bracketed = matchAt(BRACKETED, text, at);
  const match = bracketed ?? matchAt(LETTERED, text, at);
  if (!match) return undefined;
  const end = at + match[0].length;
  const unit = /['"]/.test(text.slice(end, end + 2)) ? undefined : lengthUnitAt(text, end);
  const found = fromParts(bracketed ? split(match[1] ?? '') : match.slice(1), unit?.found);
  return found && { found, end: unit?.end ?? end };
}

/** Two numbers round a comma, which only the words before them can show to be a point. */
export function pairAt(text: string, at: number): Found<Coordinates> | undefined {
  const match = matchAt(PAIR, text, at);
  const found = match && fromParts(match.slice(1));
  return found ? { found, end: at + match[0].length } : undefined;
}

export function inMillimetres({ parts, typedIn }: Coordinates, bareLength: LengthUnit): number[] {
  return parts.map((part) => inUnit(part, 'mm', typedIn ?? bareLength) ?? part.value);
}
