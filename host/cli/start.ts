import { dirname, resolve } from 'node:path';
import open from 'open';
import { openBuilding } from '../../web/src/studio/open-building.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { dataFolder } from './folders.ts';
import { getModel } from './get-model.ts';
import { launchHost } from './launch-host.ts';
import { readBuilding } from './read-building.ts';
import { causeOf } from './read-file.ts';
import type { Relay } from './relay.ts';
import { type StudioServer, serveStudio } from './studio-server.ts';

/** A browser keeps its storage by port, so the same port keeps the search index and the conversation. */
export const DEFAULT_PORT = 7341;

export interface StartOptions {
  open: boolean;
  port?: number;
  data?: string;
  revit?: string;
  policy?: string;
  groups?: string;
}

/** The model is open in the host before any page loads. So Studio only shows what is open, and a reload keeps it. */
export async function start(model: string | undefined, options: StartOptions): Promise<void> {
  const building = model === undefined ? sampleBuilding() : await readBuilding(model, console.error);
  const modelFolder = await getModel(console.error);
  const running = await launchHost({
    dataFolder: resolve(options.data ?? dataFolder()),
    revitFolder: options.revit,
    policyFile: options.policy,
    groups: options.groups,
    // A file opened in the browser has no path, so Studio's project is settled here.
    projectFolder: model === undefined ? '.' : dirname(model),
  });
  let server: StudioServer | undefined;
  try {
    await openBuilding(running.host, building);
    server = await listen(running.relay, options.port, modelFolder);
    const stopped = stopSignal();
    console.log(`Lintel Studio is at ${server.address}`);
    console.error('Press Ctrl+C to stop it.');
    if (options.open) openInBrowser(server.address);
    // Ctrl+C reaches the host too, but it reaches us before the host's end does.
    const lastWords = await Promise.race([stopped, running.ended]);
    if (lastWords) throw new Error(lastWords);
  } finally {
    await server?.close();
    await running.stop();
  }
}

async function listen(relay: Relay, port: number | undefined, modelFolder?: string): Promise<StudioServer> {
  try {
    return await serveStudio(relay, { port: port ?? DEFAULT_PORT, modelFolder });
  } catch (error) {
    if (port === undefined) return listen(relay, 0, modelFolder);
    throw new Error(`Cannot use port ${port}: ${causeOf(error)}. Choose another with --port.`);
  }
}

function stopSignal(): Promise<undefined> {
  return new Promise((done) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => done(undefined));
  });
}

function openInBrowser(address: string): void {
  const advise = (): void => console.error('No browser opened. Paste the address into Chrome or Edge.');
  open(address).then((opener) => opener.on('error', advise).on('exit', (code) => code && advise()), advise);
}
