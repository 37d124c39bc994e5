import { expect, test, vi } from 'vitest';
import { CATALOG_VERSION, packName, readPack, writePack } from '../../../index-build/pack.ts';
import { Shelf } from './shelf.ts';

vi.mock('../../../index-build/catalog.ts', () => ({ buildCatalog: () => ({ records: [{ name: 'built' }] }) }));

const packOf = (fingerprint, name, model?, catalogVersion = CATALOG_VERSION) => ({
  fingerprint,
  catalogVersion,
  records: [{ name }],
  ...(model && { vectors: { model, texts: [name], bytes: new Uint8Array(4) } }),
});
const damaged = async (pack) => (await writePack(pack)).slice(0, -1);

/** Opens the API `a` with the model `m`, and says where the records and vectors came from, and what was written. */
async function open({ stored, filed = [] }) {
  const bytesOf = (pack) => pack.bytes ?? writePack(pack);
  const folder = new Map(filed.map((pack) => [pack.as ?? packName(pack.fingerprint, pack.vectors?.model), pack]));
  const [written, faults] = [{}, []];
  const files = {
    read: async (name) => (folder.has(name) ? bytesOf(folder.get(name)) : new Uint8Array()),
    keep: async (name, bytes) => Object.assign(written, { [name]: await readPack(bytes) }),
  };
  const store = { read: async () => stored && bytesOf(stored), write: (bytes) => files.keep('IndexedDB', bytes) };
  const packs = [...folder.keys()].map((name) => ({ name, written: '2025-01-01T00:00:00Z' }));
  const shelf = new Shelf(files, { fingerprint: 'a', files: [], packs }, store, (fault) => faults.push(fault));
  const pack = await shelf.records();
  const vectors = await shelf.vectors('m');
  await shelf.keep('m', !vectors, async () => packOf('a', 'whole', 'm'));
  return { records: pack.records[0].name, vectors: vectors?.texts[0], written: Object.keys(written), faults };
}

const BOTH = ['IndexedDB', 'api-a-m.pack'];

test.each([
  ['nothing', {}, ['built', undefined, BOTH]],
  ['everything', { stored: packOf('a', 'stored', 'm'), filed: [packOf('a', 'filed', 'm')] }, ['stored', 'stored', []]],
  ['a colleague’s pack', { filed: [packOf('a', 'filed', 'm')] }, ['filed', 'filed', ['IndexedDB']]],
  [
    'a pack that came meanwhile',
    { stored: packOf('a', 'stored'), filed: [packOf('a', 'filed', 'm')] },
    ['stored', 'filed', ['IndexedDB']],
  ],
  ['another year’s pack', { filed: [packOf('b', 'other', 'm')] }, ['built', 'other', BOTH]],
  ['the API before an update', { stored: packOf('b', 'old', 'm') }, ['built', 'old', BOTH]],
  ['another model’s pack', { filed: [packOf('a', 'filed', 'n')] }, ['filed', undefined, BOTH]],
  ['an outdated pack', { filed: [packOf('a', 'filed', 'm', 0)] }, ['built', 'filed', BOTH]],
])('with %s', async (_, found, [records, vectors, written]) => {
  expect(await open(found)).toEqual({ records, vectors, written, faults: [] });
});

test('a damaged database is filled from the pack, and a damaged pack is named and replaced', async () => {
  const sound = packOf('a', 'sound', 'm');
  const broken = { ...sound, bytes: await damaged(sound) };
  expect(await open({ stored: broken, filed: [sound] })).toMatchObject({ records: 'sound', written: ['IndexedDB'] });
  expect(await open({ stored: broken, filed: [broken] })).toEqual({
    records: 'built',
    vectors: undefined,
    written: BOTH,
    faults: ['api-a-m.pack was passed over. It is damaged or incomplete.'],
  });
});

test.each([
  ['api-a-m.pack', packOf('b', 'other', 'm'), 'its own name is api-b-m.pack'],
  ['api-a-m.pack', packOf('a', 'other', 'n'), 'its own name is api-a-n.pack'],
  ['revit-2025.pack', packOf('a', 'sound', 'm'), 'must keep the name'],
])('a pack renamed to %s is named, and a sound one is made', async (as, pack, fault) => {
  expect(await open({ filed: [{ ...pack, as }] })).toMatchObject({
    records: 'built',
    written: BOTH,
    faults: [expect.stringContaining(fault)],
  });
});
