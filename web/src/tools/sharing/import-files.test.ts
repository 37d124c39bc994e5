import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { compileToolFolder } from '../compile-folder.ts';
import { adapted } from './adapt.ts';
import { pack } from './archive.ts';
import { importFiles } from './import-files.ts';

const YAML = 'format: 1\ntitle: { en: Seven, zh: 七 }\ndescription: Says seven.\neffect: read\n';
const SCRIPT = 'var seven = 7;\nreturn seven;\n';

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const file = (name, content) => new File([bytesOf(content)], name);
const zip = (entries) =>
  file('tools.zip', zipSync(Object.fromEntries(Object.entries(entries).map(([path, one]) => [path, bytesOf(one)]))));
const folder = (path, as = (text): unknown => text) => ({
  [`${path}tool.yaml`]: as(YAML),
  [`${path}script.cs`]: as(SCRIPT),
});
const outcomes = async (...files: File[]) =>
  (await importFiles(files)).map((found) => [found.source.path, 'cause' in found ? found.cause : found.stamp]);

const [plain] = await importFiles([file('seven.zip', pack({ seven: folder('') }))]);

test.each([
  ['with CRLF and a BOM', 'seven', folder('seven/', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', 'seven', folder('seven/', (text) => new Uint8Array(Buffer.from(`\uFEFF${text}`, 'utf16le')))],
  ['in capitals, by Notepad', 'Say Seven', { 'Say Seven/Tool.YML': YAML, 'Say Seven/SCRIPT.CS.txt': SCRIPT }],
  ['with no folder', '.', folder('')],
  ['with backslashes', 'team/seven', folder('team\\seven\\')],
  [
    'with an outer folder, by macOS',
    '工具/set/七',
    {
      ...folder('工具/set/七/'),
      '工具/.DS_Store': '\0',
      '__MACOSX/工具/set/七/._tool.yaml': '\0\x05',
      '工具/set/七/._script.cs': '\0\x05',
    },
  ],
  ['with edits that were set aside', 'seven', { ...folder('seven/'), 'seven/edits-1/script.cs': 'return 8;' }],
])('a folder that is zipped %s is the same tool', async (_, path, entries) => {
  expect(await outcomes(zip(entries))).toEqual([[path, plain.stamp]]);
});

test('a folder’s files can be chosen with no zip', async () => {
  expect(await outcomes(file('script.cs', SCRIPT), file('tool.yaml', YAML))).toEqual([['.', plain.stamp]]);
});

test('each broken folder has its cause, and hides no other', async () => {
  const entries = {
    'script.cs': SCRIPT,
    ...folder('../up/'),
    ...folder('C:/drive/'),
    ...folder('typo/', (text) => text.replace('effect', 'efect')),
    ...folder('ansi/', (text) => new Uint8Array(Buffer.from(text.replace('Says', 'Zählt'), 'latin1'))),
    ...folder('two/'),
    'two/Tool.yml': YAML,
    ...folder('long/', (text) => text.padEnd(300_000)),
    ...folder('blank/', () => ''),
    ...folder('good/'),
  };
  expect(Object.fromEntries(await outcomes(zip(entries)))).toEqual({
    '.': { is: 'said', text: 'It has no tool.yaml.' },
    '../up': { is: 'outside' },
    'C:/drive': { is: 'outside' },
    typo: { is: 'said', text: expect.stringMatching(/^tool\.yaml:4: efect: There is no such key/m) },
    ansi: { is: 'encoding', file: 'tool.yaml' },
    two: { is: 'twice', file: 'tool.yaml' },
    long: { is: 'long' },
    blank: { is: 'blank', file: 'tool.yaml' },
    good: plain.stamp,
  });
});

test.each([
  ['damaged', () => file('cut.zip', pack({ seven: folder('') }).slice(0, 60))],
  ['empty', () => file('cut.zip', '')],
  ['empty', () => file('theirs.yaml', '\uFEFF\r\n')],
  ['noTool', () => zip({ 'notes.yaml': 'a: 1' })],
  ['noTool', () => file('notes.yaml', 'a: 1')],
  ['large', () => file('big.zip', new Uint8Array(10_000_001))],
  ['large', () => zip({ 'a/script.cs': new Uint8Array(20_000_001) })],
  [
    'large',
    () => zip(Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [`${at}`, [strToU8(''), { level: 0 }]]))),
  ],
])('a file is refused as %s', async (is, make) => {
  expect(await outcomes(make())).toEqual([['.', { is }]]);
});

test('another program’s tool comes with its remarks', async () => {
  const peer = 'name: count_walls\ndescription: Counts walls\ncode_template: return 1;\n';
  const found = await importFiles([file('count_walls.yaml.txt', peer), zip({ 'theirs/count_walls.yaml': peer })]);
  expect(found.map(({ tool, remarks }) => [tool.title.en, Array.isArray(remarks)])).toEqual([
    ['Count walls', true],
    ['Count walls', true],
  ]);
});

test('whichever bytes of a zip are spoilt, something is said of it', async () => {
  const whole = pack({ seven: folder('') });
  const spoiling = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(spoiling, async (changes) => {
      const bytes = whole.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      expect((await importFiles([file('seven.zip', bytes)])).length).toBeGreaterThan(0);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test.each([`\uFEFF${YAML}`, 'format: 1\ntitle: &same Seven\ndescription: *same\neffect: read\n'])(
  'another title stays text, and changes nothing else: %#',
  (yaml) => {
    const before = { set: 'my_tools', name: 'my_seven', yaml, script: SCRIPT };
    const title = 'no: #1 "七"';
    const after = adapted(before, { name: 'my_seven', title, calls: new Map() });
    expect(JSON.parse(compileToolFolder(after))).toEqual({
      ...JSON.parse(compileToolFolder(before)),
      title: { en: title },
    });
  },
);

test('a call follows its tool’s new name, unless it is a call of a part', () => {
  const caller = { set: 'my_tools', name: 'my_caller', yaml: YAML, script: 'return context.Call("my_seven");' };
  const names = { name: 'my_caller', calls: new Map([['my_seven', 'my_seven_2']]) };
  const parts = [{ set: 'parts', name: 'my_seven', yaml: YAML, script: SCRIPT }];
  expect(adapted(caller, names).script).toBe('return context.Call("my_seven_2");');
  expect(adapted({ ...caller, parts }, names).script).toBe(caller.script);
});
