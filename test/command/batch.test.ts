import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_LINTEL, runCommand, SMALL_IFC, scratchFolder } from '../support/command.ts';

const folder = scratchFolder();
const read = (file) => readFileSync(join(folder, file), 'utf8');
const batch = (cases, out, env?) => runCommand([...BUILT_LINTEL, 'batch', cases, '--out', out], folder, env);

const CASES = `
{"id":"count","kind":"request","model":"house.ifc","say":"count the levels"}
{"id":"lost","kind":"request","model":"gone.ifc","say":"count the levels"}
{"id":"asks","kind":"request","model":"house.ifc","say":"add a level named \\"Ridge\\""}
{"id":"bare","kind":"request","model":"house.ifc","say":"5800 mm"}
{"id":"then","kind":"request","model":"house.ifc","say":"add a level named \\"Ridge\\"","then":["5800 mm"]}
{"id":"kind","kind":"weather"}
{"id":"sound","kind":"script","say":"add a level at 9 m","code":"Level.Create(document, 9 / 0.3048);"}
{"id":"feet","kind":"script","say":"add a level at 9 m","code":"Level.Create(document, 9);"}
{"id":"sheet","kind":"script","say":"count the rebar","code":"return typeof(RebarShape).Name;"}
{"id":"door","kind":"clause","files":["old.md","doors.md"],"superseded":["old.md"],"say":"How wide must a ward door be?"}
{"id":"none","kind":"clause","files":["doors.md","old.md"],"superseded":["old.md"],"say":"What does the code require of swimming pools?"}
{"id":"dwg","kind":"clause","files":["plan.dwg"],"say":"How wide must a ward door be?"}
{"id":"again","kind":"request","model":"./house.ifc","say":"count the levels"}
`;

test('each case gets its own result, in the file’s order, and none sees another', async () => {
  mkdirSync(join(folder, 'team'));
  copyFileSync(SMALL_IFC, join(folder, 'team/house.ifc'));
  writeFileSync(join(folder, 'team/cases.jsonl'), CASES);
  const doors = (width) =>
    `# Doors\n\n1.1 A ward door must be at least ${width} mm wide.\n\n1.2 Glazing must be toughened.`;
  for (const [file, text] of Object.entries({ 'old.md': doors(1100), 'doors.md': doors(1300), 'plan.dwg': 'AC1032' }))
    writeFileSync(join(folder, 'team', file), text);

  const { code, stderr } = await batch('team/cases.jsonl', 'results.jsonl');
  expect(code, stderr).toBe(0);
  expect(stderr.match(/house\.ifc: \d+ cases/g)).toEqual(['house.ifc: 5 cases']);
  expect(
    read('results.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 'count', outcome: 'answer', value: 3, ms: expect.any(Number) },
    { id: 'lost', outcome: 'error', code: 'bad-model', message: expect.stringContaining('gone.ifc') },
    { id: 'asks', outcome: 'asks', about: ['length'] },
    { id: 'bare', outcome: expect.stringMatching(/asks|declines/) },
    {
      id: 'then',
      outcome: 'preview',
      added: { Levels: 1 },
      shows: expect.arrayContaining([{ parameter: 'Elevation', value: 5800 }]),
    },
    { id: 'kind', outcome: 'error', code: 'not-supported' },
    { id: 'sound', verdict: 'accept' },
    { id: 'feet', verdict: 'reject', reason: 'units', findings: [{ line: 1, column: 24 }] },
    { id: 'sheet', verdict: 'accept', unchecked: [{ message: expect.stringContaining('RebarShape') }] },
    { id: 'door', hits: [{ document: 'doors.md', clause: '1.1', text: expect.stringContaining('1300 mm') }] },
    { id: 'none', hits: [] },
    { id: 'dwg', outcome: 'error', code: 'bad-document', message: expect.stringContaining('DWG') },
    { id: 'again', outcome: 'answer', value: 3 },
  ]);
});

test.each([
  ['a bad line', 'bad.jsonl', 'old.jsonl', {}, 'line 2: "kind" is missing'],
  ['an output that is the input', 'good.jsonl', './good.jsonl', {}, 'one of the batch'],
  ['an output in no folder', 'good.jsonl', 'gone/out.jsonl', {}, 'Cannot write gone/out.jsonl'],
  ['no browser', 'good.jsonl', 'old.jsonl', { LINTEL_BROWSER: join(folder, 'gone') }, 'LINTEL_BROWSER'],
])('%s stops the run, and loses nothing', async (_, cases, out, env, message) => {
  const files = { 'bad.jsonl': '\n{"id":1}', 'good.jsonl': CASES, 'old.jsonl': 'earlier results' };
  for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
  const { code, stderr } = await batch(cases, out, env);
  expect(stderr).toContain(message);
  expect(code).toBe(1);
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
});
