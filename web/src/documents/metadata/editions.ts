import type { Metadata } from './metadata.ts';

/** A code's year comes last, after its number: EN 1992 has none. */
const CODE_YEAR = /(?<=\d)\s*[-—–:]\s*((?:19|20)\d\d)(?!\d).*$|(?<=^(?:GB|JGJ|CJJ|DB)\D*\d+)-([5-9]\d)$/i;
/** What tells two issues of one year apart. */
const REVISION =
  /(?:incorporating|with|including) .*amendments?|\b(?:rev(?:ision)?|version|issue|v)\.? ?(?:[a-z]?\d[\d.]*|[a-z])\b|第.{1,2}版|修订版/g;
const EDITION = new RegExp(
  [
    REVISION.source,
    String.raw`(?:\w+ )?edition`,
    String.raw`(?<![\d.])(?:19|20)\d\d(?!\d) ?年?(?:修订)?版?`,
    // The law under which a code is issued is no part of its name.
    String.raw`(?:title [ivx]+ regulations? )?\d+ cfr (?:part )?\d+|\bthe\b`,
  ].join('|'),
  'g',
);
const PART =
  /\b(?:vol(?:ume)?|part|book|chapter)\.? ?(\d+|[ivx]+|[a-z])\b|第 ?(\S{1,3}?) ?(?:部分|[册卷篇章])|([上中下])[册卷]/g;
const HAVE_EDITIONS = new Set(['code', 'standard', 'specification']);

const folded = (text: string) => text.normalize('NFKC').toLowerCase();
const squeezed = (text: string) => text.replace(/[^\p{L}\d]+/gu, ' ').replace(/(?<!\d) | (?!\d)/g, '');
const nameOf = ({ title }: Metadata) => folded(title).replace(EDITION, ' ');
/** A standard that is made advisory gains a T and keeps its number. */
const numberOf = ({ code }: Metadata) =>
  squeezed(folded(code).replace(CODE_YEAR, '').replace('/t', '').replace(/vol\b/, 'volume'));
const revisionOf = ({ title }: Metadata) => squeezed(folded(title).match(REVISION)?.join() ?? '');
const partsOf = (one: Metadata) => [...nameOf(one).matchAll(PART)].map((found) => found.slice(1).join('')).join();

function areOneCode(a: Metadata, b: Metadata): boolean {
  if (a.kind === 'minutes' || b.kind === 'minutes') return false;
  const areOtherParts = partsOf(a) && partsOf(b) && partsOf(a) !== partsOf(b);
  if (a.code && b.code) return numberOf(a) === numberOf(b) && !areOtherParts;
  if (!HAVE_EDITIONS.has(a.kind) || !HAVE_EDITIONS.has(b.kind)) return false;
  const name = squeezed(nameOf(a));
  return name !== '' && name === squeezed(nameOf(b));
}

function yearInCode({ code }: Metadata): string {
  const [, long, short] = CODE_YEAR.exec(code.trim()) ?? [];
  return long ?? (short ? `19${short}` : '');
}

/** How `a` stands to `b` if they are editions of one code. Two volumes or parts of a code are not. */
export function compareEditions(a: Metadata, b: Metadata): 'newer' | 'older' | 'same' | 'undated' | undefined {
  if (!areOneCode(a, b)) return undefined;
  const [yearA, yearB] = [yearInCode(a), yearInCode(b)];
  if (yearA && yearB && yearA !== yearB) return yearA > yearB ? 'newer' : 'older';
  const [dateA, dateB] = [a.date || yearA, b.date || yearB];
  if (!dateA || !dateB) return 'undated';
  if (dateA.startsWith(dateB) || dateB.startsWith(dateA)) return revisionOf(a) === revisionOf(b) ? 'same' : 'undated';
  return dateA > dateB ? 'newer' : 'older';
}
