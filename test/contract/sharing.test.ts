// Versions and sharing, as the pane does them, on the real host.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { allPages } from '../../web/src/bridge/host.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { filesOf } from '../../web/src/tools/folder-files.ts';
import { approve } from '../../web/src/tools/sharing/approve.ts';
import { pack } from '../../web/src/tools/sharing/archive.ts';
import { withCalled } from '../../web/src/tools/sharing/calls.ts';
import { importFiles } from '../../web/src/tools/sharing/import-files.ts';
import { offersOf, readShelf } from '../../web/src/tools/sharing/offers.ts';
import { publish } from '../../web/src/tools/sharing/publish.ts';
import { readTeam } from '../../web/src/tools/sharing/team.ts';
import { filesToGive, goBackTo } from '../../web/src/tools/sharing/versions.ts';
import { scratchFolder } from '../support/command.ts';
import { useHost } from '../support/host.ts';
import { problemOf } from './contract.ts';
import { house } from './house.ts';

const scratch = scratchFolder();
const lintel = useHost({ building: house() });

const call = (method, params) => lintel.host.call(method, params);
const yamlOf = (title) => `# A comment\nformat: 1\ntitle: ${title}\ndescription: A figure.\neffect: read\n`;
const tools = () => allPages((offset) => call('tools.list', { offset }));
const tool = async (name) => (await tools()).find((one) => one.name === name);
const shelf = async () => readShelf(lintel.host, await tools());
const figure = async (name) => (await lintel.read(name)).figure;
const editable = (name, file) => join(lintel.dataFolder, 'my_tools', name, file);
const text = (path) => readFileSync(path, 'utf8');
const click = async ({ id }) => (await call('ribbon.click', { id, key: randomUUID() })).results[0]?.figure;

function save(name, title, script, rest = {}) {
  const folder = { set: 'my_tools', name, yaml: yamlOf(title), script, ...rest };
  return call('tools.save', { text: compileToolFolder(folder), files: filesOf(folder) });
}

function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

function teamOf(files = {}) {
  const team = join(scratch, randomUUID());
  mkdirSync(team);
  write(team, files);
  return team;
}

/** The host gives the last reading while a new one is slow, so this waits for a mark that only a later one has. */
async function settled(team) {
  const mark = `${randomUUID()}.zip`;
  writeFileSync(join(team, mark), '');
  await expect.poll(async () => JSON.stringify(await call('team.list', { folder: team }))).toContain(mark);
  rmSync(join(team, mark));
  return (await readTeam(lintel.host, team)).members.filter(({ listed }) => listed.path !== mark);
}

async function offers(team) {
  const arrivals = (await settled(team)).map(({ read }) => read).filter((read) => 'stamp' in read);
  return offersOf(arrivals, await shelf());
}

const accept = async (offer, decision = { replaced: offer.previous, title: offer.title }) =>
  approve(lintel.host, offer, decision, await tools());

test('going back brings back a version’s folder, and loses no edit', async () => {
  const first = await save('my_kept', 'Kept', 'return 1;');
  const second = await save('my_kept', 'Kept', 'return 2;');
  const before = await call('tools.versions', { name: 'my_kept' });
  expect(before.items.map(({ hash }) => hash)).toEqual([second.hash, first.hash]);

  writeFileSync(editable('my_kept', 'script.cs'), 'return 3; // not reloaded');
  const { setAside } = await goBackTo(lintel.host, await call('tools.get', first));
  expect([await figure('my_kept'), text(editable('my_kept', 'script.cs'))]).toEqual([1, 'return 1;']);
  expect([readdirSync(setAside), text(join(setAside, 'script.cs'))]).toEqual([
    ['script.cs'],
    'return 3; // not reloaded',
  ]);
  expect(await goBackTo(lintel.host, await call('tools.get', second))).toEqual({ setAside: null });
  expect(await call('tools.versions', { name: 'my_kept' })).toEqual(before);

  // As an earlier release left it.
  rmSync(join(lintel.dataFolder, 'tools/my_kept/notes'), { recursive: true });
  await goBackTo(lintel.host, await call('tools.get', first));
  const [yaml, script] = ['tool.yaml', 'script.cs'].map((file) => text(editable('my_kept', file)));
  expect(await save('my_kept', '', script, { yaml })).toEqual(first);
});

