import { expect, test } from 'vitest';
import { groupsOf, isNeeded } from '../bridge/needed.ts';
import { ToolFile } from '../bridge/tool.ts';
import { compileToolFolder } from './compile-folder.ts';

const compiled = (parameters: string): ToolFile => {
  const yaml = `format: 1\ntitle: T\ndescription: D\neffect: read\nparameters:${parameters}`;
  return ToolFile.parse(JSON.parse(compileToolFolder({ set: 'trials', name: 'trial', yaml, script: 'return 1;' })));
};

const tool = compiled(`
  slab: { type: choice, default: no, options: { yes: Yes, no: No } }
  rows: { type: count, default: 1 }
  gaps: { type: text, optional: true }
  floorType: { type: type, when: slab }
  spacing: { type: length, when: rows > 1, unless: gaps }
  overhang: { type: length, when: slab }
  edge: { type: text, when: slab }
oneOf: [[overhang, edge]]`);

test.each([
  [{}, [], 0],
  [{ slab: 'no', rows: 1 }, [], 0],
  [{ slab: 'yes' }, ['floorType'], 1],
  [{ rows: 2 }, ['spacing'], 0],
  [{ rows: 2, gaps: '3 m' }, [], 0],
])('%j needs %j and one of %i groups', (values, names, groups) => {
  expect(tool.parameters.filter((one) => isNeeded(one, tool, values)).map(({ name }) => name)).toEqual(names);
  expect(groupsOf(tool, values)).toHaveLength(groups);
});

test('a condition must name a parameter', () => {
  expect(() => compiled('\n  size: { type: length, when: slabs }')).toThrow('"slabs" is not a parameter');
});
