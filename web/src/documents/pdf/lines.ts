import { around, type Box, cut, type Run, sizeOf } from './layout.ts';
import { CHINESE } from './mend.ts';

export interface Line extends Box {
  /** From left to right. */
  runs: Run[];
  text: string;
  base: number;
  size: number;
}

/** A clause's number, a list item's letter or a bullet, with what must follow it. */
export const MARKER =
  /^(?:(?:[A-Z]{0,2}\d+(?:[.．]\d+)+[A-Z]?\.?|[A-Z](?:\.\d+)+|[A-Z]?\d{1,3}[.)]?|(?:[a-zA-Z]|[ivx]+)[.)]|[([]\w{1,4}[)\]]|[-–—*†‡§#+\ufffd])(?:\s|$)|[•●○◦▪■·]|\d+(?:[.．]\d+){2,}[A-Z]?(?=\p{Script=Han})|[（(]?[\d一二三四五六七八九十]+[、）]|第[\d〇零一二三四五六七八九十百]+[条章节]|[①-⑳])/u;
export const NOTE = /^(?:notes?(?: \d+)?\s*(?:[:.]|$)|(?:备?注|说明)\s*\d*\s*[:：])/i;

export const isMarker = (text: string): boolean => MARKER.exec(text)?.[0].length === text.length;

export function lineOf(unordered: Run[]): Line {
  const runs: Run[] = [];
  for (const run of unordered.toSorted((a, b) => a.left - b.left)) {
    const last = runs.at(-1);
    // Some producers print a word twice to make it bold.
    if (last?.text === run.text && run.left - last.left < 0.1 * run.size)
      runs[runs.length - 1] = { ...last, isBold: true };
    else runs.push(run);
  }
  const largest = runs.reduce((a, b) => (b.size > a.size ? b : a));
  const level = runs.filter((run) => Math.abs(run.base - largest.base) < 0.15 * largest.size);
  const size = sizeOf(level);
  return { ...around(runs), runs, text: textOf(runs, largest.base, size), base: largest.base, size };
}

/** From the top down, with raised and lowered runs in the line to which they belong. */
export function linesOf(runs: Run[]): Line[] {
  let anchor: Run | undefined;
  const sorted = runs.toSorted((a, b) => a.base - b.base);
  return cut(sorted, (run, before, line) => {
    if (line.length === 1 || !anchor || before.size > anchor.size) anchor = before;
    return (
      run.base - anchor.base >
      (Math.abs(run.size - anchor.size) > 0.15 * run.size ? 0.55 : 0.3) *
        Math.min(Math.max(run.size, anchor.size), 1.8 * Math.min(run.size, anchor.size))
    );
  }).map(lineOf);
}

/** Runs that were drawn one after another along a line, with no more than `ems` between them. */
export function phrasesOf(runs: Run[], ems: number): Line[] {
  return cut(runs, (run, before) => {
    const size = Math.max(run.size, before.size);
    const gap = run.left - before.right;
    return (
      Math.abs(run.base - before.base) > 0.55 * size ||
      size > 2.3 * Math.min(run.size, before.size) ||
      gap > ems * Math.min(size, 1.7 * Math.min(run.size, before.size)) ||
      gap < -0.6 * size
    );
  }).map(lineOf);
}

/** The parts of a line that stand well apart, as a table's cells do. A list's marker stays with its item. */
export function partsOf(line: Line, ems = 1.1, isListed = isMarker): Run[][] {
  return cut(
    line.runs,
    (run, before, part) =>
      run.left - before.right >
      (part.length === 1 && before === line.runs[0] && isListed(before.text) ? 3 : ems) * line.size,
  );
}

/** Whether the first word of `next` had room at the end of `line`, so that the line was ended on purpose. */
export function hadRoom(line: Line, next: Line, width: number, spare = 0.5): boolean {
  const [word = ''] = next.text.split(' ');
  const needs = CHINESE.test(word) ? 2 * next.size : ((next.right - next.left) * word.length) / next.text.length;
  return width - (line.right - line.left) > needs + spare * line.size;
}

function textOf(runs: Run[], base: number, size: number): string {
  const isRaised = (run: Run): boolean => run.size < 0.9 * size && base - run.base > 0.18 * size;
  // A long number may leave no room before its paragraph.
  const isAfterNumber = (last: Run, run: Run): boolean =>
    last === runs[0] && last.isBold && !run.isBold && isMarker(last.text) && /^\p{L}/u.test(run.text);
  let text = '';
  let before: Run | undefined;
  for (const group of cut(runs, (run, last) => !isRaised(run) || !isRaised(last) || run.left - last.right > size / 2)) {
    const [run] = group as [Run];
    const gap = before ? (run.left - before.right) / size : 0;
    if (isRaised(run) && !group.some((part) => /\p{L}{4}/u.test(part.text)))
      text += raised(group.map((part) => part.text).join(''), text.slice(-12));
    else
      text +=
        (before && (isSpaced(text, run, gap) || isAfterNumber(before, run)) ? ' ' : '') +
        group.map((part) => part.text).join(' ');
    before = group.at(-1);
  }
  return text.trim();
}

function isSpaced(text: string, run: Run, gap: number): boolean {
  const chinese = Number(CHINESE.test(text.slice(-1))) + Number(CHINESE.test(run.text.charAt(0)));
  if (run.isAfterSpace && gap > 0.06) return true;
  // Justified Chinese has gaps anywhere, and a thin one beside every figure.
  if (chinese > 0) return gap > (text.length < 12 && isMarker(text) ? 0.2 : 0.7);
  return gap > (/[([]$/.test(text) ? 0.3 : 0.12);
}

/** A power stays with its unit; a footnote's mark is set apart, or `750⁴` would be read as 7504. */
function raised(mark: string, before: string): string {
  const [, power, rest = ''] = /^([23])(\D.*)?$/.exec(mark) ?? [];
  if (power && /(?:^|[^a-z])(?:[mckd]?m|ft|in|s)$/i.test(before))
    return (power === '2' ? '²' : '³') + (rest && raised(rest, ''));
  if (/^[-−]?\d+$/.test(mark) && /[×x] ?10$/.test(before))
    return mark.replace(/./g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)] ?? '⁻');
  if (/\d$/.test(before) && /^[o0]$/.test(mark)) return '°';
  if (/^(?:st|nd|rd|th|[®™°.,]+)$/.test(mark)) return mark;
  return (mark.match(/[^()[\],]+/g) ?? []).map((one) => ` (${one})`).join('');
}
