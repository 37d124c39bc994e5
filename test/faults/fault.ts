import type { Dice } from './dice.ts';
import type { Change, Told } from './ledger.ts';
import type { InFlight } from './tap.ts';

/** One kind of fault, with the client that suffers it. */
export interface Fault {
  /** Asks for the change, suffers the fault, and recovers. `meanwhile` sets the other client going. */
  run(change: Change, dice: Dice, meanwhile: () => void): Promise<{ told: Told; inFlight: InFlight }>;
  stop(): Promise<unknown>;
}

/** It may have ended since it was listed, as a spare renderer does. */
export function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
