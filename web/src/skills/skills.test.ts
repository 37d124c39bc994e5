import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkDraftOf, limitOf, NEW_CHECK, writeCheck } from './check-draft.ts';
import { draftOf, NEW_SKILL, nameFor, textOf } from './draft.ts';
import { match } from './match.ts';
import { readSkill } from './read-skill.ts';
import { fileOf, OFFICE, REQUESTS } from './skills.fixture.ts';
import { subjectOf } from './subject.ts';

const SEEDED = { seed: 6, numRuns: 200 };
const folder = new URL('../../../skills/', import.meta.url);
const SHIPPED = readdirSync(folder).map((name) => [name, readFileSync(new URL(`${name}/SKILL.md`, folder), 'utf8')]);
const read = (text, name = 'a-skill', path?) => readSkill(fileOf(name, text, path));
const named = (texts, occasion, similarities = new Map()) =>
  match(
    texts.map(([name, text]) => subjectOf(read(text, name))),
    { tools: [], categories: [], ...occasion },
    similarities,
  ).map(({ name }) => name);

describe('reading', () => {
  test.each([
    ['', { title: 'a-skill', kind: 'rule', body: '' }],
    ['#门窗编号', { title: '门窗编号', description: '' }],
    ['Doors open **outwards**.\n\nAlways.', { title: 'a-skill', description: 'Doors open outwards.' }],
    ['---\nTitle: Doors\nKind: Workflow\n---\nText', { title: 'Doors', kind: 'workflow', body: 'Text' }],
    ['---\ndescription: Doors: at least 900\n---', { description: 'Doors: at least 900', body: '' }],
    ['---\n标题：门\n类型：流程\n---', { title: '门', kind: 'workflow' }],
    ['---\ndescription: >\n  One\n  two\nmetadata:\n  kind: pattern\n---', { description: 'One two', kind: 'pattern' }],
    ['STAIRS\n======\nTreads are deep.', { title: 'STAIRS', description: 'Treads are deep.' }],
    ['楼梯做法\n\n踏步要深。', { title: '楼梯做法', description: '踏步要深。' }],
    ['---\n---\n# Empty', { title: 'Empty' }],
    ['# Tags\n```csharp\n#if X\n```', { title: 'Tags', kind: 'pattern' }],
    ['# Naming pattern', { kind: 'rule' }],
    ['# 出图\n## 步骤\n1. 打印', { kind: 'workflow' }],
  ])('%j', (text, expected) => expect(read(text)).toMatchObject(expected));

  test('a folder of workflows gives the kind', () => {
    expect(read('# Stairs', 'stairs', 'C:\\Team\\workflows\\stairs.md').kind).toBe('workflow');
  });

  test.each([
    'Does not apply to: curtain walls, parapets.',
    'This rule doesn’t apply to curtain walls or parapets. Ask first.',
    '**Not applicable to** curtain walls and parapets (see the facade guide)',
    'Applies to all walls, except curtain walls and parapets.',
    'It applies to walls, but does not apply to curtain\nwalls or parapets.',
    '## Does not apply to\n\n- curtain walls\n- parapets: these follow the roof\n\n## Why\n\n- cost',
    'It does not apply to the following:\n1. curtain walls\n2. parapets\n\nCost is the reason.',
    'Curtain walls and parapets are exempt.',
    'Curtain walls and parapets are out of scope.',
    'This rule does not cover curtain walls or parapets.',
    'curtain walls和parapets不在此列。',
    '---\ndoes-not-apply-to: curtain walls, parapets\n---',
    '---\nnot_for:\n  - curtain walls\n  - parapets\n---',
    '---\ndescription: Walls: one storey. Not for curtain walls or parapets.\n---',
    '不适用于：curtain walls、parapets。',
    '本规则不适用于curtain walls和parapets等。',
    '### 不适用范围\ncurtain walls，parapets',
    '墙高不超过一层，curtain walls及parapets除外。',
  ])('the exceptions in %j', (text) => {
    expect(read(text).scope.exceptions.map((phrase) => phrase.toLowerCase())).toEqual(['curtain walls', 'parapets']);
  });

  const fragment = fc.constantFrom(
    '---\n',
    '\n',
    '# ',
    '```',
    'a: ',
    '- ',
    '*x ',
    '&x ',
    '[',
    '不适用于',
    'except ',
    '门',
    '"',
    '  ',
  );
  const anyText = fc
    .array(fc.oneof(fragment, fc.string({ unit: 'grapheme', maxLength: 4 })))
    .map((parts) => parts.join(''));

  test('front matter reads the same however it is typed', () => {
    const typed = fc.record({
      before: fc.constantFrom('', '\n\n', ' \n'),
      key: fc.mixedCase(fc.constantFrom('does-not-apply-to', 'does_not_apply_to', 'does not apply to', '不适用于')),
      colon: fc.constantFrom(': ', ':', '：', ' : '),
      list: fc.constantFrom('ramps, 坡道', 'ramps，坡道。', '[ramps, 坡道]', '"ramps、坡道"', '\n  - ramps\n  - 坡道'),
      end: fc.constantFrom('---', '--- ', '...'),
    });
    fc.assert(
      fc.property(typed, ({ before, key, colon, list, end }) => {
        const skill = read(`${before}---\ntitle${colon}Stairs\n${key}${colon}${list}\n${end}\nText`);
        expect([skill.title, skill.scope.exceptions, skill.body]).toEqual(['Stairs', ['ramps', '坡道'], 'Text']);
      }),
      SEEDED,
    );
  });

  test('any text is a skill with a title, and can be matched', () => {
    fc.assert(
      fc.property(anyText, anyText, (text, request) => {
        expect(read(text).title).not.toBe('');
        expect(named([['a', text]], { text: request }).length).toBeLessThan(2);
      }),
      SEEDED,
    );
  });
});

