import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { root } from './programs.js';

/** A layer imports only from those after it. */
const LAYERS = [
  'studio',
  'ui',
  'agent',
  'planning',
  'skills',
  'language',
  'tracing',
  'solids',
  'tools',
  'documents',
  'tables',
  'api',
  'search',
  'llm',
  'bridge',
  'store',
  'words',
];
const IMPORT = /^(?:import|export) (type )?(?:[^;']*? from )?'([^']+)';|(?:import|new URL)\(\s*'(\.[^']+)'/gm;

const source = join(root, 'web/src');
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !/\.(test|fixture)\./.test(file));

const imports = files.flatMap((from) =>
  [...readFileSync(join(source, from), 'utf8').matchAll(IMPORT)].map(([, type, named, late]) => {
    const specifier = named ?? late;
    const to = specifier.startsWith('.') ? posix.join(posix.dirname(from), specifier) : undefined;
    return { from, to, specifier, isEager: !type && !late };
  }),
);
const layerOf = (file) => LAYERS.indexOf(file.split('/')[0]);

test('every file is in a layer', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('imports run down the layers, and leave web/src only for the model’s manifest and the API’s catalog', () => {
  const inside = imports.filter(
    ({ from, to }) =>
      to &&
      !to.startsWith('../../models/') &&
      !(to.startsWith('../../index-build/') && layerOf(from) <= LAYERS.indexOf('api')),
  );
  expect(inside).toContainEqual(expect.objectContaining({ from: 'bridge/model.ts', to: 'words/measure.ts' }));
  expect(inside.filter(({ from, to }) => layerOf(to) < layerOf(from))).toEqual([]);
});

test('nothing needs Node', () => {
  expect(imports.filter(({ specifier }) => specifier.startsWith('node:'))).toEqual([]);
});

test('no files import each other in a circle', () => {
  const cleared = new Set();
  function visit(file, trail) {
    expect(trail, `${[...trail, file].join(' > ')}`).not.toContain(file);
    if (cleared.has(file)) return;
    for (const { from, to, isEager } of imports) if (from === file && to && isEager) visit(to, [...trail, file]);
    cleared.add(file);
  }
  for (const file of files) visit(file, []);
});
