// Revit does not run here, but its compiler errors can be had: the add-in and every tool, against each year's signatures.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compilerServer } from '../../build/compiler-server.js';
import { NO_ANALYZERS, SHORT_LIVED } from '../../build/quick-dotnet.js';
import { built } from '../../host/cli/folders.ts';
import { ToolFile } from '../../web/src/bridge/tool.ts';
import { localTypeOf } from '../../web/src/tools/locals.ts';
import { scratchFolder } from '../support/command.ts';
import { NO_SIGNATURES, revitRefs } from '../support/revit-refs.ts';

const run = promisify(execFile);
const root = resolve(import.meta.dirname, '../..');

const SHIPPED = [
  'Lintel.Addin.dll',
  'Lintel.Addin.pdb',
  'Lintel.Host.dll',
  'Lintel.Host.pdb',
  'Lintel.addin',
  'Microsoft.Web.WebView2.Core.dll',
  'Microsoft.Web.WebView2.Wpf.dll',
  'Newtonsoft.Json.dll',
  'runtimes/win-x64/native/WebView2Loader.dll',
];

const scratch = scratchFolder();
const server = compilerServer();
afterAll(server.stop);
const env = { ...process.env, ...SHORT_LIVED, ...NO_ANALYZERS, ...server.properties };

async function msbuild(args) {
  const flags = ['-nodeReuse:false', '-p:Configuration=Release'];
  const { stdout } = await run('dotnet', [...args, ...flags], { cwd: root, env, maxBuffer: 50e6 }).catch((error) => {
    throw new Error(`${error.stderr}${error.stdout.slice(0, 2000)}`);
  });
  return JSON.parse(stdout);
}

/** As `lintel bundle` does, so that the bundle's test finds each year already compiled. */
async function publishAddin(year) {
  const refs = await revitRefs([year]);
  const output = join(scratch, String(year));
  const { Properties, Items } = await msbuild([
    ...['publish', 'host/Lintel.Addin', '-o', output, `-p:RevitYear=${year}`, `-p:RevitRefs=${refs}`],
    ...['-getProperty:TargetFramework,DefineConstants', '-getItem:ReferencePath'],
  ]);
  // What a script gets in Revit: neither our packages nor WPF.
  const references = Items.ReferencePath.map((item) => item.FullPath).filter(
    (path) => !/webview2|newtonsoft|windowsdesktop/i.test(path),
  );
  // A script meets netstandard.dll in Revit, as the signatures do here.
  const facade = references.map((path) => join(dirname(path), 'Facades/netstandard.dll')).find(existsSync);
  return {
    output,
    framework: Properties.TargetFramework,
    references: [...new Set([...references, facade ?? []].flat())],
    symbols: Properties.DefineConstants.split(';').filter((symbol) => symbol.startsWith('REVIT')),
  };
}

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'));
}

/** One for all the years, since it spends longer warming up than compiling. It ends with its input. */
function useCompiler() {
  let compiler: ChildProcess;
  let lines: AsyncIterator<string>;
  beforeAll(() => {
    compiler = spawn('dotnet', [built.compiler], { env, stdio: ['pipe', 'pipe', 'inherit'] });
    lines = createInterface({ input: compiler.stdout })[Symbol.asyncIterator]();
  });
  afterAll(() => void compiler.stdin.end());

  return async (requests) => {
    const replies = [];
    for (const request of requests) {
      compiler.stdin.write(`${JSON.stringify(request)}\n`);
      replies.push(JSON.parse((await lines.next()).value));
    }
    return replies;
  };
}

describe('for each Revit year', () => {
  const compile = useCompiler();

  test.for([
    [2022, 'net48'],
    [2023, 'net48'],
    [2024, 'net48'],
    [2025, 'net8.0-windows'],
    [2026, 'net8.0-windows'],
    [2027, 'net10.0-windows'],
  ])(
    '%i: the add-in builds for %s, and every tool compiles with no warning',
    { timeout: 600_000 },
    async (row, { skip }) => {
      skip(NO_SIGNATURES !== undefined, NO_SIGNATURES);
      const [year, expected] = row;
      const { output, framework, references, symbols } = await publishAddin(year);
      expect(framework).toBe(expected);
      const extra = year < 2025 ? [] : ['Lintel.Addin.deps.json'];
      expect(filesIn(output).sort()).toEqual([...SHIPPED, ...extra].sort());

      const manifest = readFileSync(join(output, 'Lintel.addin'), 'utf8');
      expect(manifest).toMatch(/<Assembly>Lintel\.Addin\.dll<.*>Lintel\.Addin\.LintelApplication<.*<\/RevitAddIns>/s);
      expect(manifest.includes('ManifestSettings')).toBe(year >= 2026);

      const tools = filesIn(built.tools)
        .filter((path) => path.endsWith('/tool.json'))
        .map((path) => ToolFile.parse(JSON.parse(readFileSync(join(built.tools, path), 'utf8'))));
      const scripts = tools.map(({ script, parameters, effect }) => ({
        body: script,
        mayLast: effect === 'file',
        parameters: parameters.map((parameter) => ({
          name: parameter.name,
          type: localTypeOf(parameter) + (parameter.optional ? '?' : ''),
        })),
      }));
      // ElementId.Value came in 2024, so this shows that each year's own signatures were used.
      const probe = {
        body: 'record Pair(long Id); return new Pair(document.ProjectInformation.Id.Value); return 0;',
        parameters: [],
      };
      // A preview would run this export.
      const unseen = { body: 'document.ExportImage(new ImageExportOptions());', parameters: [], mayLast: true };
      const [probed, refused, ...replies] = await compile(
        [probe, unseen, ...scripts].map((script) => ({ ...script, references, symbols, wantsWarnings: true })),
      );

      expect(probed.errors.map(({ id }) => id)).toEqual(year < 2024 ? ['CS1061'] : []);
      if (year >= 2024) expect(probed.warnings).toEqual([expect.stringContaining('CS0162')]);
      expect(refused.errors.map(({ id }) => id)).toEqual(['LN0007']);
      const faults = replies.flatMap(({ errors, warnings, failure }, index) =>
        [...errors.map(({ line, message }) => `${line}: ${message}`), ...(warnings ?? []), failure ?? []]
          .flat()
          .map((fault) => `${tools[index].name}: ${fault}`),
      );
      expect(faults).toEqual([]);
      expect(replies.filter(({ assembly }) => assembly).length).toBe(tools.length);
      expect(tools.length).toBeGreaterThan(20);
    },
  );
});

