// The whole of Revit 2025 by keywords. Embedding it takes minutes, so meaning at this size is the benchmark's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { buildCatalog } from '../../index-build/catalog.ts';
import { ApiIndex } from '../../web/src/api/api-index.ts';
import { readApiFile } from '../../web/src/bridge/api.ts';
import { COMMON } from '../../web/src/words/api-glossary/common.ts';
import { API_GLOSSARY } from '../../web/src/words/api-glossary/index.ts';
import { API_JOBS } from '../../web/src/words/api-glossary/jobs/index.ts';
import { startHost } from '../support/host.ts';
import { NO_SIGNATURES, revitRefs } from '../support/revit-refs.ts';

let index: ApiIndex;
const labelsFor = async (question) => (await index.search(question)).rows.map(({ label }) => label);

beforeEach(({ skip }) => skip(NO_SIGNATURES !== undefined, NO_SIGNATURES));
beforeAll(async () => {
  if (NO_SIGNATURES) return;
  const { host, stop } = await startHost({ building: null, revitFolder: join(await revitRefs([2025]), '2025') });
  try {
    const { files } = await host.call('api.status', {});
    const [metadata, ...docs] = await Promise.all(files.map(({ name }) => readApiFile(host, name)));
    index = new ApiIndex(undefined, buildCatalog(metadata, docs), () => {});
    index.useExamples((await host.call('api.examples', { folders: [], offset: 0 })).items);
  } finally {
    await stop();
  }
});

test.each(['en', 'zh'])('most held-out questions in %s are answered in the first five', async (language) => {
  const questions = readFileSync(new URL('../bench/api/held-out.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ lang }) => lang === language);
  let answered = 0;
  for (const { say, expect: wanted } of questions) {
    const names = (await index.search(say)).rows.slice(0, 5).map(({ name }) => name.replace('.get_', '.'));
    if (wanted.any.some((name) => names.includes(name.replace('.get_', '.')))) answered++;
  }
  expect(answered / questions.length).toBeGreaterThan(0.8);
});

test('any name, typed as code has it, comes first', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(index.catalog.entries.length - 1), async (at) => {
      const { label, record, short } = index.catalog.entries[at];
      const { rows } = await index.search(record.kind === 'constructor' ? `new ${short}()` : label);
      const first = index.catalog.entry(rows[0].name).label;
      expect(first.toLowerCase().split('.').slice(-2)).toEqual(label.toLowerCase().split('.').slice(-2));
    }),
    { seed: 5, numRuns: 300 },
  ));

test.each([
  ['Element.IsValid', 'Element.IsValidObject'],
  ['uidoc.Selection', 'UIDocument.Selection'],
  ['element.get_BoundingBox(null)', 'Element.BoundingBox'],
  ['ＷａｌｌＵｔｉｌｓ', 'WallUtils'],
  ['ElementTransformUtil.RotateElemnt', 'ElementTransformUtils.RotateElement'],
  ['Autodesk.Revit.DB.Level.Create', 'Level.Create'],
])('%s finds %s', async (typed, label) => {
  expect((await labelsFor(typed)).slice(0, 2)).toContain(label);
});

test('every name in the glossary is one of the API’s', () => {
  const lefts = [...`${API_GLOSSARY}\n${API_JOBS}`.matchAll(/^(\S*[A-Z]\S*) = /gm)].map(([, name]) => name);
  const names = [...lefts, ...COMMON.trim().split(/\s+/)];
  expect(names.length).toBeGreaterThan(5000);
  expect(names.filter((name) => index.catalog.labelled(name).length === 0)).toEqual([]);
});

test('a record comes with the types that it needs, where to get them, and its examples', () => {
  const { needs, examples } = index.describe('Autodesk.Revit.DB.Wall.Create');
  const sourcesOf = (type) => needs.find(({ label }) => label === type).sources.map(({ label }) => label);
  expect(sourcesOf('Document')).toContain('UIDocument.Document');
  expect(sourcesOf('ElementId')).toContain('Element.Id');
  expect(sourcesOf('Curve')).toContain('Line.CreateBound');
  expect(examples.map(({ title }) => title)).toContain('create_walls');
});

test('plain text is found where words are not, and as text', () => {
  expect(index.scan('IList<CurveLoop> PROFILE').rows.map(({ label }) => label)).toContain('Floor.Create');
  expect(index.scan('(.*)+[')).toMatchObject({ rows: [], total: 0 });
  const { rows, total } = index.scan('the');
  expect([rows.length, total > 10_000]).toEqual([500, true]);
});

test('no question breaks the search', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.oneof(
          fc.string({ unit: 'grapheme' }),
          fc.constantFrom('Wall.', '墙', 'constructor', '__proto__', 'new ', 'x'.repeat(9999)),
        ),
      ),
      async (parts) => {
        const { rows } = await index.search(parts.join(''));
        expect(new Set(rows.map(({ name }) => name)).size).toBe(rows.length);
      },
    ),
    { seed: 5 },
  ));
