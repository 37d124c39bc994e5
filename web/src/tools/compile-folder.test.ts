import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { ToolFile } from '../bridge/tool.ts';
import { MM_PER } from '../words/measure.ts';
import { compileToolFolder } from './compile-folder.ts';
import { ToolFolderError } from './folder-error.ts';

const HEAD = `format: 1
title: { en: Raise, zh: 抬高 }
description: Raises walls.
effect: write
`;
const YAML = `${HEAD}examples: [raise these]
parameters:
  walls: { type: elements, category: OST_Walls, title: Walls }
  by: { type: length, min: 1 mm, usual: [4 in, 1.1 m], default: 2 ft }
`;
const SCRIPT = 'var n = 1;\nreturn n;\n';
const SEEDED = { seed: 7, numRuns: 300 };

const compile = (yaml: string, script = SCRIPT) => compileToolFolder({ set: 'modify', name: 'raise', yaml, script });
const withParameter = (written: string) => `${HEAD}parameters:\n  ${written}\n`;

test('a folder becomes a tool file, with bounds in mm', () => {
  expect(JSON.parse(compile(YAML))).toEqual({
    format: 1,
    name: 'raise',
    set: 'modify',
    title: { en: 'Raise', zh: '抬高' },
    description: { en: 'Raises walls.' },
    effect: 'write',
    transaction: 'host',
    examples: ['raise these'],
    actions: [],
    creates: [],
    parameters: [
      { name: 'walls', type: 'elements', title: { en: 'Walls' }, categories: ['OST_Walls'] },
      { name: 'by', type: 'length', title: { en: 'by' }, default: 609.6, min: 1, usual: [101.6, 1100] },
    ],
    oneOf: [],
    script: SCRIPT,
  });
});

describe('the text, and so the hash, is the same', () => {
  test.each([
    ['from Notepad', `\uFEFF${YAML.replaceAll('\n', '\r\n')}`],
    ['with comments and markers', `# A tool\n---\n${YAML.replace('write', 'write   # it edits')}\n\n...\n`],
    ['with old Mac line ends', YAML.replaceAll('\n', '\r')],
    ['in block style', stringify(parse(YAML), { indent: 4 })],
    ['as JSON', JSON.stringify(parse(YAML))],
    [
      'with keys in another order',
      YAML.replace('en: Raise, zh: 抬高', 'zh: 抬高, en: Raise').replace(/(.*\n)(.*\n)/, '$2$1'),
    ],
    ['with a list of one', YAML.replace('OST_Walls', '[OST_Walls]').replace('[raise these]', 'raise these')],
    ['with empty keys', `${YAML}actions:\noneOf:\n`],
    ['with folded text', YAML.replace('Raises walls.', '>\n  Raises\n  walls.')],
    ['with units typed otherwise', YAML.replace('1 mm', '0.1cm').replace('1.1 m', '1100\u00a0mm')],
    ['with a merged anchor', YAML.replace('{ type: length,', '{ <<: &length { type: length },')],
  ])('%s', (_, yaml) => expect(compile(yaml)).toBe(compile(YAML)));

  test('for a script from Windows', () => {
    expect(compile(YAML, '\uFEFFvar n = 1;\r\nreturn n;\r\n\r\n')).toBe(compile(YAML));
  });
});