describe('the add-in', () => {
  const source = (path) => readFileSync(join(root, path), 'utf8');

  test('for .NET 8 loads on .NET 10, with its packages in one context of its own', async ({ skip }) => {
    const addin = join(scratch, '2025');
    skip(!existsSync(addin), 'The add-in for 2025 was not built.');
    const program = ['run', '--file', 'test/tools/load-addin.cs', '--disable-build-servers'];
    const refs = await revitRefs([2025]);
    const [, oldest] = /OldestRuntime = (\d+)/.exec(source('host/Lintel.Host/Pane/PaneLife.cs'));
    const { stdout } = await run('dotnet', [...program, '--', join(refs, '2025'), addin], { cwd: root, env });
    expect(stdout.trim().split(/\r?\n/).sort()).toEqual([
      'Buttons: Lintel.Addin',
      'Default: Lintel.Addin',
      'Lintel, private: Lintel.Addin',
      'Lintel, private: Lintel.Host',
      'Lintel, private: Microsoft.Web.WebView2.Core',
      'Lintel, private: Newtonsoft.Json',
      expect.stringMatching(/^Option AdditionalBrowserArguments: --edge-webview-unique-window-class /),
      'Option IsCustomCrashReportingEnabled: True',
      expect.stringContaining(`Option TargetCompatibleBrowserVersion: ${oldest}.0.`),
      'Succeeded',
      'Succeeded',
    ]);
  });

  test('takes its references from a given folder, else the installed Revit, else packages', async () => {
    const programs = join(scratch, 'Program Files');
    const [given, installed] = [join(scratch, 'given/2024'), join(programs, 'Autodesk/Revit 2024')];
    for (const folder of [given, installed]) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, 'RevitAPI.dll'), '');
    }

    async function referencesFor(...properties) {
      const flags = [`ProgramW6432=${programs}`, ...properties].map((property) => `-p:${property}`);
      const { Items } = await msbuild([
        'msbuild',
        'host/Lintel.Addin',
        ...flags,
        '-getItem:Reference,PackageReference',
      ]);
      return [...Items.Reference, ...Items.PackageReference]
        .filter(({ Identity }) => Identity.endsWith('RevitAPIUI'))
        .map(({ HintPath, Version }) => Version ?? dirname(resolve(HintPath)));
    }
    expect(await referencesFor('RevitYear=2024', `RevitRefs=${dirname(given)}`)).toEqual([given]);
    expect(await referencesFor('RevitYear=2024')).toEqual([installed]);
    expect(await referencesFor('RevitYear=2026')).toEqual(['[2026.0.0,2027.0.0)']);
  });

  test('has a command for each slot of the ribbon', () => {
    const count = Number(/Count = (\d+);/.exec(source('host/Lintel.Host/Ribbon/RibbonSlots.cs'))[1]);
    const commands = source('host/Lintel.Addin/Entry/Slots.cs').matchAll(/Manual.* Slot(\d+)\(\) : SlotCommand\(\1\)/g);
    expect([...commands].map(([, slot]) => Number(slot))).toEqual([...Array(count).keys()]);
  });

  test('draws every picture that the pane offers', () => {
    const offered = [...source('web/src/ui/ribbon/pictures.tsx').matchAll(/^ {2}(\w+): '(M.*)',$/gm)];
    expect(offered.length).toBeGreaterThan(10);
    const drawn = source('host/Lintel.Addin/Ribbon/Pictures.cs');
    for (const [, name, path] of offered) expect(drawn).toContain(`["${name}"] = "${path}",`);
  });
});
