// One value as typed into a form or a question's field, and back.
import type { Field, FieldKind, Value } from '../bridge/model.ts';
import type { Json } from '../bridge/run.ts';
import type { ToolParameter } from '../bridge/tool.ts';
import { coordinatesOf, inMillimetres } from '../words/coordinates.ts';
import { formatLength, formatValue } from '../words/format.ts';
import { NO, YES } from '../words/glossary/properties.ts';
import { keysOf } from '../words/glossary.ts';
import type { LengthUnit, Unit } from '../words/measure.ts';
import { inUnit, type Quantity, quantityOf } from '../words/quantity.ts';
import { fold, keyOf } from '../words/tokens.ts';

export interface Typing {
  lengthUnit: LengthUnit;
  /** For a `value`: the field that it is for. */
  field?: Pick<Field, 'kind'>;
}

export const UNIT_OF: Partial<Record<FieldKind, Unit>> = { length: 'mm', area: 'm2', volume: 'm3', angle: 'deg' };

/** A quantity as a value of a numeric field, or `undefined` if it measures something else. */
export function quantityAs(kind: FieldKind, quantity: Quantity, lengthUnit: LengthUnit): Value | undefined {
  const unit = UNIT_OF[kind];
  if (unit) {
    const value = inUnit(quantity, unit, lengthUnit);
    return value === undefined ? undefined : { value, unit };
  }
  const fits = kind === 'number' || (kind === 'integer' && Number.isInteger(quantity.value));
  return fits && !quantity.unit ? quantity.value : undefined;
}

export function readValue(kind: FieldKind, text: string, lengthUnit: LengthUnit): Value | undefined {
  if (kind === 'text' || kind === 'element') return text;
  if (kind === 'yesno') {
    const answer = [NO, YES].findIndex((words) => keysOf(words).includes(keyOf(text)));
    return answer < 0 ? undefined : answer === 1;
  }
  const quantity = quantityOf(fold(text));
  return quantity && quantityAs(kind, quantity, lengthUnit);
}

function readPoints(folded: string, lengthUnit: LengthUnit): number[][] | undefined {
  const texts = /[([]/.test(folded) ? folded.split(/[\s,;，]*(?=[([])/) : folded.split(/[;\n]/);
  const points = texts.filter((text) => text.trim()).map(coordinatesOf);
  const lastUnit = points.at(-1)?.typedIn ?? lengthUnit;
  const pairs = points.flatMap((point) => (point?.parts.length === 2 ? [inMillimetres(point, lastUnit)] : []));
  return pairs.length > 0 && pairs.length === points.length ? pairs : undefined;
}

/** The value for the wire, or `undefined` if the text is not one of the parameter's type. */
export function readTyped(parameter: ToolParameter, text: string, { lengthUnit, field }: Typing): Json | undefined {
  const folded = fold(text).trim();
  if (folded === '') return undefined;
  const quantity = quantityOf(folded);
  const coordinates = coordinatesOf(folded);
  const parts = coordinates ? inMillimetres(coordinates, lengthUnit) : [];
  switch (parameter.type) {
    case 'length':
      return quantity && inUnit(quantity, 'mm', lengthUnit);
    case 'angle':
      return quantity && inUnit(quantity, 'deg', lengthUnit);
    case 'count':
      return quantity && quantityAs('integer', quantity, lengthUnit);
    case 'point':
      return parts.length === 2 ? parts : undefined;
    case 'offset':
      return coordinates && [...parts, 0].slice(0, 3);
    case 'points':
      return readPoints(folded, lengthUnit);
    case 'value':
      return readValue(field?.kind ?? 'text', text.trim(), lengthUnit);
    default:
      return text.trim();
  }
}

export function writeTyped(parameter: ToolParameter, value: Json, { lengthUnit }: Typing): string {
  const writePoint = (point: Json): string =>
    `(${(point as number[]).map((part) => formatLength(part, lengthUnit)).join(', ')})`;
  switch (parameter.type) {
    case 'length':
      return formatLength(value as number, lengthUnit);
    case 'angle':
      return formatValue({ value: value as number, unit: 'deg' }, lengthUnit);
    case 'point':
    case 'offset':
      return writePoint(value);
    case 'points':
      return (value as Json[]).map(writePoint).join(' ');
    default:
      return formatValue(value as Value, lengthUnit);
  }
}
