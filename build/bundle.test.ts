// What `npm run build` made for the pane.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { PAGE_POLICY } from '../host/cli/content-policy.ts';
import { built } from '../host/cli/folders.ts';
import { CHUNKS_FILE } from './list-chunks.ts';

const MAX_GZIPPED_BYTES = 100_000;

const read = (file) => readFileSync(join(built.web, file), 'utf8');

/** The chunks that the pane reaches by these kinds of import. */
function paneChunks(...kinds) {
  const chunks = JSON.parse(read(CHUNKS_FILE));
  const reached = new Set(loadedFirst().filter((file) => file in chunks));
  for (const file of reached) for (const next of kinds.flatMap((kind) => chunks[file][kind])) reached.add(next);
  return [...reached].map((file) => ({ file, ...chunks[file] }));
}

function loadedFirst() {
  return [...read('index.html').matchAll(/(?:src|href)="\.\/([^"]+\.(?:js|css))"/g)].map(([, file]) => file);
}

test('the pane’s page, scripts and styles are at most 100 kB gzipped', () => {
  const files = new Set(['index.html', ...loadedFirst(), ...paneChunks('imports').map(({ file }) => file)]);
  expect(files.size).toBeGreaterThan(2);
  expect([...files].reduce((sum, file) => sum + gzipSync(read(file)).length, 0)).toBeLessThanOrEqual(MAX_GZIPPED_BYTES);
});

test('the pane loads none of Studio’s code, even late', () => {
  const modules = paneChunks('imports', 'dynamicImports').flatMap((chunk) => chunk.modules);
  expect(modules).toContain('web/src/bridge/connect.ts');
  expect(modules.filter((module) => /^web\/src\/studio\/|web-ifc/.test(module))).toEqual([]);
});

test('the pane carries its own policy, since Revit serves it without headers', () => {
  expect(read('index.html').replaceAll('&#39;', "'")).toContain(`content="${PAGE_POLICY}"`);
});

test('the notices cover what only the workers bundle', () => {
  for (const name of ['preact', 'onnxruntime-web', 'hnswlib-wasm', 'web-ifc', 'manifold-3d', 'three'])
    expect(read('NOTICES.md')).toContain(`\n## ${name} `);
});
