// Skills in the host alone: no page is ever opened.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import type { Rehearsal } from '../../web/src/bridge/run.ts';
import { scratchFolder } from '../support/command.ts';
import { useHost } from '../support/host.ts';
import { all, cells, mm, problemOf, SEEDED, toolText } from './contract.ts';

const scratch = scratchFolder();
const [project, team] = [join(scratch, 'job/.ai-rules/skills'), join(scratch, 'team')];
mkdirSync(join(scratch, 'job'));
const lintel = useHost({ projectFolder: join(scratch, 'job') });
const users = () => join(lintel.dataFolder, 'skills');

function write(folder, path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}
const fenced = (check) => `\`\`\`lintel-check\n${typeof check === 'string' ? check : JSON.stringify(check)}\n\`\`\`\n`;
const rule = (check, name = 'mine') => write(users(), `${name}/SKILL.md`, `# My rule\n\n${fenced(check)}`);
const settle = (settings) => write(lintel.dataFolder, 'settings.json', JSON.stringify({ format: 1, ...settings }));
const list = () => lintel.host.call('skills.list', {});
const listed = async (name) => (await list()).items.find((skill) => skill.name === name);
const request = async () => ({ document: await lintel.document(), key: randomUUID() });
const audit = async (name, text?) => lintel.host.call('skills.check', { ...(await request()), name, text });
const verdicts = ({ checks }: Pick<Rehearsal, 'checks'>) => checks?.map(({ verdict }) => verdict).join(' ');

const marked = (mark) => ({ filter: { field: 'ALL_MODEL_MARK', is: '=', value: mark } });
const set = (elements, field, value) => lintel.rehearse('set_parameters', { elements, field, value });
const place = (points, level = 'Roof') =>
  lintel.rehearse('place_columns', { points, type: '300 x 300mm', level, height: 3000 });
const row = (gap) => [
  [0, 0],
  [gap, 0],
];
const sills = { check: 'range', category: 'OST_Windows', parameter: 'INSTANCE_SILL_HEIGHT_PARAM' };
const windows = { filter: { and: [{ category: 'OST_Windows' }, { level: 'Level 1' }] } };
const sill = (value) => set(windows, sills.parameter, mm(value));

let opened: number | undefined;
beforeEach(async () => {
  for (const path of [users(), project, team]) rmSync(path, { recursive: true, force: true });
  settle({});
  if ((await lintel.host.call('host.status', {})).document?.revision !== opened) await lintel.open();
  opened = (await lintel.host.call('host.status', {})).document?.revision;
});

