// How clauses, items, tables and figures are numbered.

export interface ClauseNumber {
  bare: string;
  /** The letters before it, as in the `B` of `B12` or `B.0.1`. */
  prefix: string;
  parts: number[];
  /** A `whole` number may as well be an item's, and a `lettered` one a name. */
  form: 'dotted' | 'lettered' | 'article' | 'whole';
  /** The text after the number. */
  rest: string;
}

export const HAN_NUMBER = '[〇零一二三四五六七八九十百千]{1,7}';
const LABEL = String.raw`[A-Z]{0,2}\.?\d{1,4}(?:[.\-‑–－]\d{1,3}){0,6}(?:[A-Za-z](?![A-Za-z]))?`;
const KINDS = 'Table|TABLE|Diagram|DIAGRAM|Figure|FIGURE|Fig\\.|续?附?表|图';

export const ITEM = new RegExp(
  String.raw`^(?:[•☐☑–—-] |[①-⑳]|[(（](?:\d{1,3}|[a-zA-Z]|[ivx]{1,5}|${HAN_NUMBER})[)）]|(?:[a-zA-Z]|[ivx]{1,5})[.)] |\d{1,3}(?:[.．](?!\d)|[)）、]| (?=[\p{Lu}\p{sc=Han}]))|${HAN_NUMBER}、)`,
  'u',
);
/** A caption goes on with a name, where a sentence about the table goes on in lower case or without a space. */
export const CAPTION = new RegExp(
  String.raw`^(${KINDS}) ?(${LABEL})(?![.\-]?\d)(?:\([a-z]\))?(?:$|[.:：]| (?![a-z])| continued|(?![中的所为规给列])\p{sc=Han})`,
  'u',
);
const MENTION = new RegExp(`(${KINDS}|table|diagram)s? ?(${LABEL}(?:(?:, | and | or |、|和)${LABEL}){0,6})`, 'g');

const DOTTED =
  /^(?:§ ?|\d+ CFR (?=\d)|(?:Section|SECTION|Clause|Paragraph) |第 ?)?([A-Z]{1,2}\.?)?(\d{1,4}(?:\.\d{1,3}){0,7})([A-Z](?![A-Za-z]))?(?!\d|\.\d)(\*?[.、:]?条?\*?)(\s*)/;
const ARTICLE = new RegExp(
  String.raw`^(?:第 ?(${HAN_NUMBER}|\d{1,4}) ?条|(?:Article|Regulation|Rule|Clause) (\d{1,4})[.:]?(?= [A-Z(]|$))\s*`,
);
const HAN_WHOLE = new RegExp(`^(${HAN_NUMBER})、\\s*`);
/** What follows a measure, and never a clause's number. */
const UNIT =
  /^(?:[a-z%°×/~～,;)=+<>≤≥㎡]|[-–] ?\d|(?:MPa|Pa|N|W|V|Hz|L)\b|(?:米|毫米|厘米|倍|小时|万|个|条|节的)|\d+(?:\.\d|$))/;

export function fromChinese(text: string): number {
  let [total, digit] = [0, 0];
  for (const sign of text) {
    const unit = '十百千'.indexOf(sign);
    if (unit < 0) digit = Math.max(0, '零一二三四五六七八九'.indexOf(sign));
    else [total, digit] = [total + (digit || 1) * 10 ** (unit + 1), 0];
  }
  return total + digit;
}

const narrowed = (text: string) =>
  text.replace(/[０-９．Ａ-Ｚ]/g, (sign) => sign.normalize('NFKC')).replace(/^(\d+)\. (\d+)\. (?=\d+ )/, '$1.$2.');

/** The number that a line starts with, if it can be a clause's. */
export function readNumber(line: string): ClauseNumber | undefined {
  const text = narrowed(line.slice(0, 20)) + line.slice(20);
  const article = ARTICLE.exec(text);
  const counted = article ?? HAN_WHOLE.exec(text);
  if (counted) {
    const digits = counted[1] ?? counted[2] ?? '';
    const [value, rest] = [Number(digits) || fromChinese(digits), text.slice(counted[0].length)];
    // "一、二级" is a list of grades, and "第五条规定" a reference.
    if (article ? /^(?:规定|的|第)/.test(rest) : /^[一二三四五六七八九][级类层、]/.test(rest)) return undefined;
    return { bare: String(value), prefix: '', parts: [value], form: article ? 'article' : 'whole', rest };
  }
  const [whole, letters = '', digits = '', suffix = '', , space] = DOTTED.exec(text) ?? [];
  if (!whole) return undefined;
  const rest = text.slice(whole.length);
  if (rest && !space && !/^[\p{sc=Han}《“（—]|^\(\d+\) [A-Z]|^[A-Z][a-z]{2}/u.test(rest)) return undefined;
  const parts = digits.split('.').map(Number);
  if (parts.length < 3 && UNIT.test(rest) && !/^[a-z][.)] /.test(rest)) return undefined;
  if (/^(?:[a-z]{2,} |[条节]|的)/.test(rest) && !space === /^\P{ASCII}/u.test(rest)) return undefined;
  const form = parts.length > 1 || letters.endsWith('.') ? 'dotted' : letters ? 'lettered' : 'whole';
  // "L1 – …" and "B2 (…)" are entries in a list of names.
  if (form === 'lettered' && space && /^[-–—(]/.test(rest) && !/^\(\d/.test(rest)) return undefined;
  if (form === 'whole' && /^(?:Section|(?:19|20)\d\d|\d+ CFR)/i.test(text)) return undefined;
  return { bare: letters + digits + suffix, prefix: letters.replace('.', ''), parts, form, rest };
}

export const isWithin = (inner: ClauseNumber, outer: ClauseNumber) =>
  inner.prefix === outer.prefix &&
  inner.parts.length > outer.parts.length &&
  outer.parts.every((part, at) => part === inner.parts[at]);

/** Whether `next` can come straight after `last`, allowing for one number that was struck out. */
export function follows(last: ClauseNumber | undefined, next: ClauseNumber | undefined): boolean {
  if (!next) return false;
  const opensFrom = (at: number) => next.parts.slice(at).every((part) => part <= 1);
  if (!last || last.prefix !== next.prefix) return opensFrom(0);
  const at = next.parts.findIndex((part, index) => part !== last.parts[index]);
  if (at < 0) return next.parts.length === last.parts.length && next.bare > last.bare;
  const step = (next.parts[at] ?? 0) - (last.parts[at] ?? 0);
  return at >= last.parts.length ? opensFrom(at) : step > 0 && step <= 2 && opensFrom(at + 1);
}

export interface Label {
  /** A table and a diagram may have one number. */
  series: 'table' | 'figure';
  number: string;
}

const labelOf = (word: string, number: string): Label => ({
  series: /table|表/i.test(word) ? 'table' : 'figure',
  number: number.replace(/[‑–－]/g, '-'),
});

export function readCaption(text: string): Label | undefined {
  const [, word, number] = CAPTION.exec(text) ?? [];
  return word && number ? labelOf(word, number) : undefined;
}

/** The tables and figures that a text refers to. */
export const mentionsIn = (text: string): Label[] =>
  [...text.matchAll(MENTION)].flatMap(([, word = '', numbers = '']) =>
    numbers.split(/, | and | or |、|和/).map((number) => labelOf(word, number)),
  );
