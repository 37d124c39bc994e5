// The page's shelf on the real host, with the readers in this process.
import 'fake-indexeddb/auto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { idOf, sendOriginal } from '../../web/src/documents/originals.ts';
import { readDocument } from '../../web/src/documents/read-document.ts';
import { rivalEditions } from '../../web/src/documents/rival-editions.ts';
import { openShelf } from '../../web/src/documents/shelf.ts';
import { startHost, useHost } from '../support/host.ts';

const lintel = useHost({ building: null });
const folder = (...names) => join(lintel.dataFolder, 'documents', ...names);
const read = vi.fn((original, reading) => readDocument(original, reading, 'node_modules/pdfjs-dist/'));
const shelfOf = ({ host = lintel.host, version = 'one' } = {}) => openShelf(host, { version, read });
const code = (width, name = 'doors.md') =>
  new File([`# Door code\n\n1.1 A door is at least ${width} mm wide.\n\n1.2 It opens outwards.\n`], name);

beforeEach(() => {
  rmSync(folder(), { recursive: true, force: true });
  read.mockClear();
});

test('an original of several parts is kept as it came, and comes back', async () => {
  const bytes = new Uint8Array(900_001).map((_, index) => (index * 31) % 251);
  const [id, upload] = [await idOf(bytes), await sendOriginal(lintel.host, bytes)];
  await lintel.host.call('documents.add', {
    upload,
    id,
    file: 'a.pdf',
    format: 'pdf',
    metadata: { status: 'in-force' },
  });
  expect(readFileSync(folder(id, 'original.pdf')).equals(bytes)).toBe(true);
  expect(Buffer.from(await shelfOf().bytes(id)).equals(bytes)).toBe(true);
});

test('an upload that is not whole, or out of order, shelves nothing', async () => {
  const [id, upload] = [await idOf(new Uint8Array(9)), await sendOriginal(lintel.host, new Uint8Array(5))];
  await expect(lintel.host.call('documents.upload', { upload, offset: 7, base64: 'AAAA' })).rejects.toThrow(
    'must be 5',
  );
  const record = { upload, id, file: 'a.txt', format: 'text', metadata: { status: 'in-force' } };
  await expect(lintel.host.call('documents.add', record)).rejects.toThrow('did not arrive whole');
  expect(readdirSync(folder())).toEqual([]);
  await expect(lintel.host.call('documents.remove', { id: '..' })).rejects.toThrow('32 hexadecimal digits');
});

test('the same bytes under another name are the same document, with its details', async () => {
  const shelf = shelfOf();
  const { document } = await shelf.import(code(800));
  await shelf.edit(document.id, { title: '门的规范' });
  expect(await shelf.import(code(800, 'copy.txt'))).toMatchObject({
    isNew: false,
    document: { id: document.id, file: 'doors.md', metadata: { title: '门的规范' } },
  });
  expect(readdirSync(folder(document.id)).sort()).toEqual(['document.json', 'original.md']);
  await shelf.remove(document.id);
  expect([shelf.all.value, existsSync(folder(document.id))]).toEqual([[], false]);
});

test('what was read is cached, and read again from the original once the readers change', async () => {
  const { id } = (await shelfOf().import(code(810))).document;
  const cached = await shelfOf().parsed(id);
  expect(cached.passages.map(({ number }) => number)).toEqual(['1.1', '1.2']);
  expect(read).toHaveBeenCalledTimes(1);
  expect(await shelfOf({ version: 'two' }).parsed(id)).toEqual(cached);
  expect(read).toHaveBeenCalledTimes(2);
});

test('two Revits that import and edit at once have one document, with all the edits', async () => {
  const other = await startHost({ building: null, dataFolder: lintel.dataFolder });
  onTestFinished(other.stop);
  const [here, there] = [shelfOf(), shelfOf({ host: other.host })];
  const both = await Promise.all([here.import(code(820)), there.import(code(820))]);
  expect(both.map(({ isNew }) => isNew).sort()).toEqual([false, true]);
  const { id } = both[0].document;
  await Promise.all([here.edit(id, { code: 'D 1' }), there.edit(id, { status: 'superseded' })]);
  expect(await here.refresh()).toMatchObject([{ metadata: { code: 'D 1', status: 'superseded' } }]);
});

test.each([
  ['a record that is not JSON', (id) => writeFileSync(folder(id, 'document.json'), '{"ver')],
  ['a misspelt status', (id) => rewrite(id, 'in-force', 'superceded')],
  ['a lost original', (id) => rmSync(folder(id, 'original.md'))],
])('%s is reported, hides no other document, and is mended by importing again', async (_, damage) => {
  const shelf = shelfOf();
  const { id } = (await shelf.import(code(830))).document;
  await shelf.import(code(840, 'other.md'));
  damage(id);
  expect(await shelf.refresh()).toMatchObject([{ file: 'other.md' }]);
  expect(shelf.broken.value).toMatchObject([{ id }]);
  await shelf.import(code(830));
  expect([shelf.all.value.length, shelf.broken.value]).toEqual([2, []]);
});

function rewrite(id, from, to) {
  writeFileSync(folder(id, 'document.json'), readFileSync(folder(id, 'document.json'), 'utf8').replace(from, to));
}

test('a later release’s record is not overwritten, and a changed original is not passed off', async () => {
  const shelf = shelfOf();
  const { id } = (await shelf.import(code(850))).document;
  writeFileSync(folder(id, 'original.md'), 'Doors may be of any width.');
  await expect(shelf.bytes(id)).rejects.toThrow('has changed');
  rewrite(id, '"version": 1', '"version": 2');
  await expect(shelf.import(code(850))).rejects.toThrow('A newer Lintel');
});

test.each([
  ['plan.dxf', 'AC1032\0\0\0', 'dwg'],
  ['model.rvt', 'anything', 'unknown-kind'],
  ['notes.txt', '', 'empty'],
  ['code.pdf', '<html>Not found</html>', 'broken'],
])('%s with %j is refused as %s, and nothing is kept', async (name, text, reason) => {
  const shelf = shelfOf();
  await expect(shelf.import(new File([text], name))).rejects.toMatchObject({ reason });
  expect(await shelf.refresh()).toEqual([]);
});

test('an import that is cancelled while its original is sent shelves nothing', async () => {
  const cancelling = new AbortController();
  const call = (method, params) => {
    if (method === 'documents.upload') cancelling.abort();
    return lintel.host.call(method, params);
  };
  await expect(shelfOf({ host: { call } }).import(code(860), { signal: cancelling.signal })).rejects.toThrow('abort');
  expect(await shelfOf().refresh()).toEqual([]);
});

test('each older edition in force is set against the newest, in whatever order they came', () => {
  const edition = (date, more) => ({
    id: date,
    metadata: { title: 'Doors', code: `GB 12345-${date}`, kind: 'code', date, status: 'in-force', ...more },
  });
  const pairs = (...documents) => rivalEditions(documents).map(({ older, newer }) => `${older.id} < ${newer.id}`);
  expect(pairs(edition('2010'), edition('2020'), edition('2001'))).toEqual(['2010 < 2020', '2001 < 2020']);
  expect(pairs(edition('2010', { status: 'superseded' }), edition('2020'))).toEqual([]);
  expect(pairs(edition('2010', { keptBeside: '2020' }), edition('2020'))).toEqual([]);
  expect(pairs(edition('2010'), edition('2020', { code: 'GB 54321-2020', title: 'Stairs' }))).toEqual([]);
});
