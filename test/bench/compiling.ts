// A cached tool against compiling the same script for every call.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { TestHost } from '../support/host.ts';
import { median, ms, timed } from './timing.ts';

const WARM_UP = 20;
const ROUNDS = 40;
const TOOL = new URL('../../dist/tools/summarize_elements/tool.json', import.meta.url);

export async function cachedAgainstCompiled(studio: TestHost): Promise<void> {
  const { host } = studio;
  const document = await studio.document();
  const tool = { ...JSON.parse(readFileSync(TOOL, 'utf8')), name: 'bench_count', actions: [] };
  const values = { elements: { filter: { category: 'OST_Doors' } }, groupBy: ['@level'] };
  const save = (change: object) => host.call('tools.save', { text: JSON.stringify({ ...tool, ...change }) });
  const run = (hash: string) =>
    host.call('run.read', { document, key: randomUUID(), steps: [{ tool: tool.name, hash, arguments: values }] });

  const cached: number[] = [];
  const compiled: number[] = [];
  const kept = await save({});
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    const once = await timed(() => run(kept.hash));
    // A comment that no cache has seen makes the host compile. Saving is the only way in, so its cost is taken off.
    const saving = await timed(() => save({ examples: [randomUUID()] }));
    const anew = await timed(async () => run((await save({ script: `${tool.script}\n// ${randomUUID()}` })).hash));
    if (round < 0) continue;
    cached.push(once);
    compiled.push(anew - saving);
  }
  console.log(`Count doors by level, median of ${ROUNDS} calls, compiler warm`);
  console.log(`  cached tool             ${ms(median(cached))}`);
  console.log(`  compiled on every call  ${ms(median(compiled))}`);
  console.log(`  ratio                   ${(median(compiled) / median(cached)).toFixed(0)} times\n`);
}
