import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileToolFolder } from '../compile-folder.ts';
import { codeOf } from '../csharp-text.ts';
import { ToolFolderError } from '../folder-error.ts';
import { folderOf } from '../folder-of.ts';
import { literal, sequenceText } from './text.ts';

const yaml = `format: 1
title: Try
description: Try
effect: write
parameters:
  width: { type: length }
  bays: { type: count }
  at: { type: point }
  level: { type: level }
  slab: { type: choice, options: { yes: With, no: Without } }
`;
const compile = (steps: string) => compileToolFolder({ set: 'mine', name: 'try', yaml, steps });
const withFormula = (formula: string) => compile(`format: 2\nsteps:\n  - let:\n      a: ${JSON.stringify(formula)}`);

const STEPS = `format: 2
steps:
  - let: { half: width / 2 }
  - for: row
    in: rows
    steps:
      - name: wall
        tool: create_walls
        arguments: { path: [=at, =row.to], height: =half, level: { parameter: level } }
  - when: slab == 'yes'
    steps: [{ name: last, tool: a }]
    otherwise: [{ name: last, tool: b }]
  - check: count(wall) > 0
    message: { en: "None of {bays}.", zh: 没有。 }
result: last
lists:
  rows:
    columns: { to: point, name: text }
    rows:
      - [[1 m, =half], { literal: =A }]
`;

test.each([
  ['width + bays', '"+" cannot mix a length and a number.'],
  ['width > 100', 'Write its unit'],
  ['sin(width)', 'must be an angle, but is a length'],
  ['sqrt(width)', '"sqrt" cannot take a length'],
  ['round(width)', 'as in round(width, 10 mm)'],
  ['at + width', 'cannot mix a point and a length'],
  ['at.z', 'There is no ".z" of a point'],
  ["if(bays > 1, width, 'none')", 'cannot mix a length and text'],
  ["slab == 'Yes'", '"Yes" is none of the options: yes, no.'],
  ["'Plan ' + level", 'cannot mix text and elements'],
  ['3 yards', '"yards" is no unit'],
  ['(bays + 1)(bays + 1)', 'A sign such as * is missing'],
  ['max(bays 2)', 'cannot be read'],
  ['bays = 2', 'Compare with =='],
  ['(1 m, 2 m)', 'Write a point as point(x, y)'],
  ['bays,', 'cannot be read'],
  ['1 < bays < 3', 'cannot mix a yes or no and a number'],
  ['constructor(1)', 'There is no function'],
  ['Office', 'Nothing before this is called "Office"'],
  [`${'-'.repeat(200)}1`, 'nested too deeply'],
])('%s is refused at its line', (formula, cause) => {
  expect(() => withFormula(formula)).toThrow('mine/try/steps.yaml:4: steps.0.let.a: ');
  expect(() => withFormula(formula)).toThrow(cause);
});

test.each([
  ['width / 2', 'wide / 2', /^[^\n]*:3: [^\n]*"wide"[^\n]*$/],
  ['name: wall', 'name: half', /:7: .*has this name/],
  ['count(wall)', 'row.name', /:13: .*Nothing before this is called "row"/],
  ['=row.to', '=row', /:9: .*whole row/],
  ['=row.to', '=point(width, width)', /:9: .*needs quotes/],
  ['{ parameter: level }', '{ id: "7" }', /:9: .*Ids and results/],
  ['    in: rows', '    repeat: width', /:5: .*must be a number, but is a length/],
  ['    in: rows', '    in: rows\n    tool: a', /does not go with "tool"/],
  ['{bays}', '{level}', /:14: .*cannot be shown/],
  ['[1 m, =half]', '[1 deg, =half]', /:20: .*must be a length/],
  ['[1 m, =half]', '[1 m, =bays]', /:20: .*must be a length, but is a number/],
  ['[1 m, =half]', '=first(rows).to', /:20: .*cannot use itself/],
  [', { literal: =A }', '', /:20: .*1 cells, and there are 2 columns/],
])('steps with %j as %j are refused', (right, wrong, message) => {
  expect(() => compile(STEPS.replace(right, wrong))).toThrow(message);
});

test('format 1 says which keys need format 2', () => {
  expect(() => compile('format: 1\nsteps:\n  - { tool: a, when: true }')).toThrow(
    ':3: steps.0.when: This needs format: 2',
  );
});

test('a compiled sequence gives back a folder that compiles to the same', () => {
  const text = compile(STEPS);
  expect(compileToolFolder(folderOf(JSON.parse(text)))).toBe(text);
});

test('rows do not lengthen the script', () => {
  const longer = compile(STEPS + '      - [[0, 0], B]\n'.repeat(2000));
  expect(JSON.parse(longer).script).toBe(JSON.parse(compile(STEPS)).script);
});

test('whatever its texts, a sequence has the same code outside its string literals', () => {
  const skeleton = (text: string) => {
    const quoted = `'${text.replace(/['\\]/g, '\\$&')}'`;
    const steps = [
      { title: { en: `a${text}` }, tool: 'a', arguments: { plain: literal(text), worked: `=${quoted} + bays` } },
      { check: false, message: { en: `a${text.replace(/[{}]/g, '')}` } },
    ];
    return codeOf(JSON.parse(compile(sequenceText({ format: 2, steps }))).script).replace(/"+/g, '"');
  };
  const unit = fc.constantFrom(...'"\'\\\n\r\u2028\u0085{}$@=/*); a墙');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => skeleton(text) === skeleton('a')),
    { seed: 10, numRuns: 30 },
  );
});

test('any run of a formula’s pieces compiles, or is refused in words', () => {
  const pieces =
    'width bays at level 2 0 1.5 m deg ( ) [ ] , . x + - * / % < == not and if min point item \' " ? : ; this'.split(
      ' ',
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces, ' '), { minLength: 1, maxLength: 9 }), (parts) => {
      try {
        expect(withFormula(parts.join(''))).not.toContain('undefined');
      } catch (error) {
        if (!(error instanceof ToolFolderError)) throw error;
      }
    }),
    { seed: 11, numRuns: 200 },
  );
});
