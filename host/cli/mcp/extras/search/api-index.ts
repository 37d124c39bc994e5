// The pane's index of the API, from a pack. The gateway writes no pack, and embeds no catalog.
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { checkName, isPackOf, type Pack, readPack } from '../../../../../index-build/pack.ts';
import { ApiIndex } from '../../../../../web/src/api/api-index.ts';
import { Shelf } from '../../../../../web/src/api/shelf.ts';
import { type ApiStatus, readApiFile } from '../../../../../web/src/bridge/api.ts';
import { allPages, type Host } from '../../../../../web/src/bridge/host.ts';
import { refusal } from '../../arguments.ts';
import { type InstalledModel, installedModels, packFiles } from './installed.ts';

const MAKE_A_PACK = "Search the API once in Lintel's Library tab and let it finish, or run `lintel index`.";
const nothing = async (): Promise<undefined> => undefined;

export interface OpenApi {
  index: ApiIndex;
  /** Whose API it is. */
  title: string;
  notes: string[];
  /** Resolves once the tools' scripts are among the examples, or known not to be had. */
  examples(): Promise<void>;
}

let last: { key: string; opening: Promise<OpenApi> } | undefined;

/** The last index is kept until the API, its packs or the models are others. */
export async function openApi(host: Host | undefined): Promise<OpenApi> {
  const models = await installedModels();
  const status = await host?.call('api.status', {});
  const files = status ? [] : packFiles().filter((file) => isPackOf(basename(file), {}));
  const key = JSON.stringify([status?.fingerprint, status?.packs, files, models]);
  if (last?.key !== key) {
    const opening = host && status ? fromHost(host, status, models) : fromDisk(files, models);
    last = { key, opening };
    opening.catch(() => {
      if (last?.opening === opening) last = undefined;
    });
  }
  return last.opening;
}

async function fromHost(host: Host, status: ApiStatus, models: InstalledModel[]): Promise<OpenApi> {
  const { fingerprint, title } = status;
  const own = status.packs.filter(({ name }) => isPackOf(name, { fingerprint }));
  const usable = own.filter(({ name }) => models.some(({ card }) => isPackOf(name, { model: card.id })));
  const notes =
    own.length > 0 ? [] : [`There is no search pack of ${title} yet, so its files were read. ${MAKE_A_PACK}`];
  const shelf = new Shelf(
    { read: (name) => readApiFile(host, name), keep: nothing },
    { ...status, packs: usable.length > 0 ? usable : own },
    { read: nothing, write: nothing },
    (fault) => notes.push(fault),
  );
  const index = await indexOf(await shelf.records(), models, notes);
  let reading: Promise<void> | undefined;
  const read = (): Promise<void> =>
    allPages((offset) => host.call('api.examples', { folders: [], offset })).then(
      (examples) => index.useExamples(examples),
      () => {
        reading = undefined;
      },
    );
  return { index, title, notes, examples: () => (reading ??= read()) };
}

async function fromDisk(files: string[], models: InstalledModel[]): Promise<OpenApi> {
  const notes: string[] = [];
  for (const file of files.toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)) {
    const title = basename(file);
    try {
      const pack = await readPack(new Uint8Array(await readFile(file)));
      checkName(title, pack);
      notes.push(
        "No Revit is connected. This is the newest pack here, which may be of another year or of Studio's stand-in.",
      );
      return { index: await indexOf(pack, models, notes), title, notes, examples: nothing };
    } catch (error) {
      notes.push(`${title} was passed over. ${(error as Error).message}`);
    }
  }
  const message = ['No Revit is connected, and this computer has no search pack of its API yet.', ...notes].join(' ');
  throw refusal('no-pack', message, `Start Revit and switch MCP on. To make a pack: ${MAKE_A_PACK}`);
}

async function indexOf(pack: Pack, models: InstalledModel[], notes: string[]): Promise<ApiIndex> {
  const index = new ApiIndex(
    { vectors: async () => pack.vectors, keep: nothing, keepRecords: nothing },
    pack,
    () => {},
  );
  const model = models.find(({ card }) => card.id === pack.vectors?.model);
  try {
    if (!model) throw new Error(models.length > 0 ? 'no pack has its vectors.' : 'no search model is installed.');
    const engine = await (await import('./meaning.ts')).meaningEngine(model);
    await index.fill({
      id: model.card.id,
      engine: {
        restore: async (...values) => engine.restore(...values),
        save: async (collection) => engine.save(collection),
        hold: (...values) => engine.hold(...values),
        find: (...values) => engine.find(...values),
      },
    });
  } catch (error) {
    index.loseModel();
    notes.push(`Searched by keywords alone: ${(error as Error).message}`);
  }
  return index;
}
