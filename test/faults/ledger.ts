// The oracle. It asks the model, the undo stack and the journal what became of a change, and never its client.
import { allPages } from '../../web/src/bridge/host.ts';
import type { TestHost } from '../support/host.ts';

/** Two levels at elevations of its own. Nothing stops them being added twice, or one without the other. */
export class Change {
  private static made = 0;
  readonly mark = 100_000 + 10 * ++Change.made;
  readonly elevations = [this.mark, this.mark + 5];
  readonly label = `stack twin storeys at ${this.mark} mm`;
}

/** What a client believes when it stops. */
export type Told = 'applied' | 'not applied' | 'unknown';

export const SOUND = ['applied once', 'not applied'] as const;
export const UNSOUND = ['twice', 'in part', 'lost', 'denied', 'misrecorded'] as const;
export type Verdict = (typeof SOUND | typeof UNSOUND)[number];

export class Ledger {
  constructor(
    private readonly lintel: TestHost,
    private readonly document: string,
  ) {}

  /** Then undoes everything, so that whatever the next run finds is its own, or has come late. */
  async judge(run: [Change, Told][]): Promise<Verdict[]> {
    await this.idle();
    const found = await this.elevations();
    const strays = found.filter((elevation) => !run.some(([change]) => change.elevations.includes(elevation)));
    if (strays.length > 0) throw new Error(`An earlier run's change came after its verdict: ${strays}.`);
    const entries = await Promise.all(run.map(([change]) => this.entriesOf(change)));
    const steps = await this.unwind(found);

    return run.map(([change, told], index) => {
      const [times = 0, second] = change.elevations.map((wanted) => found.filter((each) => each === wanted).length);
      if (times !== second) return 'in part';
      if (times > 1) return 'twice';
      if (told === 'applied' && times === 0) return 'lost';
      if (told === 'not applied' && times === 1) return 'denied';

      const own = steps.filter(({ name }) => name === change.label);
      const isOneStep = own.length === times && own.every(({ removed }) => `${removed}` === `${change.elevations}`);
      const journal = entries[index] ?? [];
      const counts = [journal, journal.flatMap(({ facts }) => facts)].map(
        (lines) => lines.filter(({ outcome }) => outcome === 'applied').length,
      );
      if (!isOneStep || counts.some((count) => count !== times)) return 'misrecorded';
      return times === 1 ? 'applied once' : 'not applied';
    });
  }

  /** A client that gave up may have left a request at work. */
  private async idle(): Promise<void> {
    do await this.lintel.host.call('studio.state', {});
    while ((await this.lintel.host.call('host.status', {})).busy > 0);
  }

  private async elevations(): Promise<number[]> {
    const { document } = this;
    const levels = await allPages((offset) => this.lintel.host.call('model.levels', { document, offset }));
    const all = levels.map(({ elevation }) => Math.round(elevation));
    return all.filter((elevation) => elevation > 100_000).sort((a, b) => a - b);
  }

  private async entriesOf({ mark }: Change) {
    const { host } = this.lintel;
    const ids = (await host.call('journal.search', { text: `${mark}` })).items.map(({ id }) => id);
    return ids.length > 0 ? (await host.call('journal.read', { ids })).items : [];
  }

  /** Each undo step's name, and the levels that went with it. */
  private async unwind(found: number[]) {
    const steps: { name: string; removed: number[] }[] = [];
    for (let before = found; ; ) {
      const { undo: name } = await this.lintel.host.call('studio.state', {});
      if (name === null) return steps;
      await this.lintel.host.call('studio.undo', {});
      const after = await this.elevations();
      steps.push({ name, removed: before.filter((elevation) => !after.includes(elevation)) });
      before = after;
    }
  }
}
