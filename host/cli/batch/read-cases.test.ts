import { resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_CASES, readCases } from './read-cases.ts';

const folder = resolve('team');
const read = (content: string | Uint8Array) => readCases(Buffer.from(content), 'cases.jsonl', folder);
const line = (fields: object) =>
  JSON.stringify({ id: 'a', kind: 'request', model: 'm.ifc', say: '数一下柱', ...fields });

test('a request has its model beside the case file, and its messages in order', () => {
  const text = '{"id":7,"kind":"request","model":"ifc\\\\m.ifc","say":"a level","then":["at 9 m"],"expect":{"x":1}}';
  expect(read(text)).toEqual([
    { id: 7, kind: 'request', request: { model: resolve(folder, 'ifc/m.ifc'), messages: ['a level', 'at 9 m'] } },
  ]);
});

test('a clause case has each file once, and a superseded one must be among them', () => {
  const clause = (superseded: string[]) =>
    read(line({ kind: 'clause', files: ['b.md', './a.pdf', 'b.md'], superseded }));
  expect(clause(['a.pdf'])[0]?.clause?.files).toEqual([
    { name: './a.pdf', path: resolve(folder, 'a.pdf'), isSuperseded: true },
    { name: 'b.md', path: resolve(folder, 'b.md'), isSuperseded: false },
  ]);
  expect(() => clause(['c.pdf'])).toThrow('not among "files"');
});

test('another kind is kept, whatever its fields', () => {
  expect(read('{"id":"d","kind":"survey","file":"a.las"}')).toEqual([{ id: 'd', kind: 'survey' }]);
});

test.each([
  ['a byte order mark', `\uFEFF${line({})}\n${line({ id: 'b' })}\n`],
  ['two files with such marks, joined', `\uFEFF${line({})}\n\uFEFF${line({ id: 'b' })}\n`],
  ['Windows line ends', `${line({})}\r\n${line({ id: 'b' })}\r\n`],
  ['a kind in capitals, with spaces', `${line({ kind: ' Request ' })}\n${line({ id: 'b' })}`],
  ['old Mac line ends', `${line({})}\r${line({ id: 'b' })}`],
  ['blank and indented lines', `\n  ${line({})} \n\t\n${line({ id: 'b' })}\n\n`],
])('%s: the same cases as a clean file', (_, text) => {
  expect(read(text)).toEqual(read(`${line({})}\n${line({ id: 'b' })}`));
});

test.each([
  ['{"id":"b",', /line 3: .*JSON/],
  ['[1]', 'line 3: a case must be a JSON object'],
  [line({ id: undefined }), 'line 3: "id" is missing'],
  [line({}), 'line 3: the id "a" is already on line 1'],
  [line({ id: 'b', say: undefined, model: 3 }), 'line 3: "model" must be text in double quotes; "say" is missing'],
  [line({ id: 'b', say: ' ' }), 'line 3: "say" is empty'],
  ['{"id":"b","kind":"request","model":"m","say":"x","then":"y"}', 'line 3: "then" must be a list of texts'],
  ['{"id":"b","kind":"request","model":"m","say":"x","then":["y",2]}', 'line 3: "then[1]" must be text'],
])('%s is refused by its line', (bad, message) => {
  expect(() => read(`${line({})}\n\n${bad}`)).toThrow(message);
});

test('every faulty line is named at once', () => {
  expect(() => read(`x\n${line({})}\ny`)).toThrow(/line 1: .*\n {2}line 3: /);
});

test('another encoding is refused, not misread', () => {
  expect(() => read(Buffer.from(`\uFEFF${line({})}`, 'utf16le'))).toThrow('cases.jsonl is not UTF-8');
  expect(() => read(Buffer.from(line({ say: 'Küche' }), 'latin1'))).toThrow('cases.jsonl is not UTF-8');
});

test('no cases, and too many, are refused', () => {
  expect(() => read('\n')).toThrow('has no cases');
  const many = Array.from({ length: MAX_CASES + 1 }, (_, id) => `{"id":${id},"kind":"k"}`);
  expect(() => read(many.join('\n'))).toThrow(`more than ${MAX_CASES} cases`);
});

test('what was typed arrives unchanged', () => {
  const says = fc.array(
    fc.string({ unit: 'binary' }).filter((say) => say.trim() !== ''),
    { minLength: 1 },
  );
  const survives = fc.property(says, (typed) => {
    const cases = read(typed.map((say, id) => line({ id, say })).join('\n'));
    expect(cases.flatMap(({ request }) => request?.messages)).toEqual(typed);
  });
  fc.assert(survives, { seed: 1 });
});

test('any other bytes get a message that names the file', () => {
  const junk = fc.oneof(fc.uint8Array(), fc.json(), fc.string());
  fc.assert(
    fc.property(junk, (content) => void expect(() => read(content)).toThrow(/^cases\.jsonl /)),
    { seed: 1 },
  );
});
