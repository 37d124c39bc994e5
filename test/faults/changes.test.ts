// docs/faults.md says what each run does, and how to make the long test.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { useHost } from '../support/host.ts';
import { startGateway, type TestGateway } from '../support/mcp.ts';
import { Errand, throughGateway } from './client.ts';
import { compilerFault } from './compiler-fault.ts';
import { Dice, IS_LONG, PATIENCE, runsOf, SEED } from './dice.ts';
import { connectionFault, gatewayFault } from './gateway-faults.ts';
import { Change, Ledger, SOUND, type Told, UNSOUND } from './ledger.ts';
import { pageFault } from './page-fault.ts';

const FAULTS = [
  { kind: 'connection', start: connectionFault, runs: runsOf(35, 12) },
  { kind: 'gateway', start: gatewayFault, runs: runsOf(30, 2) },
  { kind: 'page', start: pageFault, runs: runsOf(25, 2) },
  { kind: 'compiler', start: compilerFault, runs: runsOf(10, 1) },
];
const COLUMNS = ['runs', 'in preview', 'in apply', ...SOUND, ...UNSOUND];

// The compiler that is killed must be the host's own.
vi.stubEnv('LINTEL_COMPILER', '');

describe.skipIf(process.platform !== 'linux')('a change is applied once or not at all', () => {
  const lintel = useHost({ log() {} });
  const table: Record<string, Record<string, number>> = {};
  let other: TestGateway;

  beforeAll(async () => {
    await lintel.host.call('mcp.switch', { isOn: true });
    other = await startGateway(lintel, { name: 'The other client' });
  });

  afterAll(async () => {
    await other?.stop();
    if (IS_LONG) console.table(table);
  });

  test.for(FAULTS)('with a fault in the $kind', PATIENCE, async ({ kind, start, runs }) => {
    const [ledger, client] = [new Ledger(lintel, await lintel.document()), throughGateway(other)];
    const fault = await start(lintel, client);
    onTestFinished(async () => void (await fault.stop()));
    const counts = Object.fromEntries(COLUMNS.map((column) => [column, 0]));
    const unsound: string[] = [];
    table[kind] = counts;

    for (let run = 1; run <= runs; run++) {
      const [dice, othersDice] = [new Dice(`${kind} ${run}`, run === 1), new Dice(`beside ${kind} ${run}`)];
      const [own, others] = [new Change(), new Change()];
      let othersTold: Promise<Told> | undefined;
      const { told, inFlight } = await fault.run(own, dice, () => {
        // The first run is left alone until its fault, so that even the short test strikes a request in flight.
        if (run > 1) othersTold = sleep(othersDice.below(60)).then(() => new Errand(others, othersDice).finish(client));
      });
      const accounts: [Change, Told][] = [[own, told]];
      if (othersTold) accounts.push([others, await othersTold]);
      const verdicts = await ledger.judge(accounts);
      for (const column of ['runs', `in ${inFlight}`, ...verdicts]) if (column in counts) counts[column]++;
      if (UNSOUND.some((verdict) => verdicts.includes(verdict))) unsound.push(`${dice.name}: ${verdicts.join(', ')}`);
    }

    expect(unsound, `seed ${SEED}`).toEqual([]);
    expect(counts['in preview'] + counts['in apply']).toBeGreaterThan(0);
    expect(counts['applied once']).toBeGreaterThan(0);
  });
});
