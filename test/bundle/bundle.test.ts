// The real bundle, from the command to a request answered by the installed pane.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { KeptVectors } from '../../host/cli/batch/kept-vectors.ts';
import { REVIT_YEARS } from '../../host/cli/bundle/years.ts';
import { built } from '../../host/cli/folders.ts';
import { version } from '../../package.json';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { say } from '../browser/user.ts';
import { BUILT_LINTEL, runCommand, scratchFolder } from '../support/command.ts';
import { startHost } from '../support/host.ts';
import { NO_SIGNATURES, revitRefs } from '../support/revit-refs.ts';
import { openMappedPane } from './mapped-pane.ts';
import { filesUnder, IS_WINDOWS, windowsUser, writeFiles } from './windows-user.ts';

const scratch = scratchFolder();
const unpacked = join(scratch, 'Загрузки [1]');
const read = (file) => readFileSync(join(unpacked, file), 'utf8');

test('the bundle is made, installs, and its pane answers with no network', { timeout: 1_200_000 }, async ({ skip }) => {
  skip(NO_SIGNATURES !== undefined, NO_SIGNATURES);
  const { code, stdout, stderr } = await runCommand([...BUILT_LINTEL, 'bundle', '--refs', await revitRefs()], scratch);
  expect(code, stderr).toBe(0);
  expect(stdout).toContain(`for Revit ${REVIT_YEARS.join(', ')}.`);
  writeFiles(unpacked, unzipSync(readFileSync(join(scratch, `lintel-${version}-revit.zip`))));
  checkContents(filesUnder(unpacked));

  skip(IS_WINDOWS, 'The contents are right. Installing is tested on other systems.');
  await checkPane(await install());
});

function checkContents(files) {
  expect(readdirSync(unpacked).join(' ')).toBe(
    'Install Lintel.cmd LICENSE NOTICES.md README.md Remove Lintel.cmd SHA256SUMS addin bundle.json compiler ' +
      'install.ps1 mcp skills tools web',
  );
  expect(files.filter((file) => /revit|stand-?in|studio|ifc|\.vite/i.test(file))).toEqual([]);
  expect(filesUnder(join(unpacked, 'tools'))).toEqual(filesUnder(built.tools));
  expect(filesUnder(join(unpacked, 'skills'))).toEqual(filesUnder(built.skills));
  // Windows allows 260 characters, with the user's folder before these.
  expect(files.filter((file) => file.length > 100)).toEqual([]);

  for (const year of REVIT_YEARS) {
    const libraries = filesUnder(join(unpacked, `addin/${year}`)).filter((file) => file.endsWith('.dll'));
    expect(libraries).toEqual([
      'Lintel.Addin.dll',
      'Lintel.Host.dll',
      'Microsoft.Web.WebView2.Core.dll',
      'Microsoft.Web.WebView2.Wpf.dll',
      'Newtonsoft.Json.dll',
      'runtimes/win-x64/native/WebView2Loader.dll',
    ]);
    const framework = year < 2025 ? '.NETFramework,Version=v4.8' : `.NETCoreApp,Version=v${year < 2027 ? 8 : 10}.0`;
    expect(read(`addin/${year}/Lintel.Addin.dll`).includes(framework), `${year} is for ${framework}`).toBe(true);
    expect(read(`addin/${year}/NOTICES.md`).match(/(?<=^## )\S+/gm)).toEqual([
      'Microsoft.Web.WebView2',
      'Newtonsoft.Json',
    ]);
  }

  // A program for 64-bit Windows, with its own runtime.
  const program = readFileSync(join(unpacked, 'compiler/Lintel.Compiler.exe'));
  expect(program.subarray(program.readUInt32LE(0x3c)).toString('hex', 0, 6)).toBe('504500006486');
  expect(files).toEqual(expect.arrayContaining(['compiler/coreclr.dll', 'compiler/Microsoft.CodeAnalysis.CSharp.dll']));
  expect(JSON.parse(read('compiler/Lintel.Compiler.runtimeconfig.json')).runtimeOptions.framework).toBeUndefined();

  for (const name of ['Microsoft.NETCore.App.Runtime.win-x64', 'Microsoft.CodeAnalysis.CSharp', 'onnxruntime-web']) {
    expect(read('NOTICES.md')).toContain(`\n- ${name} `);
  }
  expect(read('NOTICES.md')).toContain('all-MiniLM-L6-v2: Apache-2.0');
  expect(read('NOTICES.md')).toContain('\n- @modelcontextprotocol/sdk ');
  expect(files).toContain('mcp/Lintel.mcpb');
  expect(read('NOTICES.md')).not.toContain('web-ifc');
  expect(read('web/NOTICES.md')).toContain('Apache License');
  expect(files).toEqual(expect.arrayContaining(['web/pdfjs/cmaps/UniGB-UCS2-H.bcmap', 'web/pdfjs/cmaps/LICENSE']));
}

async function install() {
  const user = windowsUser(scratch, REVIT_YEARS);
  expect(await user.install(unpacked)).toMatchObject({ code: 0, stderr: '' });
  const app = join(user.lintel, 'app', version);
  // The installer copies only what SHA256SUMS lists, and checks each.
  expect(filesUnder(app)).toEqual(filesUnder(unpacked));
  const launcher = join(user.lintel, 'lintel-mcp.mjs');
  const printed = await runCommand([process.execPath, launcher, '--print-config', 'cursor'], scratch);
  expect(JSON.parse(printed.stdout).mcpServers.lintel.args).toEqual([realpathSync(launcher)]);
  for (const year of REVIT_YEARS) {
    expect(user.assembly(year)).toBe(join(app, `addin/${year}/Lintel.Addin.dll`));
    expect(existsSync(user.assembly(year))).toBe(true);
    const manifest = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(user.manifest(year)));
    expect(manifest).toMatch(/^<\?xml version="1.0" encoding="utf-8"\?>.*<Assembly>\.\.\\/s);
    expect(manifest).toContain('<FullClassName>Lintel.Addin.LintelApplication</FullClassName>');
    expect(manifest.includes('<ManifestSettings>'), `ManifestSettings in ${year}`).toBe(year >= 2026);
  }
  return app;
}

async function countVectors() {
  if ((await indexedDB.databases()).length === 0) return 0;
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('lintel'));
  return done(database.transaction('vectors').objectStore('vectors').count()).finally(() => database.close());
}

async function checkPane(app) {
  const lintel = await startHost({ toolsFolder: join(app, 'tools') });
  onTestFinished(lintel.stop);
  const { page, served, refused, errors } = await openMappedPane(join(app, 'web'), lintel.relay);
  await page.getByRole('tab', { name: 'Settings' }).click();
  // Once the bundle's own model has embedded some texts, what a batch has left spares it the rest.
  await expect.poll(() => page.evaluate(countVectors), { timeout: 240_000 }).toBeGreaterThan(0);
  await new KeptVectors().giveTo(page);
  await page.getByText('By meaning and keywords').waitFor({ timeout: 240_000 });
  await page.getByRole('tab', { name: 'Ask' }).click();

  const doors = sampleBuilding().elements.filter(({ category }) => category === 'OST_Doors');
  const turn = await say(page, 'count the doors', 'answered');
  expect(await turn.locator('.figure').innerText()).toBe(String(doors.length));
  expect(served).toContain('/models/model.onnx');
  expect({ refused, errors }).toEqual({ refused: [], errors: [] });

  // No policy binds a worker here, so this shows that its requests would have been seen.
  await page.workers()[0].evaluate(() => fetch('/absent').catch(() => {}));
  expect(refused).toEqual(['https://lintel.invalid/absent']);
}
