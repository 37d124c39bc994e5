import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KeptVectors } from '../../host/cli/batch/kept-vectors.ts';
import { useBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/command.ts';
import { useHost } from '../support/host.ts';

const scratch = scratchFolder();
const browser = useBrowser(useHost());

test('vectors pass through the pane’s database unchanged, and a damaged file is replaced', async () => {
  const [sound, damaged] = [join(scratch, 'sound.json'), join(scratch, 'damaged.json')];
  const row = { model: 'tiny', text: '墙', vector: Buffer.from(Float32Array.of(0.6, -0.8).buffer).toString('base64') };
  writeFileSync(sound, JSON.stringify({ format: 1, rows: [row] }));
  writeFileSync(damaged, '{"format":1,"ro');
  const { page } = await browser.pane();

  await new KeptVectors(sound).giveTo(page);
  const kept = new KeptVectors(damaged);
  await kept.giveTo(page);
  await kept.takeFrom(page);
  expect(JSON.parse(readFileSync(damaged, 'utf8')).rows).toContainEqual(row);
});
