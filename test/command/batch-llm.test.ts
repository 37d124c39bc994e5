import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { BUILT_LINTEL, runCommand, SMALL_IFC, scratchFolder } from '../support/command.ts';
import { startLlmServer } from '../support/llm-server.ts';
import { cite, fenced, planOf } from '../support/plans.ts';

const folder = scratchFolder();
const server = await startLlmServer();
afterAll(() => server.close());

// A shipped sequence would add the levels, but knows nothing of the last words.
const cases = ['count the levels', 'stack three levels at 3 m intervals upwards of the topmost, ziggurat fashion'].map(
  (say, id) => JSON.stringify({ id, kind: 'request', model: SMALL_IFC, say }),
);
writeFileSync(join(folder, 'cases.jsonl'), cases.join('\n'));
const batch = (flags, env?) =>
  runCommand([...BUILT_LINTEL, 'batch', 'cases.jsonl', '--out', 'results.jsonl', ...flags], folder, {
    LINTEL_MODEL_SOURCE: 'none',
    ...env,
  });
const FLAGS = ['--llm', server.url, '--llm-model', 'coder'];

const PLAN = planOf({
  id: 'a',
  new: {
    title: 'Stack levels',
    does: 'Adds `count` levels above the highest, `height` apart.',
    effect: 'write',
    parameters: [
      { name: 'count', type: 'count', title: 'How many' },
      { name: 'height', type: 'length', title: 'Height' },
    ],
  },
  arguments: { count: cite(3, 'three'), height: cite(3000, '3 m') },
  expect: [{ does: 'create', category: 'Levels', count: 'count' }],
});
const script = (times) =>
  fenced(`var top = new FilteredElementCollector(document).OfClass(typeof(Level)).Cast<Level>().Max(one => one.Elevation);
return Enumerable.Range(1, ${times}).Select(i => Level.Create(document, top + i * height)).ToList();`);

test('what no tool does goes to the LLM, and its result says how that went', async () => {
  server.script(PLAN, script('count - 1'), script('count'));
  const { code, stderr } = await batch(FLAGS, { LINTEL_LLM_KEY: 'a-key-for-the-test' });
  expect(code, stderr).toBe(0);
  const [plain, planned] = readFileSync(join(folder, 'results.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  expect(plain).toEqual({ id: 0, ms: expect.any(Number), outcome: 'answer', value: 3 });
  expect(planned).toMatchObject({
    outcome: 'preview',
    added: { Levels: 3 },
    llm: { calls: 3, faults: expect.arrayContaining([expect.stringMatching(/^verify: .*create 3/)]) },
  });
  expect(server.requests[0]).toMatchObject({
    headers: { authorization: 'Bearer a-key-for-the-test' },
    body: { model: 'coder' },
  });
  expect(stderr).toContain('went to the LLM: 1. Answered or previewed: 1, of them after a fault: 1.');
});

test.each([
  ['an address without a model', ['--llm', server.url], '--llm-model'],
  ['a key that is refused', FLAGS, 'LINTEL_LLM_KEY'],
])('%s stops the run', async (_, flags, message) => {
  server.models = { status: 401 };
  expect(await batch(flags)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});
