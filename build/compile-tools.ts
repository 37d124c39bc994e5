// Compiles host/tools/<set>/<name>/ to dist/tools/<name>/tool.json.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { built } from '../host/cli/folders.ts';
import { compileToolFolder } from '../web/src/tools/compile-folder.ts';
import { root } from './programs.js';

const tools = join(root, 'host/tools');

function foldersIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
}

for (const set of foldersIn(tools)) {
  for (const name of foldersIn(join(tools, set))) {
    const read = (file: string): string => readFileSync(join(tools, set, name, file), 'utf8');
    const output = join(built.tools, name);
    try {
      if (existsSync(output)) throw new Error('Another set has a tool of this name.');
      const text = compileToolFolder({ set, name, yaml: read('tool.yaml'), script: read('script.cs') });
      mkdirSync(output, { recursive: true });
      writeFileSync(join(output, 'tool.json'), text);
    } catch (error) {
      console.error(`host/tools/${set}/${name}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}
