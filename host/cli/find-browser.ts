import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];

export const NO_BROWSER =
  'Found no Chromium, Chrome or Edge. Install one of them, or set LINTEL_BROWSER to the path of its program.';

/** LINTEL_BROWSER, else Chromium, Chrome or Edge on PATH or where its installer puts it. */
export function findBrowser(
  env: NodeJS.ProcessEnv = process.env,
  platform: string = process.platform,
): string | undefined {
  const onPath = (command: string): string | null => which.sync(command, { nothrow: true, path: env.PATH });
  if (env.LINTEL_BROWSER) {
    const chosen = onPath(env.LINTEL_BROWSER);
    if (!chosen) throw new Error(`LINTEL_BROWSER is "${env.LINTEL_BROWSER}", which is not a program that can be run.`);
    return chosen;
  }
  return COMMANDS.map(onPath).find((path) => path !== null) ?? usualPlaces(env, platform).find(existsSync);
}

function usualPlaces(env: NodeJS.ProcessEnv, platform: string): string[] {
  const within = (roots: (string | undefined)[], programs: string[]): string[] =>
    programs.flatMap((program) => roots.flatMap((root) => (root ? [join(root, program)] : [])));

  if (platform === 'win32') {
    return within(
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
      [
        'Chromium/Application/chrome.exe',
        'Google/Chrome/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
      ],
    );
  }
  if (platform === 'darwin') {
    return within(
      ['/Applications', join(homedir(), 'Applications')],
      ['Chromium', 'Google Chrome', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
    );
  }
  return ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
}
