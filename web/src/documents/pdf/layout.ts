// Measures are in points from the top left of the page as it is shown.

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Glyphs of one style with no gap between them: a word, or a part of one. */
export interface Run extends Box {
  text: string;
  base: number;
  size: number;
  isBold: boolean;
  isItalic: boolean;
  colour: string;
  isAfterSpace: boolean;
}

export interface Marks {
  width: number;
  height: number;
  /** In the order in which they were drawn. */
  runs: Run[];
  /** Level and upright lines, with no thickness. */
  rules: Box[];
  /** Tinted rectangles. */
  fills: Box[];
  /** Everything curved or slanted. */
  art: Box[];
  /** Whether there is something that may hold text and was not read, such as a picture. */
  hasUnread?: boolean;
}

export const WHITE = '#ffffff';

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const middleX = (box: Box): number => (box.left + box.right) / 2;
export const middleY = (box: Box): number => (box.top + box.bottom) / 2;
export const isLevel = (rule: Box): boolean => rule.top === rule.bottom;
export const overlapX = (a: Box, b: Box): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapY = (a: Box, b: Box): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export function holds(box: Box, inner: Box, margin = 0): boolean {
  const [x, y] = [middleX(inner), middleY(inner)];
  return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;
}

export function around(boxes: Box[]): Box {
  const all = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const box of boxes) {
    all.left = Math.min(all.left, box.left);
    all.right = Math.max(all.right, box.right);
    all.top = Math.min(all.top, box.top);
    all.bottom = Math.max(all.bottom, box.bottom);
  }
  return all;
}

/** The value that most of the characters have. */
export function commonest<K>(runs: Iterable<Run>, keyOf: (run: Run) => K): K | undefined {
  const counts = new Map<K, number>();
  for (const run of runs) counts.set(keyOf(run), (counts.get(keyOf(run)) ?? 0) + run.text.length);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const sizeOf = (runs: Iterable<Run>): number => commonest(runs, (run) => Math.round(run.size * 4) / 4) ?? 0;

/** Cuts a list before each item for which `isBreak` holds. */
export function cut<T>(items: T[], isBreak: (item: T, before: T, group: T[]) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && !isBreak(item, group.at(-1) as T, group)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Level rules that lie in one line, joined over gaps of up to `gap`, from the top down. */
export function joinedRules(rules: Box[], gap: number): Box[] {
  const level = rules.filter(isLevel).sort((a, b) => a.top - b.top);
  return cut(level, (rule, _, [first = rule]) => rule.top - first.top > 1.5).flatMap((row) => {
    const joined: Box[] = [];
    const y = row[0]?.top ?? 0;
    for (const { left, right } of row.sort((a, b) => a.left - b.left)) {
      const last = joined.at(-1);
      if (last && left - last.right <= gap) last.right = Math.max(last.right, right);
      else joined.push({ left, right, top: y, bottom: y });
    }
    return joined;
  });
}
