import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { Host } from '../../bridge/host.ts';
import { writeBcf } from './bcf.ts';
import { mentionFinder } from './mentions.ts';
import { missingFrom, redated } from './revise.ts';
import { openWorkList, orderOf, pathOf, type WorkList } from './work-list.ts';

const PATH = pathOf('m');
const order = (part) => ({ ...orderOf(), ...part });

function folder() {
  const disk = { files: new Map<string, string>(), isFull: false };
  async function call(method, { path, text }) {
    if (method === 'files.read') return { text: disk.files.get(path) ?? null };
    if (disk.isFull) throw new Error('The disk is full.');
    disk.files.set(path, text);
  }
  const host = { call } as unknown as Host;
  const open = () => openWorkList(host, 'm', () => ({ meeting: '', orders: [] })) as Promise<WorkList>;
  return { disk, open };
}

test('edits that cannot be saved are still there when the list is opened again', async () => {
  const { disk, open } = folder();
  disk.isFull = true;
  await (await open()).change(() => ({ meeting: '2025-03-05' }));
  const again = await open();
  expect([again.current.value.meeting, again.unsaved.value]).toMatchObject([
    '2025-03-05',
    { message: 'The disk is full.' },
  ]);
  disk.isFull = false;
  await again.save();
  expect(JSON.parse(disk.files.get(PATH) ?? '')).toEqual({ format: 1, meeting: '2025-03-05', orders: [] });
});

test('a file that another window wrote, or that cannot be read, is not overwritten unasked', async () => {
  const { disk, open } = folder();
  const list = await open();
  disk.files.set(PATH, '{"format":2}');
  await list.change(() => ({ meeting: '2025-03-05' }));
  expect([list.unsaved.value, disk.files.get(PATH)]).toEqual(['overtaken', '{"format":2}']);
  await list.save({ overwrites: true });
  expect(disk.files.get(PATH)).toContain('2025-03-05');
  disk.files.set(PATH, '{"format":2}');
  expect(await open()).toBe('unreadable');
});

test('a second reading keeps the user’s dates, and adds only what was removed', () => {
  const [a, b] = ['a', 'b'].map((action) => order({ action, source: 'both', dueAsWritten: action }));
  const later = [a, b].map((one) => ({ ...one, due: '2025-03-07' }));
  expect(redated([a, { ...b, due: '2025-04-01' }], [a, b], later).map(({ due }) => due)).toEqual([
    '2025-03-07',
    '2025-04-01',
  ]);
  expect(missingFrom([b], [a, b])).toEqual([a]);
  expect(missingFrom([{ ...a, action: 'reworded' }, b], [a, b])).toEqual([]);
});

test('links are proposed from the model’s own names, whole', () => {
  const levels = ['Level 1', 'Level 2', '二层'].map((name, at) => ({ id: String(at), name, elevation: at }));
  const rooms = ['0', '1'].map((level) => ({ id: `1${level}`, name: 'Kitchen', number: `10${level}`, level }));
  const labels = (text: string) => mentionFinder(levels, rooms)(text).map(({ label }) => label);
  expect(labels('the kitchen on level 02')).toEqual(['Kitchen 101', 'Level 2']);
  expect(labels('room 100, 二层')).toEqual(['Kitchen 100', '二层']);
  expect(labels('Level 1A, Level 12, 十二层, 地下二层, 101 bolts in the lobby')).toEqual([]);
});

test('BCF has a topic for each order, in the schema’s order, with its text escaped', () => {
  const link = { label: '', category: 'OST_Doors', model: 'm' };
  const links = [
    { ...link, id: '7', ifcGuid: '1hOSvn6df7F8_7GcBWlRGQ' },
    { ...link, id: '8', ifcGuid: '"><x' },
  ];
  const orders = [order({ action: 'A <b> & \u0001门', owner: 'JB', due: '2025-03-07', links }), order({})];
  const files = unzipSync(writeBcf(orders, () => 'x', new Date(0)));
  const [first, second] = orders.map(({ id }) => id);
  expect(Object.keys(files)).toEqual([
    'bcf.version',
    `${first}/markup.bcf`,
    `${first}/viewpoint.bcfv`,
    `${second}/markup.bcf`,
  ]);
  const [, markup, view, empty] = Object.values(files).map((bytes) => strFromU8(bytes));
  expect(markup.match(/(?<=<)\w+/g)?.join(' ')).toBe(
    'Markup Topic Title Index CreationDate CreationAuthor DueDate AssignedTo Description Viewpoints Viewpoint',
  );
  expect(markup).toContain('<Title>A &#60;b&#62; &#38; 门</Title>');
  expect(view.match(/<Component\b[^>]*>/g)).toEqual(['<Component IfcGuid="1hOSvn6df7F8_7GcBWlRGQ">', '<Component>']);
  expect(empty).toMatch(/<Title>2<\/Title>(?!.*DueDate)/s);
});
