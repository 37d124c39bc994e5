const WHOLE = new Intl.NumberFormat('en');

/** English and Chinese group digits alike. */
export function digits(count: number): string {
  return WHOLE.format(count);
}
