// install.ps1 on small made-up bundles. bundle.test.ts installs the real one.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import which from 'which';
import { root } from '../../build/programs.js';
import { withChecksums } from '../../host/cli/bundle/checksums.ts';
import { scratchFolder } from '../support/command.ts';
import { filesUnder, IS_WINDOWS, powerShell, windowsUser, writeFiles } from './windows-user.ts';

const scratch = scratchFolder();
const source = join(root, 'host/install');
const MANIFEST = `<?xml version="1.0" encoding="utf-8"?>
<RevitAddIns><AddIn Type="Application"><Name>Lintel</Name><Assembly>Lintel.Addin.dll</Assembly></AddIn></RevitAddIns>`;
const USERS_DATA = { 'Data/settings.json': '{"format":1}', 'Logs/lintel.log': 'Started.' };

function bundleOf(version, years = [2024, 2025, 2026]) {
  const folder = mkdtempSync(join(scratch, 'Загрузки [1] '));
  const files = {
    'install.ps1': readFileSync(join(source, 'install.ps1')),
    'bundle.json': JSON.stringify({ format: 1, version }),
    'web/index.html': `Pane ${version}`,
    'tools/墙 [a]/tool.json': '{}',
  };
  for (const year of years) {
    files[`addin/${year}/Lintel.addin`] = MANIFEST;
    files[`addin/${year}/Lintel.Addin.dll`] = `${version} for ${year}`;
  }
  writeFiles(folder, withChecksums(files));
  return folder;
}

/** What an install of 1.0.0 leaves, written here because PowerShell takes a second to start. */
function userWithLintel(years = [2024, 2025]) {
  const user = windowsUser(scratch, years);
  writeFiles(user.lintel, { ...USERS_DATA, 'WebView2/2025/Cookies': '', 'lintel-mcp.mjs': '' });
  for (const year of years) {
    const dll = `app/1.0.0/addin/${year}/Lintel.Addin.dll`;
    writeFiles(user.lintel, { [dll]: `1.0.0 for ${year}` });
    writeFiles(join(user.manifest(year), '..'), {
      'Lintel.addin': MANIFEST.replace('Lintel.Addin.dll', `../../../../../Local/Lintel/${dll}`.replaceAll('/', '\\')),
      'Other.addin': 'Not ours',
    });
  }
  return user;
}

const loaded = (user) => user.years().map((year) => readFileSync(user.assembly(year), 'utf8'));
const versions = (user) => readdirSync(join(user.lintel, 'app'));
const contents = (folder) => filesUnder(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]);
const succeeds = async (running) => {
  const { code, stdout, stderr } = await running;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
};

async function refuses(user, start, cause) {
  const before = contents(user.home);
  const { code, stderr } = await start();
  expect(stderr).toMatch(cause);
  expect(code).toBe(1);
  expect(contents(user.home)).toEqual(before);
}