test('a removed tool leaves the list and the ribbon, and comes back', async () => {
  const saved = await save('my_gone', 'Gone', 'return 1;');
  await call('ribbon.pin', { tool: saved.name, hash: saved.hash });
  await call('tools.remove', { name: 'my_gone' });
  expect([await tool('my_gone'), (await call('ribbon.list', {})).pins]).toEqual([undefined, []]);
  const removed = async () => (await shelf()).entries.find(({ name }) => name === 'my_gone').removed;
  expect(await removed()).toEqual({ hash: saved.hash, title: { en: 'Gone' } });
  await call('tools.restore', saved);
  expect([await figure('my_gone'), await removed()]).toEqual([1, null]);
  expect((await problemOf(call('tools.remove', { name: 'move_elements' }))).code).toBe('unknown-tool');
});

test('no caller runs a team’s tool or its change before approval, and none needs the network after it', async () => {
  const team = teamOf({ 'Set/Figure/TOOL.YML': `\uFEFF${yamlOf('Figure')}`, 'Set/Figure/Script.cs': 'return 1;\r\n' });
  await save('my_caller', 'Caller', 'return context.Call("my_figure");');
  const [fresh] = await offers(team);
  expect((await problemOf(figure('my_caller'))).message).toContain('no tool named "my_figure"');
  const approved = await accept(fresh);
  const pin = await call('ribbon.pin', { tool: approved.name, hash: approved.hash });
  const figures = async () => [await figure('my_figure'), await figure('my_caller'), await click(pin)];
  expect([await offers(team), await figures()]).toEqual([[], [1, 1, 1]]);

  write(team, { 'Set/Figure/Script.cs': 'return 2;' });
  const [change] = await offers(team);
  expect([change.previous.hash, change.isEdited, await figures()]).toEqual([approved.hash, false, [1, 1, 1]]);
  write(team, { 'Set/Figure/Script.cs': 'return 1;' });
  await accept(change);
  expect(await figures()).toEqual([2, 2, 1]);
  expect((await offers(team)).map(({ arrival }) => arrival.tool.script)).toEqual(['return 1;\n']);

  renameSync(team, `${team}-away`);
  await expect.poll(async () => (await call('team.list', { folder: team })).fault).toContain('cannot be reached');
  expect(await figures()).toEqual([2, 2, 1]);
});

test('the host refuses what the guard does, and to overwrite a tool that was not shown', async () => {
  const link = { kind: 'file', place: 'a.zip', path: 'a', stamp: 'a' };
  const approving = (folder, replaces?) => {
    const whole = { set: 'my_tools', yaml: yamlOf('Other'), script: 'return 2;', ...folder };
    return problemOf(call('tools.approve', { text: compileToolFolder(whole), files: filesOf(whole), link, replaces }));
  };
  const mine = await save('my_own', 'Own', 'return 1;');
  const nosy = { set: 'parts', name: 'nosy', yaml: yamlOf('Nosy'), script: 'return System.IO.File.Exists("a");' };
  const refusals = [
    await approving({ name: 'my_nosy', script: nosy.script }),
    await approving({ name: 'my_nosy', yaml: `${yamlOf('Other')}parts: [nosy]`, parts: [nosy] }),
    await approving({ name: 'move_elements' }),
    await approving({ name: 'my_own' }),
    await approving({ name: 'my_own' }, '0'.repeat(64)),
  ];
  expect(refusals.map(({ code }) => code)).toEqual([...Array(2).fill('compile-error'), ...Array(3).fill('name-taken')]);
  expect([await tool('my_nosy'), await figure('my_own')]).toEqual([undefined, 1]);

  const files = { 'tool.yaml': '' };
  const team = teamOf({ 'notes/plan.txt': '' });
  const publishing = async (path, more = {}) =>
    (
      await problemOf(
        call('team.publish', { ...mine, files: { ...files, ...more }, link: { ...link, place: team, path } }),
      )
    ).code;
  expect([
    await publishing('../out'),
    await publishing('notes'),
    await publishing('a', { '../tool.yaml': '' }),
  ]).toEqual(['invalid-path', 'name-taken', 'invalid-params']);
  expect([readdirSync(team), existsSync(join(scratch, 'out'))]).toEqual([['notes'], false]);
});