describe('reading', () => {
  test('the shipped skills have no fault, the sample building keeps them, and each pattern’s script compiles', async () => {
    const { items } = await list();
    expect(items.length).toBeGreaterThanOrEqual(10);
    expect(
      items.flatMap(({ fault, checks }) => [fault, ...checks.map((check) => check.fault)]).filter(Boolean),
    ).toEqual([]);
    for (const { name } of items.filter(({ checks }) => checks.length > 0)) {
      const { checks, results } = await audit(name);
      expect(checks).toEqual([]);
      // The sample has no parts to check.
      if (name !== 'edge-distance') expect(results[0].figure).toBeGreaterThan(5);
    }
    const scripts = items.flatMap(({ text }) => [...text.matchAll(/```csharp\n\/\/ (.*)\n([^`]*)```/g)]);
    expect(scripts).toHaveLength(5);
    for (const [, parameters, script] of scripts) {
      const declared = Object.fromEntries(
        parameters
          .split(', ')
          .map((one) => one.split(': '))
          .map(([name, type]) => [name, { type }]),
      );
      await lintel.host.call('tools.save', { text: toolText('pattern', script, declared, { effect: 'write' }) });
    }
  });

  test('the project’s skill comes before the team’s, the user’s and the shipped one', async () => {
    settle({ skillFolders: [team] });
    mkdirSync(team);
    const origins = [(await listed('door-width'))?.origin];
    for (const folder of [users(), team, project]) {
      write(folder, 'door-width/SKILL.md', '# Doors');
      origins.push((await listed('door-width'))?.origin);
    }
    expect(origins).toEqual(['shipped', 'user', 'team', 'project']);
    expect((await listed('door-width'))?.hides).toHaveLength(3);
  });

  const text = `---\ntitle: 窗台\n---\n\n${fenced({ ...sills, block: { under: '５００ 毫米' } })}`;
  test.each([
    ['a BOM and CRLF', 'sills/SKILL.md', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', 'sills/skill.MD', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['Notepad’s .txt', 'sills/SKILL.md.txt', text],
    ['a loose file', 'sills.md', text],
    ['a folder of standards', 'standards/sills.md', text],
    ['a json fence', 'sills/SKILL.md', text.replace('lintel-check', 'JSON')],
    [
      'tildes, and no front matter',
      'sills/Skill.md',
      text.replaceAll('```', '~~~').replace(/^---\ntitle:(.*)\n---/, '#$1'),
    ],
  ])('%s', async (_, path, content) => {
    write(users(), path, content);
    expect((await sill(100)).checks).toMatchObject([{ skill: 'sills', title: '窗台', verdict: 'block' }]);
  });

  test.each(['0,5 m', '500mm', '50 CM', '0.5 metres', '０．５米', ' 500\u00a0mm '])('the limit %j', async (under) => {
    rule({ ...sills, block: { under } });
    expect([verdicts(await sill(499)), verdicts(await sill(500))]).toEqual(['block', '']);
  });

  test('what is broken or out of reach is named, and hides nothing', async () => {
    settle({ skillFolders: [team, 'relative'] });
    write(users(), 'huge/SKILL.md', 'x'.repeat(100_001));
    write(users(), 'ansi/SKILL.md', Buffer.from([0x23, 0x20, 0xd6, 0xf9, 0xbe, 0xe0]));
    write(users(), 'stray/SKILL.md', '---\ncheck:\n  max: 9 m\n---\n');
    write(users(), 'unfenced/SKILL.md', text.replaceAll('```', '···'));
    expect((await listed('ansi'))?.fault).toContain('UTF-8');
    const { checks = [] } = await place(row(10_000));
    expect(checks.map(({ skill, verdict }) => [skill, verdict])).toEqual([
      ['column-spacing', 'block'],
      ...['huge', 'stray', 'unfenced', team, 'relative'].map((name) => [name, 'failed']),
    ]);
  });

  test('a team’s checks stay in force when its folder goes', async () => {
    settle({ skillFolders: [team] });
    write(team, 'sills/SKILL.md', text);
    await list();
    rmSync(team, { recursive: true });
    expect(verdicts(await sill(100))).toBe('block failed');
  });

  test('a skill is turned off by the user, or by its file', async () => {
    settle({ skillsOff: ['Column-Spacing'] });
    write(users(), 'sills/SKILL.md', text.replace('title', 'enabled: false\ntitle'));
    expect([verdicts(await place(row(10_000))), verdicts(await sill(100))]).toEqual(['', '']);
  });

  test('saving refuses a faulty check or name, and deleting leaves the user’s other files', async () => {
    const save = (name, text) => lintel.host.call('skills.save', { name, text });
    expect((await problemOf(save('sills', fenced(sills)))).code).toBe('invalid-skill');
    for (const name of ['../out', 'a/b', '.hidden', 'CON', 'a\\b']) await problemOf(save(name, '# A'));
    expect(existsSync(users())).toBe(false);

    write(users(), 'Sills/skill.md', '# Old');
    write(users(), 'Sills/sketch.png', '');
    const { fingerprint } = await list();
    expect((await lintel.host.call('skills.list', { unless: fingerprint })).items).toEqual([]);
    await save('sills', text);
    expect(readFileSync(join(users(), 'Sills/skill.md'), 'utf8')).toBe(text);
    await save('sills', null);
    expect([await listed('Sills'), existsSync(join(users(), 'Sills/sketch.png'))]).toEqual([undefined, true]);
  });

  test('any check is either run or reported', async () => {
    const keys = ['category', 'parameter', 'warn', 'block', 'like', 'regex', 'example', 'where', 'apart', 'required'];
    const limit = fc.dictionary(
      fc.constantFrom('over', 'from', 'under', 'upTo'),
      fc.constantFrom('1 m', '2 m2', 3, '-1 mm', '1e999 m', ''),
    );
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      limit,
      fc.constantFrom('OST_Grids', '@name', 'Mark', '(', '*'),
    );
    const sound = fc.constantFrom(
      { ...sills, warn: { over: '1 m' } },
      { check: 'pattern', category: 'OST_Grids', parameter: '@name', like: '#' },
      { check: 'spacing', category: 'OST_StructuralColumns', warn: { under: '3 m' } },
    );
    const changed = fc.tuple(sound, fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 2 }));
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          changed.map((parts) => Object.assign({}, ...parts)),
          fc.string(),
        ),
        async (check) => {
          const { checks, results } = await audit('draft', fenced(check));
          expect(checks.some(({ verdict }) => verdict !== 'failed')).toBe(results[0].total > 0);
          if (typeof check === 'string') expect(verdicts({ checks })).toBe('failed');
        },
      ),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