describe('matching', () => {
  const shelf = [...SHIPPED, ...Object.entries(OFFICE)];

  test('the shipped skills are of all three kinds, and each is short enough for a prompt', () => {
    const skills = SHIPPED.map(([name, text]) => read(text, name));
    expect(new Set(skills.map(({ kind }) => kind)).size).toBe(3);
    expect(
      skills.filter(
        ({ body, zh, scope }) => body.length > (scope.isPromptOnly ? 2500 : 1000) || !zh.title || !zh.description,
      ),
    ).toEqual([]);
  });

  test('a skill that is only a prompt is named for no request, though its own words are typed', () => {
    const prompts = SHIPPED.map(([name, text]) => read(text, name)).filter(({ scope }) => scope.isPromptOnly);
    expect(prompts).toHaveLength(6);
    for (const { name, title, description } of prompts)
      expect(named(shelf, { text: `${title}. ${description}` })).not.toContain(name);
  });

  test.each(REQUESTS.filter(({ occasion }) => occasion.tools.length > 0))(
    '$occasion.text',
    ({ occasion, named: wanted }) => {
      expect(named(shelf, occasion).sort()).toEqual(wanted.toSorted());
    },
  );

  const office = Object.entries({
    hangers: '# Pipe hangers\n\nHang pipes every 2 m.\n\nDoes not apply to rainwater pipes.',
    'duct-sleeves': '# 风管套管\n\n穿墙处设套管。',
    coordinates: 'SHARED COORDINATES\n\nNever move the grids, levels, walls or columns to suit a survey.',
    legends: '# Legend names\n\nIn capitals.',
    'window-marks': '# Window marks\n\nW01, W02.\n\nDoes not apply to basement windows.',
    issue: '# Issue\n\nKeywords: sheet',
  });
  test.each([
    ['给这些管道加支吊架', 'hangers'],
    ['add sleeves to the ducts', 'duct-sleeves'],
    ['给排风管加套管', 'duct-sleeves'],
    ['draw a pipe from here to the tank', 'hangers'],
    ['add insulation to the pipes', ''],
    ['move the pipes up 100', ''],
    ['给雨水管加支吊架', ''],
    ['add hangers to all pipes except the rainwater ones', 'hangers'],
    ['给管道加支吊架，雨水管除外', 'hangers'],
    ['检查项目坐标', 'coordinates'],
    ['draw a wall on grid B', ''],
    ['rename the legends', 'legends'],
    ['delete this legend', ''],
    ['rename room 4', ''],
    ['number the windows', 'window-marks'],
    ['number the basement windows', ''],
    ['swap the windows for casements', ''],
    ['print the drawings', 'issue'],
  ])('by its words alone: %s', (text, wanted) => expect(named(office, { text }).join(' ')).toBe(wanted));

  test('meaning finds what no word does, and never a skill of another category', () => {
    const alike = new Map([
      ['handover', 0.7],
      ['door-width', 0.9],
    ]);
    expect(named(shelf, { text: 'get it ready to go out' }, alike)).toContain('handover');
    expect(named(shelf, { text: 'widen these', categories: ['OST_Windows'] }, alike)).not.toContain('door-width');
  });

  test('an exception also reads the names of types, and spares only when nothing else is left', () => {
    const door = { text: 'put one here', tools: ['place_doors'], categories: ['OST_Doors'] };
    expect(named(shelf, { ...door, types: ['Cupboard 600'] })).toEqual(['door-width']);
    const openings = [['all', '---\nalways: true\nexcept: windows\n---']];
    expect(named(openings, { ...door, categories: ['OST_Windows'] })).toEqual([]);
    expect(named(openings, { ...door, categories: ['OST_Windows', 'OST_Doors'] })).toEqual(['all']);
  });
});

