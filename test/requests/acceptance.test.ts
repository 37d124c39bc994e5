// The acceptance cases through `lintel batch`, where they are at hand.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const CASES = here('../../../shared/eval/requests.jsonl');

test('enough requests are right, and few are wrong', { timeout: 600_000 }, ({ skip }) => {
  skip(!existsSync(CASES), 'The acceptance cases are not beside this checkout.');
  const folder = mkdtempSync(join(tmpdir(), 'lintel-cases-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const results = join(folder, 'results.jsonl');
  const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

  const batch = node(here('../../dist/cli/lintel.js'), 'batch', CASES, '--out', results);
  expect(batch.status, batch.stderr).toBe(0);
  const bars = ['--min', 'right=90', '--min', 'answers=90', '--min', 'previews=90', '--max', 'wrong=0'];
  const score = node(here('../../../shared/eval/score.mjs'), CASES, results, '--verbose', ...bars);
  expect(score.status, score.stdout + score.stderr).toBe(0);
});