describe('spacing', () => {
  test.each([
    [7999, ''],
    [8000, 'warn'],
    [9000, 'warn'],
    [9001, 'block'],
    [30_000, 'block'],
  ])('a bay of %i mm: %s', async (gap, verdict) => {
    const rehearsal = await place(row(gap));
    expect(verdicts(rehearsal)).toBe(verdict);
    expect(rehearsal.ticket === null).toBe(verdict === 'block');
    expect(rehearsal.total).toBe(2);
  });

  test('says where, and gives only ids that exist', async () => {
    const [breach] = (await place([[40_000, 0]], 'Level 1')).checks ?? [];
    expect(breach.message).toBe('Level 1: from C1-A6 to (40, 0) is 10 m, which is over 9 m.');
    expect(breach.elements).toHaveLength(1);
  });

  test('a first column, one inside a bay and one of another building are fine', async () => {
    for (const rehearsal of [
      await place([[0, 0]]),
      await place([[3000, 3000]], 'Level 1'),
      await place([[80_000, 0]], 'Level 1'),
    ])
      expect([verdicts(rehearsal), rehearsal.total]).toEqual(['', 1]);
  });

  test('moving and deleting are judged by the gap that they leave', async () => {
    const move = (offset) => lintel.rehearse('move_elements', { elements: marked('C1-B3'), offset });
    expect(verdicts(await move([500, 500, 0]))).toBe('');
    expect(verdicts(await move([2500, 0, 0]))).toBe('warn');
    expect(verdicts(await move([3500, 0, 0]))).toContain('block');
    expect((await lintel.rehearse('delete_elements', { elements: marked('C1-B3') })).checks).toMatchObject([
      { verdict: 'block', message: 'Level 1: from C1-B2 to C1-B4 is 12 m, which is over 9 m.' },
      { verdict: 'warn', message: 'Level 1: from C1-A3 to C1-C3 is 8.4 m, which is 8 m or more.' },
    ]);
    expect(verdicts(await lintel.rehearse('delete_elements', { elements: all('OST_StructuralColumns') }))).toBe('');
  });

  test('a column that rises through a level stands on it too', async () => {
    await lintel.apply(
      await lintel.rehearse('place_columns', {
        points: [[106_000, 0]],
        type: '300 x 300mm',
        level: 'Level 1',
        top: 'Level 3',
      }),
    );
    const ends = [
      [100_000, 0],
      [112_000, 0],
    ];
    expect([verdicts(await place(ends, 'Level 2')), verdicts(await place(ends, 'Level 3'))]).toEqual(['', 'block']);
  });

  test('an old breach blocks only what makes it worse', async () => {
    settle({ skillsOff: ['column-spacing'] });
    await lintel.apply(await place(row(20_000)));
    settle({});
    const onRoof = { filter: { and: [{ category: 'OST_StructuralColumns' }, { level: 'Roof' }] } };
    expect(verdicts(await set(onRoof, 'ALL_MODEL_INSTANCE_COMMENTS', 'Seen'))).toBe('');
    expect(verdicts(await lintel.rehearse('move_elements', { elements: onRoof, offset: [0, 1000, 0] }))).toBe('');
    expect(verdicts(await place([[26_000, 0]]))).toBe('');
    expect(verdicts(await place([[10_000, 0]]))).toBe('warn');
    expect(verdicts(await place([[30_000, 0]]))).toBe('block');

    const [result] = (await audit('column-spacing')).results;
    expect(cells(result)).toEqual([['Roof: from (0, 0) to (20, 0) is 20 m, which is over 9 m.', 'block']]);
    await lintel.read('select_elements', { elements: { result: result.id, row: 0 } });
    expect((await lintel.host.call('host.status', {})).selected).toBe(2);
  });
});

describe('a range', () => {
  test('has two thresholds, and an edit by hand counts at once', async () => {
    rule({ ...sills, warn: { under: '0.9 m' }, block: { under: '500 mm' }, advice: 'Raise it.' });
    expect([verdicts(await sill(900)), verdicts(await sill(500))]).toEqual(['', 'warn']);
    const lines = (await sill(499)).checks?.[0].message.split('\n');
    expect(lines?.[0]).toMatch(/: Sill Height is 499 mm, which is under 500 mm\.$/);
    expect(lines?.slice(3)).toEqual([expect.stringMatching(/^And \d+ more/), 'Raise it.']);
    rule({ ...sills, block: { under: '400 mm' } });
    expect(verdicts(await sill(499))).toBe('');
  });

  test('lets an old breach be, warns when it is eased, and blocks when it is made worse', async () => {
    await lintel.apply(await sill(200));
    rule({ ...sills, block: { under: '500 mm', over: '2 m' } });
    expect(verdicts(await set(windows, 'ALL_MODEL_INSTANCE_COMMENTS', 'Seen'))).toBe('');
    expect([verdicts(await sill(300)), verdicts(await sill(100)), verdicts(await sill(2010))]).toEqual([
      'warn',
      'block',
      'block',
    ]);
  });

  test('follows a type’s value to its instances, and keeps to its filter', async () => {
    const narrowed = { check: 'range', category: 'Doors', parameter: 'Width', block: { under: '750 mm' } };
    const narrow = () =>
      set(
        { filter: { and: [{ category: 'OST_Doors' }, { field: 'Width', is: '=', value: mm(900) }] } },
        'Width',
        mm(720),
      );
    rule(narrowed);
    expect(verdicts(await narrow())).toBe('block');
    rule({ ...narrowed, where: { field: '@family', is: 'contains', value: 'Exit' } });
    expect(verdicts(await narrow())).toBe('');
  });
});