describe('editing', () => {
  test.each([
    ['8', 'length', 'm', '8 m'],
    ['８．５米', 'length', 'mm', '8.5 m'],
    ['900', 'length', 'mm', '900 mm'],
    ['2\'-6"', 'length', 'mm', '2.5 ft'],
    ['12', 'area', 'mm', '12 m2'],
    ['12 m2', 'length', 'mm', undefined],
    ['3 m', 'integer', 'mm', undefined],
    ['3', 'integer', 'mm', 3],
    ['3 m', undefined, 'mm', '3 m'],
    ['wide', 'length', 'mm', undefined],
  ])('the limit %s of a %s', (typed, kind, unit, limit) => expect(limitOf(typed, kind, unit)).toBe(limit));

  test('a check comes back from the form as it was, with what the form has no field for', () => {
    const json = {
      format: 1,
      check: 'range',
      category: 'OST_Doors',
      parameter: 'Width',
      warn: { under: '0.8 m' },
      block: { under: '600 mm' },
      where: { level: 'Roof' },
    };
    expect(writeCheck(checkDraftOf(json), 'length', 'ft')).toEqual({ json });
    expect(writeCheck({ ...NEW_CHECK, check: 'spacing', category: 'OST_Columns' }, undefined, 'mm')).toEqual({
      fault: 'limit',
    });
  });

  test('what is typed is what is read back', () => {
    const line = fc
      .string({ unit: 'grapheme', minLength: 1 })
      .map((text) => text.trim())
      .filter(Boolean);
    fc.assert(
      fc.property(line, fc.constantFrom('rule', 'pattern', 'workflow'), (description, kind) => {
        const draft = { ...NEW_SKILL, title: 'Stairs', description, exceptions: description, kind, prose: 'Text' };
        expect(draftOf(read(textOf(draft, 'stairs', [])))).toMatchObject(draft);
      }),
      SEEDED,
    );
  });

  test('an edit keeps the keys that it does not know, and drops a translation that no longer fits', () => {
    const text =
      '---\nauthor: Office # since 2019\nnot_for:\n- a\n- b\nmetadata:\n  title-zh: 旧\n  x: y\n---\n# Old\nText';
    expect(textOf({ ...draftOf(read(text)), title: 'New', exceptions: 'c' }, 'old', [])).toBe(
      '---\nauthor: Office # since 2019\nmetadata:\n  x: y\ndoes-not-apply-to: "c"\n---\n\n# New\n\nText\n',
    );
  });

  test('a new skill never takes another’s name', () => {
    expect([nameFor('Door width!', ['Door-Width']), nameFor('门 / 宽', []), nameFor('?', [])]).toEqual([
      'door-width-2',
      '门-宽',
      'skill',
    ]);
  });
});
