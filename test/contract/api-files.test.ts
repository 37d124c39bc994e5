import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { built } from '../../host/cli/folders.ts';
import { buildCatalog } from '../../index-build/catalog.ts';
import { keepPack, readApiFile } from '../../web/src/bridge/api.ts';
import type { Host } from '../../web/src/bridge/host.ts';
import { startHost, type TestHostOptions, useHost } from '../support/host.ts';
import { NO_TOOLS, problemOf } from './contract.ts';

const scratch = mkdtempSync(join(tmpdir(), 'lintel-api-'));
const packsFolder = join(scratch, 'packs');
const cacheFolder = join(scratch, 'cache');
const bare = { building: null, toolsFolder: NO_TOOLS, packsFolder };
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
const running = useHost({ ...bare, cacheFolder });

async function another(options: TestHostOptions = {}): Promise<Host> {
  const started = await startHost({ ...bare, ...options });
  onTestFinished(started.stop);
  return started.host;
}

const status = (host: Host = running.host) => host.call('api.status', {});
const drafts = () => readdirSync(packsFolder).filter((name) => !name.endsWith('.pack'));
const patterned = (length: number, step = 7) => Uint8Array.from({ length }, (_, index) => (index * step) % 257);

describe('the API’s files', () => {
  test('the stand-in’s make a catalog, with no document open', async () => {
    const { title, files } = await status();
    expect(title).toBe("Studio's stand-in");
    expect(files).toEqual([
      { name: 'metadata.json', kind: 'metadata' },
      { name: 'Lintel.StandIn.xml', kind: 'docs', bytes: expect.any(Number) },
    ]);

    const [metadata, docs] = await Promise.all(files.map(({ name }) => readApiFile(running.host, name)));
    const { records, audit } = buildCatalog(metadata, [docs]);
    expect(records.filter(({ name }) => !name.startsWith('Autodesk.'))).toEqual([]);
    expect(records.find(({ name }) => name.endsWith('.Element.get_Parameter'))?.kind).toBe('property');
    expect(audit).toMatchObject({ meanScore: 1, problems: [] });
    expect((await status()).files[0].bytes).toBe(metadata.length);
  });

  test('cached metadata that is damaged is made again', async () => {
    const whole = await readApiFile(running.host, 'metadata.json');
    for (const name of readdirSync(join(cacheFolder, 'api'))) writeFileSync(join(cacheFolder, 'api', name), '{"form');
    expect(Buffer.compare(await readApiFile(running.host, 'metadata.json'), whole)).toBe(0);
    expect((await status()).fingerprint).toMatch(/^[0-9a-f]{64}$/);
  });

  test.each([
    'Lintel.StandIn.dll',
    '../packs/a.pack',
    'absent.pack',
    join(dirname(built.studio), 'Lintel.StandIn.xml'),
  ])('%s cannot be read', async (name) => {
    expect((await problemOf(running.host.call('api.read', { name }))).code).toBe('invalid-path');
  });

  test('an installation is known by its contents, wherever it lies', async () => {
    const folders = ['Revit 2024', 'copy 的'].map((name) => join(scratch, name));
    for (const folder of folders) {
      mkdirSync(folder);
      await copyFile(join(dirname(built.studio), 'Lintel.StandIn.dll'), join(folder, 'RevitAPI.dll'));
      writeFileSync(join(folder, 'RevitAPI.xml'), '<doc/>');
    }
    const [one, other] = await Promise.all(folders.map((revitFolder) => another({ revitFolder })));
    const first = await status(one);
    expect(first.title).toBe('Revit 2024');
    expect(await status(other)).toMatchObject({ title: 'Revit', fingerprint: first.fingerprint });

    rmSync(join(folders[1], 'RevitAPI.xml'));
    writeFileSync(join(folders[1], 'RevitAPI.dll'), 'half a download');
    const changed = await status(other);
    expect(changed.fingerprint).not.toBe(first.fingerprint);
    expect(changed.files.map(({ kind }) => kind)).toEqual(['metadata']);
    expect(await problemOf(readApiFile(other, 'metadata.json'))).toMatchObject({
      code: 'file-error',
      message: expect.stringContaining('RevitAPI.dll is damaged'),
    });
  });

  test('a folder that is no installation is refused', async () => {
    await expect(startHost({ ...bare, revitFolder: scratch })).rejects.toThrow(
      `There is no RevitAPI.dll in ${scratch}`,
    );
  });
});

