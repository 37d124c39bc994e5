import { createHash } from 'node:crypto';

/** The long test's command is in docs/faults.md. */
export const SEED = process.env.LINTEL_FAULT_SEED ?? '1';
const RUNS = Number(process.env.LINTEL_FAULT_RUNS ?? 0);

if (!Number.isInteger(RUNS) || RUNS < 0) throw new Error('LINTEL_FAULT_RUNS must be a whole number.');

export const IS_LONG = RUNS > 0;

/** A fault's share of the long test's runs, or else the few that CI makes. */
export function runsOf(percent: number, short: number): number {
  return IS_LONG ? Math.ceil((RUNS * percent) / 100) : short;
}

/** Only the long test may outlast the usual limit. */
export const PATIENCE = IS_LONG ? { timeout: 0 } : {};

/** One run's choices, which depend on the seed and its name alone. */
export class Dice {
  private throws = 0;

  /** A kind's first run aims at the heart of a request, since the short test has few others. */
  constructor(
    readonly name: string,
    readonly isFirst = false,
  ) {}

  below(limit: number): number {
    const hash = createHash('sha256')
      .update(`${SEED}/${this.name}/${this.throws++}`)
      .digest();
    return Math.floor((hash.readUInt32BE() / 2 ** 32) * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}