describe.skipIf(IS_WINDOWS)('installing', () => {
  test('finds the years, unblocks every file, and writes manifests with a relative path', async () => {
    const user = windowsUser(scratch, [2021, 2024]);
    const bundle = bundleOf('1.0.0');
    const listed = filesUnder(bundle);
    writeFiles(bundle, { 'holiday.jpg': '' });
    writeFiles(user.drive, { 'D/Revit 2026/Revit.exe': '' });
    const windows = `$env:OS = 'Windows_NT'
      function Unblock-File([string] $LiteralPath) { Write-Host "Unblocked $LiteralPath" }
      function Get-ChildItem([string] $LiteralPath) {
        if ($LiteralPath -match 'HKLM:.SOFTWARE.Autodesk.Revit.(2025|2026)$') {
          $folder = "$env:ProgramFiles/../D/Revit $($Matches[1])/"
          [pscustomobject]@{ InstallationLocation = $folder } | Add-Member ScriptMethod GetValue { $this.($args[0]) } -PassThru
        }
      }`;
    const said = await succeeds(user.installAfter(windows, bundle));

    expect(loaded(user)).toEqual(['1.0.0 for 2024', '1.0.0 for 2026']);
    expect(readFileSync(user.manifest(2024), 'utf8')).toBe(
      MANIFEST.replace('Lintel.Addin', '..\\..\\..\\..\\..\\Local\\Lintel\\app\\1.0.0\\addin\\2024\\Lintel.Addin'),
    );
    const installed = join(user.lintel, 'app/1.0.0');
    expect(filesUnder(installed)).toEqual(listed);
    expect(said.match(/(?<=^Unblocked ).*/gm).sort()).toEqual(listed.map((file) => join(installed, file)));
    expect(said).toContain('Revit 2021 is left as it is');
    expect(said).toContain('WebView2 Runtime was not found');

    // From the installed folder, as after adding a Revit year when the zip is long gone.
    const runtime = `function Get-ItemProperty { [pscustomobject]@{ pv = '150.0.1.2' } }`;
    expect(await succeeds(user.installAfter(runtime, installed, '-Year 2025'))).not.toContain('WebView2');
    expect([user.years(), versions(user)]).toEqual([[2024, 2025, 2026], ['1.0.0']]);
  });

  test('unblocks a bundle that was unpacked straight into the program’s folder', async () => {
    const user = windowsUser(scratch, [2024]);
    const unpacked = join(user.lintel, 'app/1.0.0');
    cpSync(bundleOf('1.0.0'), unpacked, { recursive: true });
    const windows = `$env:OS = 'Windows_NT'
      function Unblock-File([string] $LiteralPath) { Write-Host "Unblocked $LiteralPath" }`;
    expect(await succeeds(user.installAfter(windows, unpacked))).toContain(`Unblocked ${user.assembly(2024)}`);
  });

  const paneLife = readFileSync(join(root, 'host/Lintel.Host/Pane/PaneLife.cs'), 'utf8');
  const [oldest, safe] = ['Oldest', 'Safe'].map((name) => Number(paneLife.match(`${name}Runtime = (\\d+)`)[1]));
  test.for([
    [0, 2026, 'was not found'],
    [oldest - 1, 2026, `needs ${oldest} or later`],
    [safe - 1, 2025, `Before ${safe}, it can crash`],
    [oldest, 2026, undefined],
    [safe, 2025, undefined],
  ])('with the WebView2 Runtime %i in Revit %i, warns as the pane will', async ([version, year, warning]) => {
    const runtime = `function Get-ItemProperty { [pscustomobject]@{ pv = '${version}.0.0.0' } }`;
    const said = await succeeds(windowsUser(scratch, [year]).installAfter(runtime, bundleOf('1.0.0'), '-WhatIf'));
    expect(said.match(/WebView2.*/)?.[0]).toEqual(warning && expect.stringContaining(warning));
  });

  test('a manifest far from the program keeps the user’s name intact, and -Year needs no Revit', async () => {
    const user = windowsUser(scratch, []);
    const redirected = { ...user.env, APPDATA: join(user.drive, 'Server') };
    await succeeds(powerShell(['-File', join(bundleOf('1.0.0'), 'install.ps1'), '-Year', '2024,2026'], redirected));
    const addins = join(user.drive, 'Server/Autodesk/Revit/Addins');
    expect(filesUnder(addins)).toEqual(['2024/Lintel.addin', '2026/Lintel.addin']);
    expect(readFileSync(join(addins, '2026/Lintel.addin'), 'utf8')).toContain(
      ">..\\..\\..\\..\\..\\Users\\Ёлка [BIM] &amp; O'Neil $x (2)\\AppData\\Local\\Lintel\\app\\1.0.0\\addin\\2026\\",
    );
  });

  test('an upgrade keeps the data, and the old version only while a year still uses it', async () => {
    const user = userWithLintel([2023, 2024]);
    await succeeds(user.install(bundleOf('1.1.0')));
    expect(loaded(user)).toEqual(['1.0.0 for 2023', '1.1.0 for 2024']);

    await succeeds(user.install(bundleOf('1.1.0', [2023, 2024])));
    expect(loaded(user)).toEqual(['1.1.0 for 2023', '1.1.0 for 2024']);
    expect(versions(user)).toEqual(['1.1.0-2']);
    expect(contents(user.lintel)).toEqual(expect.arrayContaining(Object.entries(USERS_DATA)));
  });

  test.for([[[]], [['-Uninstall', '-Purge']]])('-WhatIf %j names the manifests and changes nothing', async ([args]) => {
    const user = userWithLintel();
    const before = contents(user.home);
    const said = await succeeds(user.install(bundleOf('1.1.0'), '-WhatIf', ...args));
    for (const path of [user.manifest(2024), user.manifest(2025), user.lintel]) expect(said).toContain(path);
    expect(contents(user.home)).toEqual(before);
    expect(versions(user)).toEqual(['1.0.0']);
  });
});

