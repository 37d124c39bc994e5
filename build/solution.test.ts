import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from './programs.js';

test('the solution lists every project, since one left out is neither tested nor linted', () => {
  const projects = ['host', 'test']
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}/${name}.csproj`))
    .filter((project) => existsSync(join(root, project)))
    // It builds only for a Revit year, so it has checks of its own.
    .filter((project) => !project.startsWith('host/Lintel.Addin/'));
  expect(
    readFileSync(join(root, 'Lintel.slnx'), 'utf8')
      .match(/[^"]+\.csproj/g)
      .sort(),
  ).toEqual(projects.sort());
});
