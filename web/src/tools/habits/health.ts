// What the host's counts say of a tool. docs/habits.md gives the rules.
import type { Tool } from '../../bridge/tool.ts';
import type { Usage } from '../../bridge/usage.ts';

const FAILURES_TO_WITHDRAW = 3;
const REJECTIONS_TO_FLAG = 3;
const DAYS_TO_IDLE = 90;
const DAY_MS = 86_400_000;
/** Enough to let a tool in use pass, and too few to bury the only one that fits. */
const PLACES_LOST = 3;

export type Version = Pick<Tool, 'name' | 'hash'>;

export interface Health {
  uses: number;
  /** How many of the uses did not fail. */
  worked: number;
  meanMs: number;
  /** This version is out of matching: how often it has failed in a row, and the last cause. */
  withdrawn?: { count: number; message: string };
  /** Users keep turning this version down: how many of its last matches. */
  rejected?: { count: number; of: number };
  /** For how long it has not been used, if that is long. */
  idleDays?: number;
}

/** The health of all tools at one moment. */
export class Healths {
  constructor(
    private readonly usage: ReadonlyMap<string, Usage>,
    private readonly now = Date.now(),
  ) {}

  of({ name, hash }: Version): Health {
    const usage = this.usage.get(name);
    if (!usage) return { uses: 0, worked: 0, meanMs: 0 };
    const { uses, failures, ms, failing, matches, since } = usage;
    const kept = matches?.hash === hash ? matches.kept : [];
    const count = kept.filter((isKept) => !isKept).length;
    const days = Math.floor((this.now - Date.parse(since)) / DAY_MS);
    return {
      uses,
      worked: uses - failures,
      meanMs: uses > 0 ? ms / uses : 0,
      withdrawn: failing.find((streak) => streak.hash === hash && streak.count >= FAILURES_TO_WITHDRAW),
      rejected: count >= REJECTIONS_TO_FLAG ? { count, of: kept.length } : undefined,
      idleDays: days >= DAYS_TO_IDLE ? days : undefined,
    };
  }

  isWithdrawn(tool: Version): boolean {
    return this.of(tool).withdrawn !== undefined;
  }

  isIdle(tool: Version): boolean {
    return this.of(tool).idleDays !== undefined;
  }

  /** The same array if none is withdrawn, so that what is cached by it stays. */
  matchable<One extends Version>(tools: One[]): One[] {
    const left = tools.filter((tool) => !this.isWithdrawn(tool));
    return left.length === tools.length ? tools : left;
  }

  /** Moves long-unused tools down a list that is best first. */
  ranked<One extends Version>(tools: One[]): One[] {
    return tools
      .map((tool, at) => ({ tool, place: this.isIdle(tool) ? at + PLACES_LOST + 0.5 : at }))
      .sort((a, b) => a.place - b.place)
      .map(({ tool }) => tool);
  }
}