describe.skipIf(IS_WINDOWS)('a failed install leaves the old one working', () => {
  test.for([
    ['an altered file', { 'web/index.html': 'Other' }, /index\.html is damaged or altered\. Copy the zip again/],
    ['a file that is missing', { SHA256SUMS: `${'0'.repeat(64)}  gone.dll\n` }, /gone\.dll is missing/],
    ['a path that leaves the bundle', { SHA256SUMS: `${'0'.repeat(64)}  ../x\n` }, /SHA256SUMS is damaged/],
    ['an empty list', { SHA256SUMS: '' }, /SHA256SUMS is incomplete/],
  ])('%s', async ([, damage, cause]) => {
    const user = userWithLintel();
    const bundle = bundleOf('1.1.0');
    writeFiles(bundle, damage);
    await refuses(user, () => user.install(bundle), cause);
  });

  test('the last manifest cannot be written', async () => {
    const user = userWithLintel([2024]);
    mkdirSync(user.manifest(2026), { recursive: true });
    await refuses(user, () => user.install(bundleOf('1.0.0'), '-Year', '2024,2025,2026'), /Cannot write .*2026/);
    expect(versions(user)).toEqual(['1.0.0']);
  });

  test('an antivirus program takes a file as it is copied', async () => {
    const user = userWithLintel();
    const antivirus = `$env:OS = 'Windows_NT'
      function Unblock-File([string] $LiteralPath) { if ($LiteralPath -like '*.dll') { [IO.File]::Delete($LiteralPath) } }`;
    await refuses(user, () => user.installAfter(antivirus, bundleOf('1.1.0')), /dll is missing.*antivirus/);
  });

  test('the installer is killed halfway, and the next one clears up', async () => {
    const user = userWithLintel();
    const bundle = bundleOf('1.0.0');
    await user.installAfter(`$env:OS = 'Windows_NT'; function Unblock-File { Stop-Process -Id $PID }`, bundle);
    expect(versions(user)).toEqual(['1.0.0', '1.0.0-2']);
    expect(loaded(user)).toEqual(['1.0.0 for 2024', '1.0.0 for 2025']);
    await succeeds(user.install(bundle));
    expect(versions(user)).toEqual(['1.0.0-3']);
  });
});

