// Values as the screen shows them, in the project's units. Whatever is written here can be typed back in.
import { type LengthUnit, type Measure, MM_PER } from './measure.ts';

const DECIMALS: Record<LengthUnit, number> = { mm: 1, cm: 2, dm: 3, m: 3, ft: 0, in: 3 };
const FOOT_IN_METRES = 0.3048;

function rounded(value: number, decimals: number): string {
  return String(Number(value.toFixed(decimals)) + 0);
}

/** To a sixteenth of an inch, as in `6'-8 1/2"`. */
function feetAndInches(mm: number): string {
  const sixteenths = Math.round((Math.abs(mm) / MM_PER.in) * 16);
  const rest = sixteenths % 16;
  const common = rest & -rest;
  const fraction = rest ? ` ${rest / common}/${16 / common}` : '';
  const sign = mm < 0 && sixteenths > 0 ? '-' : '';
  return `${sign}${Math.floor(sixteenths / 192)}'-${Math.floor(sixteenths / 16) % 12}${fraction}"`;
}

export function formatLength(mm: number, lengthUnit: LengthUnit): string {
  if (lengthUnit === 'ft') return feetAndInches(mm);
  const amount = rounded(mm / MM_PER[lengthUnit], DECIMALS[lengthUnit]);
  return lengthUnit === 'in' ? `${amount}"` : `${amount} ${lengthUnit}`;
}

function formatMeasure({ value, unit }: Measure, lengthUnit: LengthUnit): string {
  if (unit === 'mm') return formatLength(value, lengthUnit);
  if (unit === 'deg') return `${rounded(value, 2)}°`;
  const [power, sign] = unit === 'm2' ? [2, '²'] : [3, '³'];
  const isImperial = lengthUnit === 'ft' || lengthUnit === 'in';
  const [amount, decimals] = isImperial ? [value / FOOT_IN_METRES ** power, 2] : [value, power];
  // A clash of a few cubic centimetres is not nothing. Less than a tenth of one is rounding.
  const isTiny = value > 1e-7 && amount < 10 ** -decimals / 2;
  return `${isTiny ? `< ${10 ** -decimals}` : rounded(amount, decimals)} ${isImperial ? 'ft' : 'm'}${sign}`;
}

/** No value is the empty text. */
export function formatValue(
  value: Measure | string | number | boolean | null,
  lengthUnit: LengthUnit,
  { yes, no } = { yes: 'Yes', no: 'No' },
): string {
  if (value === null) return '';
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return rounded(value, 4);
  if (typeof value === 'boolean') return value ? yes : no;
  return formatMeasure(value, lengthUnit);
}
