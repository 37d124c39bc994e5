import type { Lettering, Point } from '../drawing.ts';
import { DEGREE } from './curves.ts';
import { plainParagraphs, plainText } from './plain-text.ts';
import { DxfRecord } from './records.ts';

const ALIGNS = ['left', 'center', 'right'] as const;
const ANCHORS = ['top', 'middle', 'bottom'] as const;
const [ALIGNED, MIDDLE, FITTED] = [3, 4, 5];

/** A text or an attribute of several lines has a second record inside it, with the same codes. */
function ownPart(record: DxfRecord): DxfRecord {
  const embedded = record.groups.findIndex(([code]) => code === 101);
  return embedded < 0 ? record : new DxfRecord(record.type, record.groups.slice(0, embedded));
}

function paragraphsOf(record: DxfRecord): string {
  return plainParagraphs([...record.all(3), ...record.all(1)].join(''));
}

export function lineOfText(whole: DxfRecord): Lettering {
  const record = ownPart(whole);
  const embedded = whole.split(101)[0];
  const across = record.number(72);
  const down = record.number(record.type === 'TEXT' ? 73 : 74);
  const isFromStart = (across === 0 && down === 0) || across === ALIGNED || across === FITTED || !record.has(11);
  return {
    value: (embedded && paragraphsOf(embedded)) || plainText(record.text(1)),
    at: record.point(isFromStart ? 10 : 11),
    height: record.number(40, 1),
    angle: record.number(50) * DEGREE,
    align: isFromStart ? 'left' : (ALIGNS[across] ?? 'center'),
    anchor: isFromStart ? 'bottom' : across === MIDDLE ? 'middle' : (ANCHORS[3 - down] ?? 'bottom'),
    stretch: record.number(41) || 1,
  };
}

export function paragraphs(whole: DxfRecord): Lettering {
  const record = ownPart(whole);
  const corner = record.number(71, 1) - 1;
  const [dx, dy] = record.point(11);
  return {
    value: paragraphsOf(record),
    at: record.point(10),
    height: record.number(40, 1),
    angle: record.has(11) ? Math.atan2(dy, dx) : record.number(50) * DEGREE,
    align: ALIGNS[corner % 3] ?? 'left',
    anchor: ANCHORS[Math.floor(corner / 3)] ?? 'top',
    stretch: 1,
    wrap: record.number(41) || undefined,
  };
}

export function leaderNote(record: DxfRecord): Lettering | undefined {
  const value = record.text(304);
  if (!value || value === 'LEADER_LINE{') return undefined;
  const [at, height] = [record.point(12), record.number(41, 1)];
  return { value: plainParagraphs(value), at, height, angle: 0, align: 'left', anchor: 'top', stretch: 1 };
}

/** Roughly, since the drawing's fonts are not at hand. */
export function cornersOf({ value, at, height, angle, align, anchor, stretch, wrap }: Lettering): Point[] {
  const widths = value
    .split('\n')
    .map((line) => line.replace(/[\u2e80-\uffef]/g, '..').length * 0.7 * height * stretch);
  const width = Math.min(
    widths.reduce((a, b) => Math.max(a, b)),
    wrap ?? Infinity,
  );
  const lines = widths.reduce((sum, one) => sum + (Math.ceil(one / width) || 1), 0);
  const depth = height * (1 + (lines - 1) * 1.6);
  const [left, top] = [(-width * ALIGNS.indexOf(align)) / 2, (depth * ANCHORS.indexOf(anchor)) / 2];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [left, left + width].flatMap((x) =>
    [top, top - depth].map((y): Point => [at[0] + x * cos - y * sin, at[1] + x * sin + y * cos]),
  );
}
