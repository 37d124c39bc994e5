// The catalog at full size, through the host, from Revit 2025's signatures.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../build/programs.js';
import { buildCatalog } from '../../index-build/catalog.ts';
import { readApiFile } from '../../web/src/bridge/api.ts';
import { startHost, type TestHost } from '../support/host.ts';
import { NO_SIGNATURES, revitRefs } from '../support/revit-refs.ts';

const AS_SHIPPED = join(root, '../shared/revit-api/as-shipped/RevitAPIUI-2027.xml.gz');

describe('Revit 2025', () => {
  let running: TestHost;
  let metadata: Uint8Array;
  let catalog: ReturnType<typeof buildCatalog>;
  const named = (name: string) => catalog.records.find((record) => record.name === `Autodesk.Revit.${name}`);
  const gapsOf = ({ gaps }) => Object.fromEntries(gaps.map(({ kind, count }) => [kind, count]));

  beforeAll(async () => {
    if (NO_SIGNATURES) return;
    running = await startHost({ building: null, revitFolder: join(await revitRefs([2025]), '2025') });
    const { files } = await running.host.call('api.status', {});
    const [first, ...docs] = await Promise.all(files.map(({ name }) => readApiFile(running.host, name)));
    metadata = first;
    catalog = buildCatalog(metadata, docs);
  });
  afterAll(() => running?.stop());

  test('every entry finds its declaration, and no text is lost', async ({ skip }) => {
    skip(Boolean(NO_SIGNATURES), NO_SIGNATURES);
    expect((await running.host.call('api.status', {})).title).toBe('Revit 2025');
    expect(catalog.audit).toMatchObject({ meanScore: 1, problems: [] });
    expect(catalog.audit.scored).toBeGreaterThan(29_000);
    expect(Object.keys(gapsOf(catalog.audit))).toEqual(['no-entry']);
    expect(named('UI.ButtonData.Image')?.overloads[0].signature).toBe('public ImageSource Image { get; set; }');
    expect(named('DB.Element.get_BoundingBox')?.overloads[0].summary).toBeDefined();
    expect(named('DB.ElementId.IntegerValue')?.overloads[0].obsolete?.replacement).toBe(
      named('DB.ElementId.Value')?.name,
    );
  });

  test('the tools, which run on the stand-in, link to its records', async ({ skip }) => {
    skip(Boolean(NO_SIGNATURES), NO_SIGNATURES);
    const { items } = await running.host.call('api.examples', { folders: [] });
    const names = new Set(catalog.records.map(({ name }) => name));
    const calls = items.flatMap((example) => example.calls);
    expect(calls).toContain('Autodesk.Revit.DB.Wall.Create');
    expect(calls.filter((name) => !names.has(name))).toEqual([]);
  });

  test('a file as Revit ships it loses no text, and leaves no markup or native entry', ({ skip }) => {
    skip(Boolean(NO_SIGNATURES) || !existsSync(AS_SHIPPED), "Revit's own XML file is absent.");
    const { records, audit } = buildCatalog(metadata, [gunzipSync(readFileSync(AS_SHIPPED))]);
    expect(audit).toMatchObject({
      entries: 3134,
      nativeEntries: 833,
      repeatedEntries: 181,
      meanScore: 1,
      problems: [],
    });
    expect(records).toHaveLength(catalog.records.length);
    // One entry speaks of <p> tags, so only their ends are looked for.
    expect(JSON.stringify(records).match(/<(\/p|para|li|ul|item|list|see|code|br)\b/g)).toBeNull();
  });
});
