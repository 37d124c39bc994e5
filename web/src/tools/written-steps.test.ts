import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileToolFolder } from './compile-folder.ts';
import { ToolFolderError } from './folder-error.ts';
import { filesOf, readFolder } from './folder-files.ts';
import { folderOf } from './folder-of.ts';

const HEAD = 'format: 1\ntitle: Chain\ndescription: Two steps.\neffect: write\n';
const STEPS = `format: 1
steps:
  - name: found
    tool: find_elements
    arguments: { elements: { filter: { level: { parameter: level } } } }
  - tool: own
    arguments: { elements: { step: found }, step: 2.5 }
`;
const CHAIN = {
  set: 'trials',
  name: 'chain',
  yaml: `${HEAD}parameters: { level: { type: level } }\nparts: own`,
  steps: STEPS,
  parts: [{ set: 'elsewhere', name: 'own', yaml: HEAD, script: 'return 1;' }],
};

test('a chain comes back from its files, and from its compiled form, as the same version', async () => {
  const text = compileToolFolder(CHAIN);
  const files = filesOf(folderOf(JSON.parse(text)));
  expect(Object.keys(files)).toEqual(['parts/own/script.cs', 'parts/own/tool.yaml', 'steps.yaml', 'tool.yaml']);
  expect(compileToolFolder(await readFolder('trials', 'chain', (path) => files[path]))).toBe(text);
});

test.each([
  [
    'step: found',
    'step: later',
    'steps.yaml:7: steps.1.arguments.elements.step: It must be the name of an earlier step.',
  ],
  ['parameter: level', 'parameter: storey', 'steps.yaml:5: steps.0.arguments.elements.filter.level.parameter: It must'],
  ['step: found', 'ids: ["7"]', 'Ids and results mean nothing in another model.'],
  ['step: found', 'step: found, row: 1', 'It must be the only key'],
  ['step: 2.5', '"a = 1 }); //": 2', 'There is no such key.'],
  ['tool: own', 'tool: Own tool', 'It must be the name of a tool’s folder'],
  ['- tool: own', '- name: found\n    tool: own', 'An earlier step has this name.'],
  ['- tool: own', '- repeat: 3\n    tool: own', 'steps.1.repeat: This needs format: 2'],
  ['format: 1', 'format: 3', 'It must be 1 or 2'],
])('steps with %j as %j are refused', (right, wrong, message) => {
  expect(() => compileToolFolder({ ...CHAIN, steps: STEPS.replace(right, wrong) })).toThrow(message);
});

test('a folder is refused if it has a script beside its steps, or lacks a part', () => {
  expect(() => compileToolFolder({ ...CHAIN, script: 'return 1;' })).toThrow('both script.cs and steps.yaml');
  expect(() => compileToolFolder({ ...CHAIN, parts: [] })).toThrow('There is no parts/own.');
});

test('whatever its texts, a chain has the same code outside its string literals', () => {
  const codeOf = (text) => {
    const steps = [{ tool: 'own', arguments: { name: text, set: { filter: { value: [text] } } } }];
    const { script } = JSON.parse(compileToolFolder({ ...CHAIN, steps: JSON.stringify({ format: 1, steps }) }));
    return script.replace(/"(?:[^"\\\r\n\u0085\u2028\u2029]|\\["\\]|\\u[0-9a-f]{4})*"/g, '""');
  };
  const traps = fc.constantFrom('"', '\\', '\n', '\u2028', '\u0085', '"""', '\ud800');
  const texts = fc.array(fc.oneof(traps, fc.string({ unit: 'binary' }))).map((parts) => parts.join(''));
  const plain = codeOf('');
  fc.assert(
    fc.property(texts, (text) => codeOf(text) === plain),
    { seed: 5, numRuns: 100 },
  );
});

test('damaged steps give a tool or an error that names the file', () => {
  const damaged = fc
    .tuple(fc.nat(STEPS.length), fc.nat(12), fc.oneof(fc.string(), fc.constantFrom('[', 'null', '*a', '.inf', '\n- ')))
    .map(([at, cut, put]) => STEPS.slice(0, at) + put + STEPS.slice(at + cut));
  const isSound = fc.property(damaged, (steps) => {
    try {
      return JSON.parse(compileToolFolder({ ...CHAIN, steps })).script.includes('context.Step(1, ');
    } catch (error) {
      return error instanceof ToolFolderError && error.message.startsWith('trials/chain/steps.yaml');
    }
  });
  fc.assert(isSound, { seed: 5, numRuns: 150 });
});
