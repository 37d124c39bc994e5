// Files that a run writes, tables that come back, and snapshots.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { allPages } from '../../web/src/bridge/host.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { writeCsv } from '../../web/src/tables/csv.ts';
import { readTable } from '../../web/src/tables/read-table.ts';
import { fillTables, holdTable } from '../../web/src/tables/transfer.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { startHost, useHost } from '../support/host.ts';

const lintel = useHost({ skillsFolder: null });
beforeEach(async () => {
  rmSync(join(lintel.dataFolder, 'exports'), { recursive: true, force: true });
  await lintel.open();
});

const DOORS = { filter: { category: 'OST_Doors' } };
const COMMENTS = 'ALL_MODEL_INSTANCE_COMMENTS';
const door = (mark) => ({ filter: { field: 'ALL_MODEL_MARK', is: '=', value: mark } });
const problemOf = (call) =>
  call.then(
    () => undefined,
    (error) => error.problem,
  );
const change = async (tool, args) => lintel.apply(await lintel.rehearse(tool, args));
const pathOf = ({ files: [{ folder, name }] }) => join(folder, name);

async function write(rehearsal) {
  await fillTables(lintel.host, rehearsal);
  return lintel.apply(rehearsal);
}

/** The exported lines, and a way to edit the first row that has a certain cell. */
async function exported(args) {
  const rehearsal = await lintel.rehearse('export_table', args);
  const lines = await allPages((offset) =>
    lintel.host.call('tables.page', { ticket: rehearsal.ticket, file: 0, offset }),
  );
  await write(rehearsal);
  const edit = (row, heading, value) => {
    (typeof row === 'number' ? lines[row] : lines.find((cells) => cells.includes(row)))[lines[0].indexOf(heading)] =
      value;
  };
  return { lines, edit };
}

async function imported(file, newer = 'keep') {
  const { table } = await readTable(Array.isArray(file) ? writeCsv(file) : Buffer.from(file));
  const rehearsal = await lintel.rehearse('import_table', {
    table: { table: await holdTable(lintel.host, table) },
    newer,
  });
  const [{ rows, notes }] = rehearsal.results;
  return { rehearsal, notes: notes.join('\n'), cells: rows.map(({ cells }) => cells.slice(2)) };
}

