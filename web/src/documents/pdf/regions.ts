// Finds the tables and diagrams of a page from what is drawn, and takes their text out of the running text.
import type { Block } from '../blocks.ts';
import { captionKind } from './captions.ts';
import {
  around,
  type Box,
  cut,
  heightOf,
  holds,
  isLevel,
  joinedRules,
  type Marks,
  overlapX,
  overlapY,
  type Run,
  widthOf,
} from './layout.ts';
import { type Line, linesOf, NOTE, partsOf, phrasesOf } from './lines.ts';
import { joinLines } from './mend.ts';
import { tablesOf } from './table.ts';

/** A table or a diagram, which the running text flows round. */
export interface Region extends Box {
  blocks: Block[];
}

export interface Style {
  bodySize: number;
  bodyColour?: string;
  /** Every word of the document, in lower case. */
  words: Set<string>;
}

const TOUCH = 3;
/** More separate drawings than this make a page one drawing, which bounds the work. */
const MOST_DRAWINGS = 400;

export function takeRegions(page: Marks, style: Style): Region[] {
  const rules = page.rules.filter((rule) => !isUnderline(rule, page.runs));
  const shapes = [...joinedRules(rules, 14), ...rules.filter((rule) => !isLevel(rule)), ...page.fills, ...page.art];
  const drawn = touching(shapes).filter((box) => widthOf(box) > 50);
  const regions: Region[] = [];
  for (const box of stacked(drawn, page, style)) {
    if (heightOf(box) < 15) continue;
    const within = (all: Box[]): Box[] => all.filter((shape) => holds(box, shape, 2));
    const inner = { ...page, rules: within(rules), fills: within(page.fills), art: within(page.art) };
    const region = regionOf(box, inner, rules, style);
    if (!region) continue;
    regions.push(region);
    page.runs = page.runs.filter((run) => !holds(region, run));
  }
  return regions;
}

function isUnderline(rule: Box, runs: Run[]): boolean {
  if (!isLevel(rule)) return false;
  const isOn = (run: Run): boolean => rule.top > run.base - 0.4 * run.size && rule.top < run.base + 0.2 * run.size;
  return (
    runs.some((run) => isOn(run) && Math.abs(run.left - rule.left) < 1) &&
    runs.some((run) => isOn(run) && Math.abs(run.right - rule.right) < 4)
  );
}

function touching(shapes: Box[]): Box[] {
  let boxes: Box[] = [];
  for (let box of shapes) {
    for (let count = -1; count !== boxes.length; ) {
      count = boxes.length;
      boxes = boxes.filter((other) => {
        const isApart = overlapX(box, other) < -TOUCH || overlapY(box, other) < -TOUCH;
        if (!isApart) box = around([box, other]);
        return isApart;
      });
    }
    boxes.push(box);
    if (boxes.length > MOST_DRAWINGS) return [around(shapes)];
  }
  return boxes.sort((a, b) => a.top - b.top);
}

/** A table with no frame is a stack of rules or tints of one width, with rows of cells between them. */
function stacked(boxes: Box[], page: Marks, { bodySize }: Style): Box[] {
  const linesIn = (box: Box): Line[] => linesOf(page.runs.filter((run) => holds(box, run)));
  const isFramed = (box: Box): boolean => page.rules.some((rule) => heightOf(rule) > 8 && holds(box, rule, 2));
  const isRow = (line: Line): boolean => partsOf(line).length > 1;
  const isRows = (gap: Box): boolean => {
    const lines = linesIn(gap);
    const [first] = lines;
    if (!first) return heightOf(gap) < bodySize;
    if (lines.some((line) => captionKind(line) && !isRow(line))) return false;
    if (NOTE.test(first.text)) return first.size < bodySize;
    if (lines.some((line) => line.size > 1.1 * bodySize)) return false;
    if (lines.some((line) => line.size > 0.95 * bodySize && !isRow(line) && widthOf(line) > 0.85 * widthOf(gap)))
      return false;
    if (lines.length === 1 && heightOf(gap) < 2.4 * first.size) return true;
    const isProse = (line: Line): boolean => partsOf(line).every((part) => widthOf(around(part)) > 0.38 * widthOf(gap));
    const prose = lines.filter(isProse).length;
    return (
      lines.some(isRow) &&
      prose <=
        (lines.length > 6 || !lines.filter(isProse).every(isRow) ? 0.2 : 1) * lines.length +
          (first.size < bodySize ? 1 : 0)
    );
  };
  const stacks: Box[] = [];
  for (const box of boxes) {
    const above = stacks.findLast((other) => overlapX(other, box) > 0.9 * Math.max(widthOf(box), widthOf(other)));
    const [title] = linesIn(box);
    const joins =
      above &&
      !(title && captionKind(title)) &&
      !(isFramed(above) && isFramed(box)) &&
      isRows({ ...box, top: above.bottom, bottom: box.top });
    if (joins) Object.assign(above, around([above, box]));
    else stacks.push({ ...box });
  }
  // With rules only between its rows, a table's first and last rows lie outside them.
  for (const box of stacks.filter((stack) => !isFramed(stack) && linesIn(stack).some(isRow))) {
    const over = linesIn({ ...box, top: box.top - 2 * bodySize, bottom: box.top }).at(-1);
    const [under] = linesIn({ ...box, top: box.bottom, bottom: box.bottom + 2 * bodySize });
    const isOwn = (line: Line): boolean => isRow(line) && !captionKind(line) && !NOTE.test(line.text);
    if (over && isOwn(over) && !captionKind(linesIn(box)[0] ?? over)) box.top = over.top;
    if (under && isOwn(under)) box.bottom = under.bottom;
  }
  return stacks;
}

