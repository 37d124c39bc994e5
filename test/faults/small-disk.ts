import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmdirSync, statfsSync, statSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A file system of the test's own, which really does run out of room. */
export class SmallDisk {
  private constructor(readonly folder: string) {}

  /** Or why this machine allows none. */
  static mount(): SmallDisk | string {
    const folder = mkdtempSync(join(tmpdir(), 'lintel-disk-'));
    const { status, stderr, error } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', folder]);
    if (status === 0) return new SmallDisk(folder);
    rmdirSync(folder);
    return `No tmpfs can be mounted here: ${error?.message ?? stderr}`;
  }

  /** Grows or shrinks a file of ballast until this many blocks are free. */
  leave(blocks: number): void {
    const ballast = join(this.folder, 'ballast');
    const { bavail, bsize } = statfsSync(this.folder);
    const spare = (bavail - blocks) * bsize;
    if (spare >= 0) appendFileSync(ballast, Buffer.alloc(spare));
    else truncateSync(ballast, statSync(ballast).size + spare);
  }

  unmount(): void {
    spawnSync('umount', ['--lazy', this.folder]);
    rmdirSync(this.folder);
  }
}