describe('a file', () => {
  test('is written only by Apply, over no other, and with no undo step', async () => {
    const args = { elements: DOORS, format: 'csv', name: '../a:b' };
    const [first, rival] = [await lintel.rehearse('export_table', args), await lintel.rehearse('export_table', args)];
    expect(first.files).toMatchObject([{ name: '_a_b.csv', inPlaceOf: null, rows: 39 }]);
    expect(existsSync(first.files[0].folder)).toBe(false);
    expect((await problemOf(lintel.read('export_table', args))).code).toBe('wrong-effect');
    expect((await problemOf(lintel.apply(first))).code).toBe('invalid-request');

    writeFileSync(pathOf(await write(first)), 'edited');
    expect((await problemOf(write(rival))).code).toBe('stale');
    expect((await write(await lintel.rehearse('export_table', args))).files).toMatchObject([
      { name: '_a_b (2).csv', inPlaceOf: '_a_b.csv' },
    ]);
    expect(readdirSync(first.files[0].folder).sort()).toEqual(['_a_b (2).csv', '_a_b.csv']);
    expect(readFileSync(pathOf(first), 'utf8')).toBe('edited');
    expect((await lintel.host.call('studio.state', {})).undo).toBe(null);
  });

  test('can be exported from a read-only model, and waits for the pane when it is pinned', async () => {
    await lintel.open({ ...sampleBuilding(), isReadOnly: true });
    expect(existsSync(pathOf(await write(await lintel.rehearse('export_table', { elements: DOORS }))))).toBe(true);
    const { tool, hash } = await lintel.step('export_images');
    const script = 'context.WriteTable(Answer.List("A").AddRow([1]), "a", "csv"); return null;';
    const saved = await save('pinned_file', script);
    expect(await lintel.host.call('ribbon.pin', { tool: saved.name, hash: saved.hash })).toMatchObject({
      isOneClick: false,
    });
    expect((await problemOf(lintel.host.call('ribbon.pin', { tool, hash }))).code).toBe('needs-revit');
  });

  function save(name, script, effect = 'file', transaction = 'host') {
    const yaml = `format: 1\ntitle: A\ndescription: B\neffect: ${effect}\ntransaction: ${transaction}`;
    return lintel.host.call('tools.save', { text: compileToolFolder({ set: 'trials', name, yaml, script }) });
  }

  test('goes with a change that is shown, compared at apply, and refused in a read-only model', async () => {
    const table = 'return context.WriteTable(Answer.List("A").AddRow([1]), "a", "csv");';
    const level = 'context.Call("create_levels", ("name", "A" + DateTime.Now.Ticks), ("elevation", 99.0));';
    await save('both', level + table, 'file', 'own');
    const rehearsal = await lintel.rehearse('both');
    expect(rehearsal.tallies).toMatchObject([{ category: 'OST_Levels', count: 1 }]);
    expect((await problemOf(write(rehearsal))).code).toBe('mismatch');
    expect(readdirSync(rehearsal.files[0].folder)).toEqual([]);
    await lintel.open({ ...sampleBuilding(), isReadOnly: true });
    expect((await problemOf(lintel.rehearse('both'))).code).toBe('read-only');
  });

  test('is not left behind when a later one fails', async () => {
    await save(
      'half',
      'context.WriteTable(Answer.List("A").AddRow([1]), "a", "csv"); return context.WriteFile("b", "pdf", null, _ => { });',
    );
    const rehearsal = await lintel.rehearse('half');
    expect(rehearsal.files.map(({ name }) => name)).toEqual(['a.csv', 'b.pdf']);
    expect((await problemOf(write(rehearsal))).message).toContain('did not make b.pdf');
    expect(readdirSync(rehearsal.files[0].folder)).toEqual([]);

    await save('unsaid', 'return context.WriteFile("b", "pdf", null, _ => { });', 'read');
    expect((await problemOf(lintel.read('unsaid'))).message).toContain('tried to write a file');
  });
});

