// What is on the page but no part of the text: running headers and footers, watermarks and the table of contents.

import { groupsOf } from '../../words/groups.ts';
import { captionKind } from './captions.ts';
import { type Box, heightOf, isLevel, type Marks, overlapX, type Run, widthOf } from './layout.ts';
import { type Line, linesOf, phrasesOf } from './lines.ts';

interface Phrase {
  line: Line;
  page: Marks;
  /** Another page has it too if they share one of these. */
  keys: string[];
}

const MARGIN = 0.14;
const PAGE_NUMBER =
  /^(?:[-–—·]\s*)?(?:page\s*|第\s*)?(?:\d{1,4}|[ivx]{1,6})(?:\s*(?:of|\/)\s*\d+|\s*页.{0,8})?(?:\s*[-–—·])?$/i;
const CONTENTS = /^(?:(?:tableof|main)?contents|目录|目次)(?:\(?continued\)?)?$/i;
const LEADER = /(?:[.·…_] ?){4}[\s(（]*(?:\d+|[ivx]+)[\s)）]*$/i;

const inMargin = (box: Box, page: Marks): boolean =>
  box.bottom < MARGIN * page.height || box.top > (1 - MARGIN) * page.height;
const pagesOf = (phrases: Phrase[]): number => new Set(phrases.map(({ page }) => page)).size;

/** Takes the furniture off the pages, and gives its texts, the commonest first. */
export function removeFurniture(pages: Marks[], bodySize: number): string[] {
  const often = Math.max(2, 0.25 * pages.length);
  const phrases = pages.flatMap((page, at) =>
    phrasesOf(page.runs, 1.5)
      .filter((line) => line.size >= 1.6 * bodySize || (inMargin(line, page) && !isInTable(line, page)))
      .map((line) => ({ line, page, keys: keysOf(line, at, bodySize) })),
  );
  const byKey = groupsOf(
    phrases.flatMap((phrase) => phrase.keys.map((key) => ({ ...phrase, key }))),
    ({ key }) => key,
  );
  const spread = new Map([...byKey].map(([key, same]) => [key, pagesOf(same)]));
  const repeats = ({ keys }: Phrase): number => Math.max(...keys.map((key) => spread.get(key) ?? 0));
  const length = (some: Phrase[]): number => some.reduce((sum, { line }) => sum + line.text.length, 0);

  const found = new Set(
    phrases.filter(
      (phrase) =>
        (phrase.line.size >= 1.6 * bodySize &&
          (repeats(phrase) >= Math.max(3, 0.6 * pages.length) || isPale(phrase.line))) ||
        isPageNumber(phrase),
    ),
  );
  // A header changes with the chapter, so its place is judged, and not each of its texts.
  const inMargins = phrases.filter(({ line, page }) => inMargin(line, page));
  for (const place of groupsOf(inMargins, ({ line, page }) => placeOf(line, page)).values()) {
    const repeated = place.filter((phrase) => repeats(phrase) >= 2);
    const isBodyLike = Math.abs((place[0]?.line.size ?? 0) - bodySize) < 0.3;
    if (pagesOf(repeated) >= often && length(repeated) >= 0.6 * length(place))
      for (const phrase of isBodyLike ? repeated : place) if (!isBodyLike || standsApart(phrase)) found.add(phrase);
  }
  const gone = new Set([...found].flatMap(({ line }) => line.runs));
  const byPage = groupsOf(found, ({ page }) => page);
  for (const page of pages) {
    // A part's letter may be followed by its number in another size.
    const beside = (byPage.get(page) ?? []).filter(({ line }) => inMargin(line, page));
    const isAttached = (run: Run): boolean =>
      beside.some(({ line }) => Math.abs(run.base - line.base) < 1 && Math.abs(run.left - line.right) < 4);
    page.runs = page.runs.filter((run) => !gone.has(run) && !isAttached(run));
  }
  removeOrnaments(pages, often);
  const texts = [...found].map(({ line }) => line.text).filter((text) => !PAGE_NUMBER.test(text) && /\S\S/.test(text));
  return [...groupsOf(texts, (text) => text.replace(/\d+/g, '')).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, 20)
    .flatMap((same) => same.slice(0, 1));
}

function placeOf(line: Line, page: Marks): string {
  const fromEdge = line.base < page.height / 2 ? line.base : line.base - page.height;
  return `${Math.round(fromEdge / 2)} ${Math.round(line.size)}`;
}

function keysOf(line: Line, pageIndex: number, bodySize: number): string[] {
  const text = `${Math.round(line.base / 4)}|${line.text}`;
  // A number that goes up with the pages is the page's, unless it is a chapter's or a clause's.
  const isHeading = line.size > 1.1 * bodySize && !PAGE_NUMBER.test(line.text);
  const numbers = isHeading ? [] : [...text.matchAll(/(?<=[^\d.])\d+(?![.\d])/g)].slice(0, 8);
  return [
    text,
    ...numbers.map(
      ({ 0: number, index }) =>
        `${text.slice(0, index)}#${Number(number) - pageIndex}${text.slice(index + number.length)}`,
    ),
  ];
}