describe.skipIf(IS_WINDOWS)('it refuses', () => {
  test.for(['', '-Uninstall'])('%j while Revit runs', async (args) => {
    const user = userWithLintel();
    symlinkSync(which.sync('sleep'), join(user.drive, 'Revit'));
    const script = `$revit = [Diagnostics.Process]::Start("$env:ProgramFiles/../Revit", '100')
      try { & $env:INSTALLER ${args} } finally { $revit.Kill() }; exit $LASTEXITCODE`;
    const env = { ...user.env, INSTALLER: join(bundleOf('1.1.0'), 'install.ps1') };
    await refuses(user, () => powerShell(['-Command', script], env), /Revit is running/);
  });

  test('while another installer runs', async () => {
    const user = userWithLintel();
    writeFiles(user.env.LOCALAPPDATA, { 'Lintel.installing': '' });
    const other = `$other = [IO.File]::Open("$env:LOCALAPPDATA/Lintel.installing", 'Open', 'Write', 'None')`;
    await refuses(user, () => user.installAfter(other, bundleOf('1.1.0')), /another Lintel installer/);
  });

  test.for([
    [[], /No Revit .* was found\. This bundle is for Revit 2024, 2025, 2026\. .*-Year/],
    [['-Year', '2019'], /no add-in for Revit 2019/],
    [['-Purge'], /only with -Uninstall/],
    [['-Uninstall', '-Year', '2024'], /takes no -Year/],
  ])('%j on a machine with no Revit', async ([args, cause]) => {
    const user = windowsUser(scratch, []);
    await refuses(user, () => user.install(bundleOf('1.0.0'), ...args), cause);
  });
});

test.skipIf(IS_WINDOWS)('uninstalling keeps the data, and purging follows no link', async () => {
  const user = userWithLintel();
  const installed = join(user.lintel, 'app/1.0.0');
  writeFiles(installed, { 'install.ps1': readFileSync(join(source, 'install.ps1')) });
  expect(await succeeds(user.install(installed, '-Uninstall'))).toContain(`stay in ${join(user.lintel, 'Data')}`);
  expect(contents(user.lintel)).toEqual(Object.entries(USERS_DATA));
  expect(filesUnder(user.env.APPDATA).map((file) => file.slice(-16))).toEqual(['2024/Other.addin', '2025/Other.addin']);

  writeFiles(user.drive, { 'Team/tool.json': '{}' });
  symlinkSync(join(user.drive, 'Team'), join(user.lintel, 'Data/team'));
  const bundle = bundleOf('1.0.0');
  rmSync(join(bundle, 'SHA256SUMS'));
  await succeeds(user.install(bundle, '-Uninstall', '-Purge'));
  expect(readdirSync(user.env.LOCALAPPDATA)).toEqual([]);
  expect(existsSync(join(user.drive, 'Team/tool.json'))).toBe(true);
});

test.skipIf(IS_WINDOWS)('the script keeps to the syntax and commands of Windows PowerShell 5.1', async () => {
  const inspect = `$tokens = $null
    $tree = [Management.Automation.Language.Parser]::ParseFile($env:INSTALLER, [ref] $tokens, [ref] $null)
    $own = $tree.FindAll({ $args[0] -is [Management.Automation.Language.FunctionDefinitionAst] }, $true).Name
    $calls = $tree.FindAll({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true)
    ConvertTo-Json @{
      tokens = @($tokens | ForEach-Object { "$($_.Kind)" })
      commands = @($calls | ForEach-Object { $_.GetCommandName() } | Where-Object { $own -notcontains $_ } | Sort-Object -Unique)
    }`;
  const { tokens, commands } = JSON.parse(
    await succeeds(powerShell(['-Command', inspect], { INSTALLER: join(source, 'install.ps1') })),
  );
  expect(tokens).toContain('Function');
  expect(tokens.filter((kind) => /^(Question.*|AndAnd|OrOr|Clean)$/.test(kind))).toEqual([]);
  // Check a new one against the manual of 5.1 before adding it.
  expect(commands.join(' ')).toBe(
    'ConvertFrom-Json ForEach-Object Get-ChildItem Get-ItemProperty Get-Process Set-StrictMode Sort-Object ' +
      'Unblock-File Where-Object Write-Host Write-Warning',
  );
});

test.for(readdirSync(source))('%s is ASCII, which every code page reads alike', (file) => {
  const content = readFileSync(join(source, file), 'latin1');
  expect(content).toMatch(/^[ -~\r\n]+$/);
  // cmd.exe loses its place in a file with bare line feeds.
  if (file.endsWith('.cmd')) expect(content).not.toMatch(/(?<!\r)\n/);
});
