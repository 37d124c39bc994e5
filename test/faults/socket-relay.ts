// Stands between a gateway and the test's own host, to see their messages and to cut their connection.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { TestHost } from '../support/host.ts';
import { Tap } from './tap.ts';

/** How many bytes of a request or its reply pass before the cut, or nothing to let it by. */
export type Cutter = (method: string | undefined, isReply: boolean, bytes: number) => number | undefined;

export class SocketRelay {
  readonly tap = new Tap();
  /** A gateway that is given this data folder finds the relay in place of the host. */
  readonly dataFolder = mkdtempSync(join(tmpdir(), 'lintel-relay-'));
  cutter?: Cutter;
  private readonly server = createServer((gateway) => this.join(gateway));
  private address = '';

  async start(lintel: TestHost): Promise<this> {
    const name = join('running', `${lintel.pid}.json`);
    const listening = JSON.parse(readFileSync(join(lintel.dataFolder, name), 'utf8'));
    const address = join(this.dataFolder, `lintel-${'0'.repeat(32)}`, 'pipe');
    mkdirSync(dirname(address), { mode: 0o700 });
    this.address = listening.address;
    await once(this.server.listen(address), 'listening');
    mkdirSync(join(this.dataFolder, 'running'), { mode: 0o700 });
    writeFileSync(join(this.dataFolder, name), JSON.stringify({ ...listening, address }), { mode: 0o600 });
    return this;
  }

  stop(): void {
    this.server.close();
    rmSync(this.dataFolder, { recursive: true, force: true });
  }

  private join(gateway: Socket): void {
    const host = connect(this.address);
    let isCut = false;
    // A gateway also connects only to see who listens.
    gateway.once('data', () => this.tap.forget());

    const pass = (from: Socket, to: Socket, isReply: boolean): void => {
      const lines = createInterface({ input: from }).on('error', () => {});
      from.on('error', () => {}).on('close', () => to.end());
      lines.on('line', (line) => {
        if (isCut || !to.writable) return;
        const bytes = Buffer.from(`${line}\n`);
        const kept = this.cutter?.(isReply ? this.tap.methodOf(line) : JSON.parse(line).method, isReply, bytes.length);
        isCut = kept !== undefined;
        if (isCut) {
          to.end(bytes.subarray(0, kept));
          from.end();
        } else if (isReply) {
          this.tap.received(line);
          to.write(bytes);
        } else {
          to.write(bytes);
          this.tap.sent(line);
        }
      });
    };
    pass(gateway, host, false);
    pass(host, gateway, true);
  }
}
