// Compiles host/tools/<set>/<name>/ to dist/tools/<name>/tool.json, and writes what the self-test runs.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { built } from '../host/cli/folders.ts';
import { sampleBuilding } from '../web/src/studio/sample/sample-building.ts';
import { compileToolFolder } from '../web/src/tools/compile-folder.ts';
import { compileToolTests } from '../web/src/tools/tool-tests.ts';
import { root } from './programs.js';
import { needsOf } from './test-needs.ts';

const tools = join(root, 'host/tools');
const building = sampleBuilding();

function foldersIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
}

for (const set of foldersIn(tools)) {
  for (const name of foldersIn(join(tools, set))) {
    const read = (file: string): string => readFileSync(join(tools, set, name, file), 'utf8');
    const output = join(built.tools, name);
    try {
      if (existsSync(output)) throw new Error('Another set has a tool of this name.');
      const isSequence = existsSync(join(tools, set, name, 'steps.yaml'));
      const code = isSequence ? { steps: read('steps.yaml') } : { script: read('script.cs') };
      const text = compileToolFolder({ set, name, yaml: read('tool.yaml'), ...code });
      mkdirSync(output, { recursive: true });
      writeFileSync(join(output, 'tool.json'), text);
      const { format, tests } = compileToolTests({ set, name, yaml: read('tests.yaml') });
      const withNeeds = tests.map((test) => ({ ...test, needs: needsOf(test, building) }));
      writeFileSync(join(output, 'tests.json'), JSON.stringify({ format, tests: withNeeds }));
    } catch (error) {
      console.error(`host/tools/${set}/${name}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}
writeFileSync(join(built.tools, 'sample-building.json'), JSON.stringify({ format: 1, building }));
