import { signal } from '@preact/signals';
import type { Host } from '../../bridge/host.ts';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import { readIfcFile } from '../ifc/read-in-worker.ts';
import { openBuilding } from '../open-building.ts';

const SEVERAL_FILES: Problem = {
  code: 'bad-ifc',
  message: 'Studio opens one file at a time.',
  next: 'Drop a single IFC file.',
};

export type Opening =
  | { is: 'reading'; file: string; share: number }
  | { is: 'opening'; file: string }
  | { is: 'opened'; file: string; notes: string[] }
  | { is: 'failed'; problem: Problem };

/** The host hears of a file only once all of it has been read, so a bad one leaves the open model alone. */
export class FileOpener {
  readonly state = signal<Opening>();
  private current = new AbortController();

  constructor(private readonly host: Host) {}

  async open([file, ...others]: File[]): Promise<void> {
    if (!file) return;
    this.dismiss();
    const { signal } = this.current;
    const report = (opening: Opening): void => {
      if (!signal.aborted) this.state.value = opening;
    };
    if (others.length > 0) return report({ is: 'failed', problem: SEVERAL_FILES });

    const onProgress = (share: number): void => report({ is: 'reading', file: file.name, share });
    try {
      onProgress(0);
      const { building, notes } = await readIfcFile(file, { onProgress, signal });
      report({ is: 'opening', file: file.name });
      await openBuilding(this.host, building);
      report({ is: 'opened', file: file.name, notes });
    } catch (error) {
      report({ is: 'failed', problem: asProblem(error) });
    }
  }

  /** Stops the reading in progress, or puts away the last one's outcome. */
  dismiss(): void {
    this.current.abort();
    this.current = new AbortController();
    this.state.value = undefined;
  }
}
