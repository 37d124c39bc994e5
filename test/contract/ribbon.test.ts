import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import type { Step } from '../../web/src/bridge/run.ts';
import { startHost } from '../support/host.ts';
import { all, Contract, problemOf, toolText } from './contract.ts';
import { house, ID } from './house.ts';

const contract = new Contract({ log: () => {} });
const file = () => join(contract.running.dataFolder, 'ribbon.json');
const list = () => contract.host.call('ribbon.list', {});
const pin = ({ tool, hash }: Step, icon?: string) => contract.host.call('ribbon.pin', { tool, hash, icon });
const click = ({ id }: { id: string }, language?: string, key = randomUUID()) =>
  contract.host.call('ribbon.click', { id, key, language });
const wishes = async () => (await contract.host.call('pane.wishes', {})).wishes;
const select = (...elements: string[]) => contract.host.call('studio.select', { elements });
const undoName = async () => (await contract.host.call('studio.state', {})).undo;

const selection = { elements: { type: 'elements', default: { selection: true }, categories: ['OST_Doors'] } } as never;
const setting = (parameter: string) =>
  `foreach (var each in elements) each.get_Parameter(BuiltInParameter.${parameter}).Set("X"); return elements;`;
const comment = async () =>
  (await contract.writer(setting('ALL_MODEL_INSTANCE_COMMENTS'), selection, { title: { en: 'Check', zh: '核对' } }))();

beforeEach(async () => {
  rmSync(file(), { force: true });
  await Promise.all([contract.running.open(house()), list(), wishes()]);
});

