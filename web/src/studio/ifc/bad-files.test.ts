import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { ProblemError } from '../../bridge/problem.ts';
import { cabin, IfcText, read } from './ifc.fixture.ts';
import { MAX_IFC_BYTES } from './refusal.ts';

vi.setConfig({ testTimeout: 120_000 });

const good = String(cabin().ifc);
const lines = good.split('\n');

test.each([
  ['empty', '', 'is empty'],
  ['blank', ' \r\n', 'is empty'],
  ['a letter', 'Dear Sir', 'is not an IFC file'],
  ['zipped', zipSync({ 'a.ifc': Buffer.from(good) }), 'is a zip archive'],
  ['XML', '<?xml version="1.0"?><ifcXML/>', 'is XML'],
  ['a Revit model', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'is a Revit or Office file'],
  ['UTF-16', Buffer.from(`\ufeff${good}`, 'utf16le'), 'was saved as UTF-16'],
  ['truncated', good.slice(0, good.length / 2), 'is cut short'],
  ['too large', new Uint8Array(MAX_IFC_BYTES + 1), 'is 301 MB, and Studio opens files of up to 300 MB'],
  [
    'a STEP part',
    good.replace("'IFC4'", "'AUTOMOTIVE_DESIGN'"),
    'is AUTOMOTIVE_DESIGN, and Studio reads IFC2x3 and IFC4',
  ],
  ['without a schema', good.replace(/FILE_SCHEMA.*/, ''), 'does not say which version'],
  ['missing its middle', lines.toSpliced(30, 40).join('\n'), 'is damaged: it refers to records that it does not hold'],
  ['doubled', good + good, 'is damaged: it gives one number to several records'],
  ['cut within a line', lines.with(19, lines[19].slice(0, -3)).join('\n'), 'is damaged near line 20'],
  ['without a semicolon', lines.with(19, lines[19].slice(0, -1)).join('\n'), 'is damaged near line 20'],
  [
    'nested without end',
    good.replace('DATA;', `DATA;#999=IFCWALL${'('.repeat(1e5)}`),
    'is damaged near line 7: lists are nested',
  ],
  ['without units', good.replace('.LENGTHUNIT.', '.TIMEUNIT.'), 'does not state the unit'],
  ['without a building', new IfcText(), 'holds no storeys'],
])('a file that is %s is refused with the cause', async (_, content, cause) => {
  await expect(read(content)).rejects.toMatchObject({
    problem: {
      code: 'bad-ifc',
      message: expect.stringContaining(`Cabin.ifc ${cause}`),
      next: expect.stringMatching(/\w/),
    },
  });
});

test.each([
  ['a byte order mark', `\ufeff${good}`],
  ['Windows line ends', good.replaceAll('\n', '\r\n')],
  ['lines wrapped anywhere', good.replaceAll('\n', '').replace(/.{37}/g, '$&\n')],
  ['comments', `/* it's (ours) */\n${good.replaceAll(';\n#', "; /* #0 isn't; */\n#")}`],
  ['spaces', good.replaceAll('=', ' = ').replaceAll(',#', ', #')],
  ['records out of order', lines.toSpliced(7, 30, ...lines.slice(7, 37).reverse()).join('\n')],
])('a file with %s reads as a clean one', async (_, content) => {
  expect((await read(content)).building).toEqual((await read(good)).building);
});

test.each([
  ['text in a local code page', Buffer.from(good.replace('Study', 'Büro'), 'latin1'), /Some text, first on line \d+/],
  ['a bare backslash', good.replace('Study', 'In\\Out'), /Some text/],
  ['one stray reference', good.replace('DATA;', "DATA;#999=IFCRELAGGREGATES('a',$,$,$,#998,(#1));"), /the first #998/],
])('%s is reported, and the rest is read', async (_, content, note) => {
  const { notes, building } = await read(content);
  expect(notes).toContainEqual(expect.stringMatching(note));
  expect(building.elements).toHaveLength(5);
});

test('a file with references changed at random is read or refused, and never hangs', async () => {
  const references = [...good.matchAll(/(?<=[(,])#\d+/g)];
  const change = fc.tuple(fc.constantFrom(...references), fc.constantFrom(...references));
  await fc.assert(
    fc.asyncProperty(change, async ([from, to]) => {
      const text = good.slice(0, from.index) + to[0] + good.slice(from.index + from[0].length);
      const outcome = await read(text).catch((error) => error);
      expect(outcome instanceof ProblemError || outcome.building !== undefined, String(outcome)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