describe('packs', () => {
  const part = (name: string, offset: number, text: string, rest = {}) =>
    running.host.call('api.keep', { name, offset, total: 6, base64: btoa(text), ...rest });

  test.each([0, 1, 384 * 1024, 1_500_001])('%i bytes come back as they went', async (length) => {
    const bytes = patterned(length);
    await keepPack(running.host, 'round.pack', bytes);
    expect(Buffer.compare(await readApiFile(running.host, 'round.pack'), bytes)).toBe(0);
    expect((await status()).packs).toContainEqual({ name: 'round.pack', bytes: length, written: expect.any(String) });
  });

  test('the old one stays until the new one is whole, and a second unnamed writer must wait', async () => {
    await part('whole.pack', 0, 'before');
    await part('whole.pack', 0, 'aft');
    expect(readFileSync(join(packsFolder, 'whole.pack'), 'utf8')).toBe('before');
    expect((await problemOf(part('whole.pack', 0, 'oth'))).code).toBe('busy');
    await part('whole.pack', 3, 'er!');
    expect(readFileSync(join(packsFolder, 'whole.pack'), 'utf8')).toBe('after!');
  });

  test('writers in one host and in another never mix', async () => {
    const versions = [3, 5, 7].map((step) => patterned(2_000_000, step));
    const hosts = [running.host, running.host, await another()];
    await Promise.all(hosts.map((host, index) => keepPack(host, 'race.pack', versions[index])));
    const kept = readFileSync(join(packsFolder, 'race.pack'));
    expect(versions.filter((version) => kept.equals(version))).toHaveLength(1);
    expect(drafts()).toEqual([]);
  });

  test('a reader starts again if the pack is replaced under it', async () => {
    const newer = patterned(900_000, 11);
    await keepPack(running.host, 'moving.pack', patterned(900_000));
    let calls = 0;
    const interrupted = {
      async call(method, params) {
        if (++calls === 2) await keepPack(running.host, 'moving.pack', newer);
        return running.host.call(method, params);
      },
    };
    expect(Buffer.compare(await readApiFile(interrupted, 'moving.pack'), newer)).toBe(0);
  });

  test('an abandoned part is never listed, and is cleared away', async () => {
    await part('left.pack', 0, 'abc');
    expect((await status()).packs.map(({ name }) => name)).not.toContain('left.pack');
    const anHourAgo = new Date(Date.now() - 3_600_000);
    expect(drafts()).toHaveLength(1);
    utimesSync(join(packsFolder, drafts()[0]), anHourAgo, anHourAgo);
    await status();
    expect(drafts()).toEqual([]);
    expect((await problemOf(part('left.pack', 3, 'def'))).message).toContain('offset must be 0');
  });

  test.each([
    [{ name: '../up.pack' }, 'invalid-params'],
    [{ name: 'Capital.pack' }, 'invalid-params'],
    [{ name: 'nul.pack' }, 'invalid-params'],
    [{ name: 'line.pack\n' }, 'invalid-params'],
    [{ base64: 'not base64!' }, 'invalid-params'],
    [{ total: 2 }, 'invalid-params'],
    [{ offset: 3 }, 'invalid-params'],
    [{ total: 500_000_001 }, 'too-large'],
  ])('%j is refused', async (fault, code) => {
    expect((await problemOf(part('bad.pack', 0, 'abc', fault))).code).toBe(code);
    expect(drafts()).toEqual([]);
  });
});