describe('a fault names its file, line, key and cause', () => {
  test.each([
    ['', 'modify/raise/tool.yaml: It is empty.'],
    [YAML.replace('format: 1', 'format: 2'), 'tool.yaml:1: format: It must be 1'],
    [YAML.replace('effect: write\n', ''), 'effect: It needs a value.'],
    [YAML.replace('effect', 'efect'), 'tool.yaml:4: efect: There is no such key.'],
    [`${YAML}effect: read\n`, 'tool.yaml:9: Map keys must be unique'],
    [YAML.replace('  walls', '\twalls'), 'tool.yaml:7: Tabs are not allowed'],
    [YAML.replace('en: Raise', 'en: Raise, or lift'), 'tool.yaml:2: title.or lift: It is not a language'],
    [YAML.replace('en: Raise, ', ''), 'title: It needs English text'],
    [YAML.replace('effect: ', 'effect:\u00a0'), 'The line has a no-break'],
    [YAML.replace('effect: ', 'effect：'), 'The line has a full-width colon'],
    [YAML.replace('raise these', '300'), 'examples.0: It must be text.'],
    [YAML.replace('1 mm', '1'), 'tool.yaml:8: parameters.by.min: 1 is not a length with its unit.'],
    [YAML.replace('1 mm', '"1,200 mm"'), '"1,200 mm" is not a length'],
    [YAML.replace('1 mm', '1 deg'), '"1 deg" is not a length'],
    [YAML.replace('1 mm', '1 m'), 'parameters.by.default: It is outside min and max.'],
    [YAML.replace('OST_Walls', 'Walls'), '"Walls" is not a BuiltInCategory name'],
    [YAML.replace('type: length', 'type: distance'), 'parameters.by.type: It needs a type, one of elements, host'],
    [`${YAML}oneOf: [[walls, by]]`, 'oneOf.0.0: "walls" is not an optional parameter.'],
    [`${YAML}actions: &a [*a]`, 'An alias'],
    [withParameter('document: { type: text }'), 'parameters.document: Every script already has'],
    [withParameter('Wall Type: { type: type }'), 'parameters.Wall Type: Use up to 40 letters'],
    [withParameter('level: { type: level, default: { id: "7" } }'), 'parameters.level.default: It must be a name.'],
    [withParameter('a: { type: elements, default: { ids: ["7"] } }'), 'parameters.a.default: It must be { selection'],
    [withParameter('a: { type: value, of: b }'), 'parameters.a.of: It must name an earlier parameter of type field.'],
    [withParameter('a: { type: choice, options: { x: X }, default: y }'), 'It is none of the options: x.'],
    [withParameter('a: { type: text, optional: yes }'), 'parameters.a.optional: It must be true or false.'],
    [`${HEAD}examples: ${'['.repeat(40_000)}`, 'modify/raise/tool.yaml'],
    [' '.repeat(100_001), 'It is longer than 100000 characters.'],
  ])('%#', (yaml, message) => expect(() => compile(yaml)).toThrow(message));

  test('in the script or the name', () => {
    expect(() => compile(YAML, ' \n')).toThrow('modify/raise/script.cs: It is empty.');
    expect(() => compileToolFolder({ set: 'a', name: 'My Tool', yaml: YAML, script: SCRIPT })).toThrow('"My Tool"');
  });
});

describe('properties', () => {
  test('any text stays as it was written', () => {
    const texts = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text === text.trim());
    const holds = (text: string) => {
      const tool = JSON.parse(compile(stringify({ ...parse(HEAD), title: text, examples: [text] }), text));
      expect([tool.title.en, tool.examples[0], tool.script]).toEqual([text, text, `${text}\n`]);
    };
    fc.assert(fc.property(texts, holds), SEEDED);
  });

  test('a length in any unit comes out in mm', () => {
    const holds = (hundredths: number, [unit, mm]: [string, number]) => {
      const tool = JSON.parse(compile(withParameter(`a: { type: length, max: ${hundredths / 100} ${unit} }`)));
      expect(tool.parameters[0].max).toBeCloseTo((hundredths / 100) * mm, 3);
    };
    fc.assert(
      fc.property(fc.integer({ min: -1e7, max: 1e7 }), fc.constantFrom(...Object.entries(MM_PER)), holds),
      SEEDED,
    );
  });

  test('a damaged file gives a valid tool or an error that names it', () => {
    const inserts = fc.oneof(
      fc.string({ maxLength: 4 }),
      fc.json({ maxDepth: 2 }),
      fc.constantFrom('\n', '*a', '!x ', ': '),
    );
    const holds = (at: number, cut: number, insert: string) => {
      try {
        ToolFile.parse(JSON.parse(compile(YAML.slice(0, at) + insert + YAML.slice(at + cut))));
      } catch (error) {
        expect(error).toBeInstanceOf(ToolFolderError);
        expect(error.message).toMatch(/^modify\/raise\/tool\.yaml/);
      }
    };
    fc.assert(fc.property(fc.nat(YAML.length), fc.nat(20), inserts, holds), { ...SEEDED, numRuns: 1000 });
  });
});
