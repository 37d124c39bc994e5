import { type Label, mentionsIn, readCaption } from './numbers.ts';
import type { DocumentTable, Passage } from './passages.ts';

const keyOf = ({ series, number }: Label) => `${series} ${number}`;

/** The value nearest to `to` in a rising list, the earlier of two as near. */
function nearest(values: number[], to: number): number | undefined {
  let [low, high] = [0, values.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((values[middle] ?? 0) < to) low = middle + 1;
    else high = middle;
  }
  const [before, after] = [values[low - 1], values[low]];
  return before !== undefined && after !== undefined && to - before <= after - to ? before : after;
}

/** Gives each table the clause that calls it. `calledBy` comes in as the passage that the table stands in. */
export function linkTables(tables: DocumentTable[], passages: Passage[]) {
  const calls = passages.map(({ kind, text, repeated }) => (kind === 'figure' ? [] : mentionsIn(text.slice(repeated))));
  const callers = new Map<string, number[]>();
  for (const [index, labels] of calls.entries()) {
    if (passages[index]?.kind !== 'clause') continue;
    for (const key of new Set(labels.map(keyOf)))
      callers
        .set(key, callers.get(key) ?? [])
        .get(key)
        ?.push(index);
  }
  const captioned = new Set(tables.flatMap(({ caption }) => readCaption(caption) ?? []).map(keyOf));

  let place = 0;
  for (const table of tables) {
    place = table.calledBy ?? place;
    const label = readCaption(table.caption);
    const caller = label && nearest(callers.get(keyOf(label)) ?? [], place);
    if (caller !== undefined) {
      // A table floats to where the page has room, which may be under the next heading.
      const headings = passages[caller]?.headings;
      if (
        headings &&
        caller !== table.calledBy &&
        table.page &&
        Math.abs(table.page - (passages[caller]?.page ?? 0)) <= 1
      ) {
        table.headings = headings;
      }
      table.calledBy = caller;
      continue;
    }
    // The caption has no number, or lacks the end of it, and its clause calls a table that is nowhere else.
    const missing = calls[table.calledBy ?? -1]?.find(
      (call) =>
        call.series === 'table' &&
        !captioned.has(keyOf(call)) &&
        (!label || call.number.startsWith(`${label.number}.`)),
    );
    if (missing) {
      table.number = missing.number;
      captioned.add(keyOf(missing));
    }
  }
}