describe('a click', () => {
  test('is one undo step, reported and journalled, and its key runs it once', async () => {
    const [pinned, key] = [await pin(await comment()), randomUUID()];
    expect(pinned).toMatchObject({ slot: 0, isOneClick: true, isOutdated: false, icon: 'write' });
    await select(ID.front, ID.back);
    const clicked = await click(pinned, 'en', key);
    expect(clicked).toMatchObject({ outcome: 'applied', title: 'Check', revision: await contract.revision() });
    expect(clicked.message).toBe('Changed 2 elements: Doors.\nOne Undo takes it back.');
    expect(await click(pinned, 'en', key)).toEqual(clicked);
    expect((await contract.host.call('journal.list', {})).items[0]).toMatchObject({ key, outcome: 'applied' });
    expect((await click(pinned)).outcome).toBe('nothing');

    expect(await undoName()).toBe('Check');
    await contract.host.call('studio.undo', {});
    expect(await undoName()).toBeNull();
    expect(await click(pinned, 'zh-CN')).toMatchObject({
      title: '核对',
      message: expect.stringContaining('已修改 2 个图元'),
    });
    expect(await wishes()).toEqual([]);
  });

  test('explains an empty or unsuitable selection', async () => {
    const pinned = await pin(await comment());
    expect(await click(pinned)).toMatchObject({
      outcome: 'nothing',
      message: expect.stringContaining('Nothing is selected'),
    });
    await select(ID.front, ID.south);
    expect(await click(pinned)).toMatchObject({ outcome: 'failed', message: expect.stringContaining('does not suit') });
    expect(await undoName()).toBeNull();
  });

  test.each([
    ['document.Delete(elements.Select(each => each.Id).ToList()); return null;', 'would delete 2 elements'],
    [setting('ALL_MODEL_MARK'), 'Revit warns'],
  ])('stops for approval of %s', async (script, said) => {
    const pinned = await pin((await contract.writer(script, selection))());
    await select(ID.front, ID.back);
    await click(pinned);
    expect(await click(pinned)).toMatchObject({ outcome: 'needs-approval', message: expect.stringContaining(said) });
    expect(await undoName()).toBeNull();
    expect(await wishes()).toEqual([{ tool: pinned.tool, hash: pinned.hash, as: 'preview' }]);
    expect(await wishes()).toEqual([]);
  });

  test.each([
    [undefined, false],
    ['Attic', true],
    [{ id: ID.upper }, false],
  ])('opens the form for the level %j', async (level, isOneClick) => {
    const tool = await contract.writer('level.Elevation += 1; return level;', {
      level: { type: 'level', default: level },
    });
    const pinned = await pin(tool());
    expect(pinned.isOneClick).toBe(isOneClick);
    expect((await click(pinned)).outcome).toBe('needs-values');
    expect(await wishes()).toMatchObject([{ as: 'form' }]);
    expect(await undoName()).toBeNull();
  });

  test("answers in the project's units", async () => {
    const script = 'return Answer.Listing(rooms, Field.ElementName).WithFigure(FieldValue.Length(10));';
    const pinned = await pin(
      (await contract.tool(script, { rooms: { type: 'elements', default: all('OST_Rooms') } }))(),
    );
    expect(await click(pinned)).toMatchObject({ outcome: 'answered', message: '3048 mm\nKitchen\nStudy' });
    await contract.running.open({ ...house(), lengthUnit: 'ft' });
    expect((await click(pinned)).message).toMatch(/^10 ft/);
  });

  test.each(['mm', 'cm', 'dm', 'm', 'in'] as const)('answers in %s where the project does', async (lengthUnit) => {
    const pinned = await pin((await contract.tool('return Answer.Empty().WithFigure(FieldValue.Length(10));'))());
    await contract.running.open({ ...house(), lengthUnit });
    expect((await click(pinned)).message.split(' ')[1]).toBe(lengthUnit);
  });

  test('in a family is explained in Chinese too', async () => {
    const pinned = await pin((await contract.writer('return Level.Create(document, 10);'))());
    await contract.running.open({ ...house(), isFamily: true });
    expect((await click(pinned, 'zh')).message).toMatch(/^[^"]*族文件/);
  });

  test('that fails changes nothing and is journalled', async () => {
    const pinned = await pin((await contract.writer('Level.Create(document, 50); throw new Exception("Oops");'))());
    expect(await click(pinned)).toMatchObject({ outcome: 'failed', message: expect.stringContaining('Oops') });
    expect((await contract.host.call('journal.list', {})).items[0]?.outcome).toBe('failed');
    expect(await undoName()).toBeNull();
  });
});

describe('pins', () => {
  test('keep the approved version until it is pinned again, and keep their slots', async () => {
    const save = async (script: string) => ({
      tool: 'answer',
      arguments: {},
      hash: (await contract.host.call('tools.save', { text: toolText('answer', script) })).hash,
    });
    const [other, first] = [await pin(await comment()), await pin(await save('return 1;'), 'door')];
    const second = await save('return 2;');
    await contract.host.call('ribbon.unpin', { id: other.id });
    expect((await list()).pins).toEqual([{ ...first, slot: 1, isOutdated: true }]);
    expect((await click(first)).message).toBe('1');
    expect((await contract.host.call('tools.get', { name: 'answer', hash: first.hash })).script).toBe('return 1;');
    expect(await pin(second)).toEqual({ ...first, hash: second.hash });
    expect((await click(first)).message).toBe('2');
    expect((await click(other)).problem?.code).toBe('unknown-pin');
  });

  test.each(['{"format": 2, "buttons": []}', '', '{"format": 1, "pins": [{}]}', '{"format": 1, "pins": [], "x": 1}'])(
    'never overwrite %j',
    async (text) => {
      const step = await comment();
      writeFileSync(file(), text);
      expect(await list()).toMatchObject({ pins: [], problem: { code: 'invalid-ribbon' } });
      expect((await problemOf(pin(step))).code).toBe('invalid-ribbon');
      expect((await problemOf(contract.host.call('ribbon.unpin', { id: 'a' }))).code).toBe('invalid-ribbon');
      expect((await problemOf(contract.host.call('files.write', { path: 'Ribbon.json', text: '' }))).code).toBe(
        'invalid-path',
      );
      expect(readFileSync(file(), 'utf8')).toBe(text);
    },
  );

  test.each(['utf8', 'utf16le'] as const)('are read after Notepad saves them as %s', async (encoding) => {
    const pinned = await pin(await comment());
    writeFileSync(file(), `\ufeff${readFileSync(file(), 'utf8').replaceAll(',', ',\r\n')}`, encoding);
    expect((await list()).pins).toEqual([pinned]);
  });

  test('are shared with a second Revit, and outlive an upgrade of the tool', { timeout: 120_000 }, async () => {
    const { dataFolder } = contract.running;
    const toolsFolder = join(dataFolder, 'built-in');
    const shipped = (script: string) =>
      writeFileSync(join(toolsFolder, 'shipped/tool.json'), toolText('shipped', script));
    mkdirSync(join(toolsFolder, 'shipped'), { recursive: true });
    shipped('return 1;');
    const steps = [];
    for (let count = 0; count < 10; count++) steps.push((await contract.tool('return 1;'))());
    const mine = await pin(await comment());

    const second = await startHost({ dataFolder, toolsFolder, building: null });
    try {
      expect((await second.host.call('ribbon.list', {})).pins).toEqual([mine]);
      const refused = await second.host.call('ribbon.click', { id: mine.id, key: 'a' });
      expect(refused).toMatchObject({ outcome: 'failed', problem: { code: 'no-document' } });

      const heard = vi.fn();
      contract.host.on('ribbon.changed', heard);
      const { tool, hash } = await second.step('shipped');
      const theirs = await second.host.call('ribbon.pin', { tool, hash });
      await vi.waitFor(() => expect(heard).toHaveBeenCalled(), { timeout: 30_000 });
      shipped('return 2;');
      expect((await click(theirs)).message).toBe('1');

      await Promise.all(
        steps.map(({ tool, hash }, at) => (at % 2 ? second : contract).host.call('ribbon.pin', { tool, hash })),
      );
      expect((await list()).pins.map(({ slot }) => slot)).toEqual([...Array(12).keys()]);
    } finally {
      await second.stop();
    }
  });
});