/** A long table repeats its caption and header at the top of each page. */
function isInTable(line: Line, page: Marks): boolean {
  const near = page.rules
    .filter((rule) => isLevel(rule) && overlapX(rule, line) > 0)
    .map((rule) => rule.top - line.base);
  const reach = 3.5 * line.size;
  return (
    captionKind(line) !== undefined || (near.some((y) => y < 0 && y > -reach) && near.some((y) => y > 0 && y < reach))
  );
}

function standsApart({ line, page }: Phrase): boolean {
  const inwards = line.base < page.height / 2 ? 1 : -1;
  const isNear = (run: Run): boolean =>
    (run.base - line.base) * inwards > 2 && (run.base - line.base) * inwards < 1.9 * line.size;
  return (
    !/[.。;；]$/.test(line.text) && !page.runs.some((run) => isNear(run) && !(inwards < 0 && run.size < line.size - 1))
  );
}

function isPageNumber(phrase: Phrase): boolean {
  const { line, page } = phrase;
  const isFoot = line.top > (1 - MARGIN) * page.height;
  return (
    isFoot &&
    PAGE_NUMBER.test(line.text) &&
    page.runs.every((run) => line.runs.includes(run) || run.base < line.base - 1.6 * line.size)
  );
}

function isPale({ runs }: Line): boolean {
  return runs.every(({ colour }) => /^#(?:[b-e].){3}$/.test(colour));
}

/** The rules and tints of the margins would otherwise be taken for parts of tables. */
function removeOrnaments(pages: Marks[], often: number): void {
  const keyOf = (box: Box): string => [box.left, box.right, box.top, box.bottom].map(Math.round).join();
  const counts = new Map<string, number>();
  for (const page of pages) {
    const shapes = [...page.rules, ...page.fills, ...page.art].filter((box) => inMargin(box, page));
    for (const key of new Set(shapes.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  for (const page of pages) {
    const top = page.runs.reduce((least, run) => Math.min(least, run.top), page.height);
    const bottom = page.runs.reduce((most, run) => Math.max(most, run.bottom), 0);
    const edges = page.rules.filter((rule) => !isLevel(rule));
    const isOrnament = (box: Box): boolean =>
      (box.bottom < top || box.top > bottom) &&
      (counts.get(keyOf(box)) ?? 0) >= often &&
      !edges.some((edge) => Math.abs(edge.top - box.top) < 2 || Math.abs(edge.bottom - box.top) < 2);
    const sides = edges.filter(
      (edge) => heightOf(edge) > 0.87 * page.height && (edge.left < 0.1 * page.width || edge.left > 0.9 * page.width),
    );
    const isBorder = (box: Box): boolean =>
      sides.some((side) => Math.abs(side.top - box.top) < 3 || Math.abs(side.bottom - box.top) < 3);
    const isBackground = (box: Box): boolean =>
      widthOf(box) > 0.95 * page.width ||
      heightOf(box) > 0.93 * page.height ||
      (isBorder(box) && (isLevel(box) || sides.includes(box)));
    for (const kind of ['rules', 'fills', 'art'] as const)
      page[kind] = page[kind].filter((box) => !isBackground(box) && !isOrnament(box));
  }
}

/** Takes a table of contents off the page, and says whether there was one. */
export function removeContents(page: Marks, followsContents: boolean, pages: number): boolean {
  const lines = linesOf(page.runs);
  const title = lines.find((line) => CONTENTS.test(line.text.replaceAll(' ', '')));
  const isEntry = (line: Line): boolean => {
    const [before, last] = line.runs.slice(-2);
    if (LEADER.test(line.text)) return true;
    if (!(title || followsContents) || !before || !last) return false;
    return (
      /^(?:\d{1,4}|[ivx]+)$/.test(last.text) &&
      (title !== undefined || !(Number(last.text) > pages)) &&
      last.left - before.right > line.size
    );
  };
  const entries = lines.filter((line) => line.base > (title?.base ?? 0) && isEntry(line));
  const runsOn = followsContents && !title && lines.slice(0, 5).some(isEntry);
  if (!title && !runsOn && !entries.some((line) => LEADER.test(line.text))) return false;
  const [top, bottom] = [runsOn ? 0 : ((title ?? entries[0])?.top ?? 0), entries.at(-1)?.bottom ?? 0];
  const between = lines.filter((line) => line.base > top && line.base < bottom);
  if (entries.length < (title ? 2 : 4) || entries.length < 0.25 * between.length) return false;
  page.runs = page.runs.filter((run) => run.base < top || run.base > bottom);
  return bottom > 0.7 * page.height;
}
