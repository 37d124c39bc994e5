// Which lines of a text were kept, removed and added.

/** Past this many pairs of lines, what lies between the first change and the last counts as replaced. */
const MOST_PAIRS = 4_000_000;

export interface Line {
  is: 'kept' | 'removed' | 'added';
  text: string;
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

const as = (is: Line['is'], texts: string[]): Line[] => texts.map((text) => ({ is, text }));

export function lineDiff(before: string, after: string): Line[] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start++;
  while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end++;
  return [
    ...as('kept', old.slice(0, start)),
    ...between(old.slice(start, old.length - end), now.slice(start, now.length - end)),
    ...as('kept', old.slice(old.length - end)),
  ];
}

/** By the longest common subsequence. */
function between(old: string[], now: string[]): Line[] {
  if (old.length * now.length > MOST_PAIRS) return [...as('removed', old), ...as('added', now)];
  const width = now.length + 1;
  const table = new Uint16Array((old.length + 1) * width);
  const common = (i: number, j: number): number => table[i * width + j] as number;
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      table[i * width + j] =
        old[i] === now[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));
    }
  }
  const lines: Line[] = [];
  let [i, j] = [0, 0];
  while (i < old.length && j < now.length) {
    const is = old[i] === now[j] ? 'kept' : common(i + 1, j) >= common(i, j + 1) ? 'removed' : 'added';
    lines.push({ is, text: (is === 'added' ? now[j] : old[i]) as string });
    if (is !== 'added') i++;
    if (is !== 'removed') j++;
  }
  return [...lines, ...as('removed', old.slice(i)), ...as('added', now.slice(j))];
}