test('a tool that shares a name or a title takes no other’s place, and calls the one that it came with', async () => {
  await save('my_base', 'Base', 'return 1;');
  const builtIn = await tool('move_elements');
  const team = teamOf({
    'my_base/tool.yaml': yamlOf('base'),
    'my_base/script.cs': 'return 2;',
    'upper/tool.yaml': yamlOf('Upper'),
    'upper/script.cs': 'return context.Call("my_base");',
    'move_elements/tool.yaml': yamlOf(builtIn.title.zh),
    'move_elements/script.cs': 'return 1;',
  });
  const [mover, base, upper] = await offers(team);
  expect([mover.namesake.name, base.namesake.name, upper.calls[0].is]).toEqual(['move_elements', 'my_base', 'waiting']);
  await accept(mover, { title: 'Their move' });
  await accept(base, { title: 'Their base' });
  await accept((await offers(team))[0]);
  expect([await tool('move_elements'), await figure('my_base'), await figure('my_upper')]).toEqual([builtIn, 1, 2]);

  write(team, { 'my_base/script.cs': 'return 1;' });
  await accept((await offers(team))[0]);
  expect([(await tool('my_base_2')).title, await figure('my_upper')]).toEqual([{ en: 'Their base' }, 1]);
});

test('a broken folder is listed with its cause, and hides no other', async () => {
  const team = teamOf({
    'script.cs': '',
    'good/tool.yaml': Buffer.from(`\uFEFF${yamlOf('好')}`, 'utf16le'),
    'good/script.cs.txt': 'return 1;',
    'ansi/tool.yaml': Buffer.from(yamlOf('Tür'), 'latin1'),
    'long/tool.yaml': ' '.repeat(450_001),
    'two/tool.yaml': '',
    'two/tool.yml': '',
    '.git/tool.yaml': '',
  });
  const found = (await settled(team)).map(({ listed, read }) => [listed.path, read.tool?.title.en ?? read.cause]);
  expect(Object.fromEntries(found)).toEqual({
    '.': { is: 'said', text: 'It has no tool.yaml.' },
    good: '好',
    ansi: { is: 'encoding', file: 'tool.yaml' },
    long: { is: 'said', text: 'Its files are longer than 450000 bytes.' },
    two: { is: 'said', text: 'It has more than one tool.yaml.' },
  });
});

test('publishing takes along what a tool calls, and overwrites nobody’s work unasked', async () => {
  const team = teamOf({ 'MY_LOW/tool.yaml': yamlOf('A colleague’s'), 'MY_LOW/script.cs': 'return 2;' });
  await save('my_low', 'Low', 'return 1;');
  await save('my_high', 'High', 'return context.Call("my_low");');
  async function publishing(overwritten?) {
    await settled(team);
    const own = (await tools()).filter(({ origin }) => origin === 'user');
    return publish(lintel.host, team, withCalled([await tool('my_high')], own), await shelf(), overwritten);
  }
  const outcomes = async (overwritten?) => (await publishing(overwritten)).map(({ is }) => is);
  const scripts = () => ['MY_LOW', 'my_low_2', 'my_high'].map((name) => text(join(team, name, 'script.cs')));

  expect(await outcomes()).toEqual(['published', 'published']);
  expect(scripts()).toEqual(['return 2;', 'return 1;', 'return context.Call("my_low_2");']);
  await save('my_low', 'Low', 'return 3;');
  expect((await offers(team)).map(({ arrival }) => arrival.source.path)).toEqual(['MY_LOW']);

  write(team, { 'my_low_2/script.cs': 'return 4;' });
  const [low, high] = await publishing();
  expect([low.is, high.is, scripts()[1]]).toEqual(['overtaken', 'same', 'return 4;']);
  expect([await outcomes(low.digest), scripts()[1]]).toEqual([['published', 'same'], 'return 3;']);
});

test('a chain travels with its parts, by file and by team folder', async () => {
  const part = { set: 'parts', name: 'two', yaml: yamlOf('Two'), script: 'return 2;' };
  const chain = {
    yaml: `${yamlOf('Chain')}parts: [two]\n`,
    steps: 'format: 1\nsteps:\n  - tool: two\n',
    parts: [part],
  };
  await save('my_chain', '', undefined, chain);
  const given = await tool('my_chain');
  const team = teamOf();
  await publish(lintel.host, team, [given], await shelf());
  const arrivals = await importFiles([new File([pack({ my_chain: await filesToGive(lintel.host, given) })], 'a.zip')]);
  expect([offersOf(arrivals, await shelf()), (await settled(team))[0].read.stamp]).toEqual([[], arrivals[0].stamp]);

  await call('tools.remove', { name: 'my_chain' });
  const { name } = await accept(offersOf(arrivals, await shelf())[0]);
  expect([await figure(name), text(editable(name, 'parts/two/script.cs'))]).toEqual([2, 'return 2;']);
  await save(name, 'Chain', 'return 1;');
  expect(['steps.yaml', 'parts/two'].filter((file) => existsSync(editable(name, file)))).toEqual([]);
});