describe('an imported table', () => {
  test.each(['mm', 'ft'])('is silent where nothing was edited, in %s', async (lengthUnit) => {
    await lintel.open({ ...sampleBuilding(), lengthUnit });
    const elements = { filter: { not: { category: 'OST_Grids' } } };
    for (const more of [
      {},
      { groupBy: ['@level', '@type'] },
      { groupBy: ['@room'], fields: ['FAMILY_WIDTH_PARAM', 'FUNCTION_PARAM'] },
    ]) {
      const { rehearsal, notes } = await imported((await exported({ elements, ...more })).lines);
      expect([rehearsal.ticket, notes]).toEqual([null, 'Cells changed: 0. Refused: 0.']);
    }
  });

  test('keeps what the model has changed since, unless told otherwise', async () => {
    const { lines, edit } = await exported({ elements: DOORS, fields: [COMMENTS] });
    for (const mark of ['D101', 'D102'])
      await change('set_parameters', { elements: door(mark), field: COMMENTS, value: 'model' });
    edit('D101', 'Comments', 'file');
    const { cells, notes } = await imported(lines);
    expect(cells).toEqual([['Comments', 'model', 'file', expect.stringContaining('changed this since the export')]]);
    expect(notes).toContain('stay as they are: 1.');
    expect((await imported(lines, 'overwrite')).cells).toEqual([['Comments', 'model', 'file', null]]);
  });

  test('gives a type one value, though it has a row on each level', async () => {
    const { lines, edit } = await exported({
      elements: { filter: { category: 'OST_Walls' } },
      groupBy: ['@level', '@type'],
    });
    const [first, second] = [...lines.keys()].filter((at) => lines[at].includes('Exterior - Brick 300mm'));
    edit(first, 'Description', 'Brick');
    const once = await imported(lines);
    expect(once.cells).toEqual([['Description', null, 'Brick', null]]);
    expect(once.notes).toMatch(/type parameter, so this reaches \d+ elements of 1 type/);
    edit(second, 'Description', 'Stone');
    const twice = await imported(lines);
    expect(twice.cells.map((cells) => cells[3])).toEqual(Array(2).fill(expect.stringContaining('another value')));
    expect(twice.rehearsal.ticket).toBe(null);
  });

  test('goes by its keys where the ids were rounded, and is refused in another model', async () => {
    const { lines, edit } = await exported({ elements: DOORS, fields: [COMMENTS] });
    edit('D101', 'Comments', 'x');
    edit('D101', 'Id', '1.1E+03');
    edit('D102', 'Id', '1067');
    expect((await imported(lines)).cells.map((cells) => cells[3])).toEqual([
      expect.stringContaining('different rows'),
      null,
    ]);
    await lintel.open({ ...sampleBuilding(), title: 'Another' });
    const { cells, rehearsal } = await imported(lines);
    expect([cells[0][3], rehearsal.ticket]).toEqual([`It was exported from ${sampleBuilding().title}.`, null]);
  });

  test('names the cause where a spreadsheet has made a cell doubtful', async () => {
    await change('set_parameters', { elements: { ids: ['1067'] }, field: 'ALL_MODEL_MARK', value: '007' });
    const { cells, notes } = await imported(
      'Id;Base Offset;Mark;Comments;Supplier\n1067;1,200;7;#N/A;Acme\n9E+05;0\n99999999;0',
    );
    expect(cells.map((each) => each[3])).toEqual(
      ['1200 mm or 1.2 mm', 'dropped its zeros', 'a date or an error', 'rounded it', 'no element with the id'].map(
        (cause) => expect.stringContaining(cause),
      ),
    );
    expect(notes).toContain('"Supplier" is left out');
  });

  test('may be longer than a message, and is applied as it was rehearsed', async () => {
    const { lines, edit } = await exported({ elements: DOORS, fields: [COMMENTS] });
    edit('D101', 'Comments', 'kept');
    const { rehearsal } = await imported(lines.map((cells, at) => [...cells, at ? '门😀'.repeat(8000) : 'Notes']));
    for (let more = 0; more < 25; more++)
      await holdTable(lintel.host, { columns: [{ letter: 'A', heading: 'A' }], rows: [] });
    await lintel.apply(rehearsal);
    expect((await lintel.read('find_elements', { elements: door('D101'), fields: [COMMENTS] })).figure).toBe('kept');
  });
});

test('a snapshot belongs to its model, outlives the host, and is not passed over when it is damaged', async () => {
  await lintel.read('take_snapshot', { name: 'Tender' });
  await change('move_elements', { elements: door('D101'), offset: [100, 0, 0] });
  await lintel.read('take_snapshot');
  const later = await startHost({ dataFolder: lintel.dataFolder });
  try {
    expect((await later.read('compare_snapshot', { name: 'tender' })).total).toBe(0);
    expect((await later.read('compare_snapshot')).rows.map(({ cells }) => cells[2])).toContain('Position');
    const [folder] = readdirSync(join(lintel.dataFolder, 'snapshots')).map((name) =>
      join(lintel.dataFolder, 'snapshots', name),
    );
    const newest = join(folder, readdirSync(folder).sort().at(-1));
    writeFileSync(newest, readFileSync(newest).subarray(0, 3000));
    expect((await problemOf(later.read('compare_snapshot'))).message).toContain('is damaged');
    await later.open({ ...sampleBuilding(), title: randomUUID() });
    expect((await problemOf(later.read('compare_snapshot'))).message).toBe('This model has no snapshot yet.');
  } finally {
    await later.stop();
  }
});
