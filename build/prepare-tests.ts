// Gets what the tests need beside the build: a browser and the embedding model.
import which from 'which';
import { findBrowser, NO_BROWSER } from '../host/cli/find-browser.ts';
import { getModel } from '../host/cli/get-model.ts';
import { run } from './programs.js';

/** Only where that needs no password: as root, or with `sudo` that does not ask. */
async function installDebiansChromium(): Promise<void> {
  if (!which.sync('apt-get', { nothrow: true })) return;
  console.error('Installing Chromium for the browser tests…');
  const aptGet = (...args: string[]): Promise<void> => {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '--quiet', ...args];
    return process.getuid?.() === 0 ? run('env', command) : run('sudo', ['--non-interactive', 'env', ...command]);
  };
  await aptGet('update');
  await aptGet('install', '--yes', '--no-install-recommends', 'chromium');
}

if (!findBrowser()) await installDebiansChromium().catch((error: Error) => console.error(error.message));
if (findBrowser()) {
  await getModel(console.error);
} else {
  console.error(`${NO_BROWSER} On Debian: sudo apt-get install chromium`);
  process.exitCode = 1;
}
