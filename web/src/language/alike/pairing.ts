// Gives each word the value that it is said of, where words may stand before their values or after them.

/**
 * The cheapest pairs that do not cross, each word and each value in at most one. "3000 high sill 900" and "height 3000
 * sill 900" both come out right, since pairing all of them is cheaper than leaving a word `alone`.
 */
export function paired<Word, Value>(
  words: Word[],
  values: Value[],
  costOf: (word: Word, value: Value) => number,
  alone: number,
): Map<Word, Value> {
  type Way = { cost: number; pairs: [Word, Value][] };
  let row: Way[] = Array(values.length + 1).fill({ cost: 0, pairs: [] });
  for (const word of words) {
    const next: Way[] = [];
    for (const [at, above] of row.entries()) {
      const [before, value] = [row[at - 1], values[at - 1] as Value];
      const ways: (Way | undefined)[] = [
        next[at - 1],
        { ...above, cost: above.cost + alone },
        before && { cost: before.cost + costOf(word, value), pairs: [...before.pairs, [word, value]] },
      ];
      next.push(ways.reduce((best, way) => (way && way.cost < (best?.cost ?? Infinity) ? way : best)) as Way);
    }
    row = next;
  }
  return new Map(row.at(-1)?.pairs);
}