describe('a pattern', () => {
  const names = { check: 'pattern', category: 'OST_Levels', parameter: '@name', verdict: 'block' };
  const level = (name) => lintel.rehearse('create_levels', { name, elevation: 20_000 });

  test.each([{ like: 'L##|B#' }, { regex: 'L\\d\\d|B\\d' }])('%o must fit the whole name', async (form) => {
    rule({ ...names, ...form });
    const found = [];
    for (const name of ['L04', 'B1', 'L04 copy', 'l04']) found.push(verdicts(await level(name)));
    expect(found).toEqual(['', '', 'block', 'block']);
  });

  test('may require a value', async () => {
    rule({ ...names, category: 'OST_StructuralColumns', parameter: 'ALL_MODEL_MARK', like: 'C*', required: true });
    expect((await place([[0, 0]])).checks?.[0].message).toBe('300 x 300mm: Mark has no value.');
  });

  test.each([
    [{ ...names, regex: '(\\w+\\s?)*x{2}' }, 'too long'],
    [{ ...names, regex: '(' }, 'not a regular expression'],
    [{ ...names, like: 'L#', example: 'M1' }, 'does not fit'],
    [{ ...names, parameter: 'Colour', like: '*' }, 'no parameter "Colour"'],
    [{ ...names, catgory: 'OST_Levels', like: '*' }, 'Did you mean'],
    [{ ...names, format: 2, like: '*' }, 'Update Lintel'],
    [{ check: 'range', category: 'OST_Levels', parameter: 'LEVEL_ELEV', block: { over: 9 } }, 'length'],
    [{ ...sills, block: { over: '1 m', under: '2 m' } }, 'no value can meet'],
    [{ ...sills, block: { over: '8,500 m' } }, 'no thousands separator'],
    ['{ "check": "pattern", "regex": "\\d" }', 'twice'],
    ['{ “check”：“range” }', 'plain quotation marks'],
  ])('%j is shown as failed', async (check, cause) => {
    rule(check);
    const { checks, ticket } = await level(`${'a'.repeat(60)}!`);
    expect(checks).toMatchObject([{ skill: 'mine', verdict: 'failed', message: expect.stringContaining(cause) }]);
    expect(ticket).not.toBeNull();
  });
});

test('an apply runs the checks again, and refuses what a newer rule finds', async () => {
  const rehearsal = await sill(100);
  rule({ ...sills, block: { under: '500 mm' } });
  expect((await problemOf(lintel.apply(rehearsal))).code).toBe('blocked');
  rule({ ...sills, warn: { under: '500 mm' } });
  expect((await problemOf(lintel.apply(rehearsal))).code).toBe('stale');
  expect((await lintel.host.call('host.status', {})).document?.revision).toBe(opened);
  expect((await lintel.apply(await sill(100))).revision).not.toBe(opened);
});

test('a ribbon click stops for a block, a warning and a failed check, and says why', async () => {
  const script =
    'foreach (var each in elements) each.get_Parameter(BuiltInParameter.INSTANCE_SILL_HEIGHT_PARAM).Set(1.0);';
  const declared = { elements: { type: 'elements', default: all('OST_Windows') } };
  const saved = await lintel.host.call('tools.save', {
    text: toolText('lower', script, declared, { effect: 'write' }),
  });
  const { id } = await lintel.host.call('ribbon.pin', { tool: saved.name, hash: saved.hash });
  const click = (language?) => lintel.host.call('ribbon.click', { id, key: randomUUID(), language });

  rule({ ...sills, block: { under: '500 mm' } });
  expect(await click('zh')).toMatchObject({
    outcome: 'failed',
    problem: { code: 'blocked' },
    message: expect.stringContaining('为 304.8 mm，小于 500 mm'),
  });
  rule({ ...sills, warn: { under: '500 mm' } });
  expect(await click()).toMatchObject({
    outcome: 'needs-approval',
    message: expect.stringMatching(/^My rule: .* under 500 mm/),
  });
  rule('{');
  expect(await click()).toMatchObject({
    outcome: 'needs-approval',
    message: expect.stringContaining('cannot be read'),
  });
  expect((await lintel.host.call('host.status', {})).document?.revision).toBe(opened);
  rule({ ...sills, warn: { under: '300 mm' } });
  expect((await click()).outcome).toBe('applied');
});
