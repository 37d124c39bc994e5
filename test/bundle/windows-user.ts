// A Windows user's folders in a scratch folder, and install.ps1 run on them by PowerShell 7.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { root } from '../../build/programs.js';
import { SHORT_LIVED } from '../../build/quick-dotnet.js';

const QUIET = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off', DOTNET_CLI_TELEMETRY_OPTOUT: '1' };

/** PowerShell would find a Windows machine's real Revit, so these tests keep to other systems. */
export const IS_WINDOWS = process.platform === 'win32';

let restored: Promise<string> | undefined;

/** Started by its DLL, since `dotnet tool run` takes as long again. */
async function restorePowerShell(): Promise<string> {
  const dotnet = (...args: string[]) =>
    promisify(execFile)('dotnet', args, { cwd: root, env: { ...process.env, ...QUIET } });
  const locate = () => dotnet('tool', 'run', 'pwsh', '-NoProfile', '-Command', '$PSHOME');
  const { stdout } = await locate().catch(() => dotnet('tool', 'restore').then(locate));
  return join(stdout.trim(), 'pwsh.dll');
}

export async function powerShell(args: string[], env = {}) {
  restored ??= restorePowerShell();
  // In a session of its own, so that one test's Revit is not another's.
  const child = spawn('dotnet', [await restored, '-NoProfile', '-NonInteractive', ...args], {
    env: { ...process.env, ...QUIET, ...SHORT_LIVED, NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  const [[code], stdout, stderr] = await Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
  return { code, stdout, stderr };
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

/** A user with an awkward name, on a machine that has these Revit years. */
export function windowsUser(scratch: string, years: number[]) {
  const drive = mkdtempSync(join(scratch, 'C-'));
  const home = join(drive, "Users/Ёлка [BIM] & O'Neil $x (2)");
  const env = {
    APPDATA: join(home, 'AppData/Roaming'),
    LOCALAPPDATA: join(home, 'AppData/Local'),
    ProgramFiles: join(drive, 'Program Files'),
  };
  for (const folder of Object.values(env)) mkdirSync(folder, { recursive: true });
  for (const year of years) writeFiles(env.ProgramFiles, { [`Autodesk/Revit ${year}/Revit.exe`]: '' });
  const addins = join(env.APPDATA, 'Autodesk/Revit/Addins');
  const manifest = (year: number | string) => join(addins, `${year}/Lintel.addin`);

  return {
    drive,
    home,
    env,
    manifest,
    lintel: join(env.LOCALAPPDATA, 'Lintel'),
    years: () => (existsSync(addins) ? readdirSync(addins) : []).filter((y) => existsSync(manifest(y))).map(Number),
    /** The file that Revit would load. */
    assembly(year: number) {
      const path = /<Assembly>(.*)<\/Assembly>/.exec(readFileSync(manifest(year), 'utf8'))[1];
      return resolve(dirname(manifest(year)), path.replaceAll('\\', '/').replaceAll('&amp;', '&'));
    },
    /** As the .cmd files start it. */
    install: (bundle: string, ...args: string[]) => powerShell(['-File', join(bundle, 'install.ps1'), ...args], env),
    /** After `setUp`, which stands in for what only Windows has. */
    installAfter: (setUp: string, bundle: string, args = '') =>
      powerShell(['-Command', `${setUp}\n& $env:INSTALLER ${args}; exit $LASTEXITCODE`], {
        ...env,
        INSTALLER: join(bundle, 'install.ps1'),
      }),
  };
}