function regionOf(box: Box, marks: Marks, allRules: Box[], style: Style): Region | undefined {
  const inside = linesOf(marks.runs.filter((run) => holds(box, run)));
  const caption = captionOf(box, inside, marks, allRules, style);
  const kind = caption[0] && captionKind(caption[0]);
  const lines = inside.filter((line) => !caption.includes(line));
  const runs = lines.flatMap((line) => line.runs);
  const title = joinLines(
    caption.map((line) => line.text),
    style.words,
  );
  const whole = around([box, ...caption]);

  const isDrawing = marks.art.length > 12 || kind === 'figure';
  const across = joinedRules(marks.rules, 14).filter((rule) => widthOf(rule) > 0.9 * widthOf(box));
  const ruledRows = cut(lines, (line, before) => across.some((rule) => rule.top > before.base && rule.top < line.base));
  const uprights = marks.rules.filter(
    (rule) => heightOf(rule) > 8 && rule.left > box.left + 8 && rule.left < box.right - 8,
  );
  if (
    kind === 'table' ||
    (isDrawing ? ruledRows.length >= 4 : ruledRows.length >= 2 || uprights.length > 0 || marks.fills.length >= 4)
  ) {
    const tables = tablesOf(box, { ...marks, runs }, style.words);
    // A framed quotation with a side note has columns too, but no rows of values.
    const isQuotation =
      !kind &&
      uprights.length === 0 &&
      tables.every(
        ({ rows, headerRows }) =>
          rows
            .slice(headerRows)
            .filter(
              (row) => new Set(row.filter(Boolean)).size > 1 && row.some((cell) => cell !== '' && cell.length < 100),
            ).length < 2 && rows.some((row) => row.some((cell) => cell.length > 150)),
      );
    if (tables.length > 0 && !isQuotation)
      return { ...whole, blocks: tables.map((table) => (title ? { ...table, caption: title } : table)) };
  }
  // Text in a frame or on a tint is still running text.
  const prose = lines.filter(
    (line) => line.size >= 0.9 * style.bodySize && partsOf(line).some((part) => widthOf(around(part)) > 20 * line.size),
  );
  if (!isDrawing || (kind !== 'figure' && prose.length >= 2)) return undefined;
  const beside = phrasesOf(marks.runs, 1).filter(
    (line) => line.size < 0.9 * style.bodySize && holds(box, line, 2 * style.bodySize),
  );
  const all = around([whole, ...beside]);
  const titled = new Set(caption.flatMap((line) => line.runs));
  const labels = cut(
    phrasesOf(
      marks.runs.filter((run) => holds(all, run) && !titled.has(run)),
      2,
    ),
    (line, before) =>
      overlapX(line, before) < 0 || line.base < before.base || line.base - before.base > 1.4 * line.size,
  ).map((label) =>
    joinLines(
      label.map((line) => line.text),
      style.words,
    ),
  );
  const texts = [title, [...new Set(labels)].join('; ')].filter(Boolean);
  return { ...all, blocks: texts.map((text) => ({ kind: 'paragraph', text, isFigure: true })) };
}

/** The lines of the caption: at the head or the foot of the frame, or else just over or under it. */
function captionOf(box: Box, inside: Line[], marks: Marks, allRules: Box[], { bodySize }: Style): Line[] {
  const from = (lines: Line[], at: number): Line[] => {
    const isEnd = (line: Line, before: Line): boolean =>
      Math.abs(line.size - before.size) > 0.5 ||
      line.base - before.base > 1.5 * line.size ||
      partsOf(line).length > 1 ||
      marks.rules.some((rule) => isLevel(rule) && rule.top > before.base && rule.top < line.base);
    return at < 0 ? [] : (cut(lines.slice(at), isEnd)[0] ?? []);
  };
  const isCaption = (line: Line): boolean => captionKind(line) !== undefined;
  if (inside[0] && isCaption(inside[0])) return from(inside, 0);
  const foot = from(inside, inside.findLastIndex(isCaption));
  if (foot.length > 0 && foot.at(-1) === inside.at(-1) && foot.every((line) => partsOf(line, 3).length === 1))
    return foot;

  const near = (top: number, bottom: number): Line[] =>
    linesOf(
      phrasesOf(
        marks.runs.filter((run) => run.base > top && run.base < bottom),
        1.5,
      )
        .filter((line) => overlapX(line, box) > 0)
        .flatMap((line) => line.runs),
    );
  const over = near(box.top - 5 * bodySize, box.top);
  const start = over.findLastIndex(isCaption);
  const head = start < 0 ? [] : over.slice(start);
  const isClose = box.top - (head.at(-1)?.base ?? -Infinity) < 2.6 * bodySize;
  if (head[0] && isClose && captionKind(head[0]) === 'table' && !/[。:：]$/.test(head.at(-1)?.text ?? '')) return head;
  const under = near(box.bottom, box.bottom + 5 * bodySize);
  if (under[0] && isCaption(under[0]) && under[0].top - box.bottom < 2 * bodySize) {
    // It may instead head the next table.
    const below = from(under, 0);
    const end = below.at(-1)?.bottom ?? 0;
    const next = under[below.length];
    const isRuled = allRules.some(
      (rule) => rule.top > end - 2 && rule.top < end + 2 * bodySize && overlapX(rule, box) > 0,
    );
    if (captionKind(under[0]) === 'figure' || !(isRuled || (next && !NOTE.test(next.text) && partsOf(next).length > 1)))
      return below;
  }
  return isClose && head.length === 1 ? head : [];
}
