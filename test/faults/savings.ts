// Each thing that the host saves, in numbered editions whose texts show whether they are whole.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { allPages } from '../../web/src/bridge/host.ts';
import { idOf, sendOriginal } from '../../web/src/documents/originals.ts';
import { toolText } from '../contract/contract.ts';
import type { TestHost } from '../support/host.ts';
import { Dice } from './dice.ts';

export interface Saving {
  name: string;
  /** Each edition stays, where otherwise it replaces the last. */
  keepsAll?: boolean;
  save(lintel: TestHost, edition: number): Promise<unknown>;
  /** The editions that can be read. It throws if one is not whole. */
  held(lintel: TestHost): Promise<number[]>;
}

/** Up to three of a disk's blocks long. */
const textOf = (edition: number) => `edition ${edition} ${'x'.repeat(new Dice(`text ${edition}`).below(12_000))} end`;

function editionsIn(text: string | null | undefined): number[] {
  if (text === null || text === undefined) return [];
  const edition = Number(/edition (\d+)/.exec(text)?.[1]);
  expect(text.includes(textOf(edition)), `"${text.slice(0, 40)}" is whole`).toBe(true);
  return [edition];
}

const FILES = ['tool.yaml', 'script.cs', 'tests.yaml'];
const filesOf = (edition: number) => Object.fromEntries(FILES.map((file) => [file, textOf(edition)]));
const toolOf = (name: string, edition: number) => ({
  text: toolText(name, 'return 1;', {}, { description: { en: textOf(edition) } }),
  files: filesOf(edition),
});

/** The edition of each file in a tool's editable folder. */
export function editableFiles({ dataFolder }: TestHost, name: string): number[] {
  const paths = FILES.map((file) => join(dataFolder, 'my_tools', name, file));
  return paths.filter(existsSync).flatMap((path) => editionsIn(readFileSync(path, 'utf8')));
}

async function listed({ host }: TestHost, name: string) {
  const { items, broken } = await host.call('tools.list', {});
  expect(broken).toEqual([]);
  return items.find((tool) => tool.name === name);
}

async function currentTool(lintel: TestHost, name: string): Promise<number[]> {
  const tool = await listed(lintel, name);
  if (!tool) return [];
  const editions = editionsIn(tool.description.en);
  const { files } = await lintel.host.call('tools.folder', { name, hash: tool.hash });
  expect(files).toEqual(filesOf(editions[0] as number));
  return editions;
}

export const tool: Saving = {
  name: 'tool',
  save: ({ host }, edition) => host.call('tools.save', toolOf('tool', edition)),
  held: (lintel) => currentTool(lintel, 'tool'),
};

/** It passes the guard, so it needs the compiler each time. */
export const approval: Saving = {
  name: 'approval',
  async save(lintel, edition) {
    const link = { kind: 'file', place: 'colleague.zip', path: 'approval', stamp: String(edition) } as const;
    const replaces = (await listed(lintel, 'approval'))?.hash;
    return lintel.host.call('tools.approve', { ...toolOf('approval', edition), link, replaces });
  },
  held: (lintel) => currentTool(lintel, 'approval'),
};

const versions: Saving = {
  name: 'versions',
  keepsAll: true,
  save: ({ host }, edition) => host.call('tools.save', { text: toolOf('versions', edition).text }),
  async held({ host }) {
    const all = await allPages((offset) => host.call('tools.versions', { name: 'versions', offset }));
    const tools = await Promise.all(all.map(({ hash }) => host.call('tools.get', { name: 'versions', hash })));
    return tools.flatMap(({ description }) => editionsIn(description.en));
  },
};

const settings: Saving = {
  name: 'settings',
  save: ({ host }, edition) => host.call('files.write', { path: 'settings/panel.json', text: textOf(edition) }),
  held: async ({ host }) => editionsIn((await host.call('files.read', { path: 'settings/panel.json' })).text),
};

const pin: Saving = {
  name: 'pin',
  async save({ host }, edition) {
    const { name, hash } = await host.call('tools.save', { text: toolText('pinned', 'return 1;') });
    return host.call('ribbon.pin', { tool: name, hash, icon: `icon-${edition}` });
  },
  async held({ host }) {
    const { pins, problem } = await host.call('ribbon.list', {});
    expect(problem).toBeUndefined();
    return pins.map(({ icon }) => Number(icon?.slice('icon-'.length)));
  },
};

const skill: Saving = {
  name: 'skill',
  save: ({ host }, edition) => host.call('skills.save', { name: 'doors', text: `# Doors\n\n${textOf(edition)}\n` }),
  held: async ({ host }) => (await host.call('skills.list', {})).items.flatMap(({ text }) => editionsIn(text)),
};

const llm: Saving = {
  name: 'llm',
  // Saving contacts nothing.
  save: ({ host }, edition) => host.call('llm.configure', { endpoint: 'https://llm.invalid/v1', strong: `${edition}` }),
  async held({ host }) {
    const { setup, problem } = await host.call('llm.status', {});
    expect(problem).toBeUndefined();
    return setup ? [Number(setup.strong)] : [];
  },
};

const journal: Saving = {
  name: 'journal',
  keepsAll: true,
  save: ({ host }, edition) =>
    host.call('journal.record', {
      turn: `turn-${edition}`,
      run: 1,
      outcome: 'answered',
      evidence: { text: textOf(edition) },
    }),
  async held({ host }) {
    const runs = await allPages((offset) => host.call('journal.search', { filter: 'answered', offset }));
    const ids = runs.map(({ id }) => id);
    const entries = ids.length > 0 ? await allPages((offset) => host.call('journal.read', { ids, offset })) : [];
    return entries.flatMap(({ evidence }) => editionsIn(JSON.stringify(evidence)));
  },
};

const document: Saving = {
  name: 'document',
  keepsAll: true,
  async save({ host }, edition) {
    const bytes = new TextEncoder().encode(textOf(edition));
    const [id, upload] = [await idOf(bytes), await sendOriginal(host, bytes)];
    return host.call('documents.add', { upload, id, file: 'a.txt', format: 'text', metadata: { status: 'in-force' } });
  },
  async held({ host }) {
    const { items, broken } = await host.call('documents.list', {});
    expect(broken).toEqual([]);
    const originals = await Promise.all(items.map(({ id }) => host.call('documents.read', { id })));
    return originals.flatMap(({ base64 }) => editionsIn(Buffer.from(base64, 'base64').toString()));
  },
};

/** The journal's fact of an apply. It needs an open model. */
export const fact: Saving = {
  name: 'fact',
  keepsAll: true,
  async save(lintel, edition) {
    const text = toolText('add_level', 'return Level.Create(document, 100);', {}, { effect: 'write' });
    const { name, hash } = await lintel.host.call('tools.save', { text });
    const request = { document: await lintel.document(), key: randomUUID(), label: `${edition}` };
    const steps = [{ tool: name, hash, arguments: {} }];
    return lintel.apply(await lintel.host.call('change.rehearse', { ...request, steps }));
  },
  held: async ({ host }) =>
    (await allPages((offset) => host.call('journal.list', { offset }))).map(({ label }) => Number(label)),
};

export const SAVINGS = [tool, versions, settings, pin, skill, llm, journal, document];

/** What the host has said of one thing's saves, against which what it holds is checked. */
export class Receipts {
  private saved: number[] = [];
  private last = 0;
  private unanswered?: number;

  constructor(readonly saving: Saving) {}

  /** Gives the error's code, or `saved`. */
  async saveNext(lintel: TestHost): Promise<string> {
    const edition = ++this.last;
    const outcome = await this.saving.save(lintel, edition).then(
      () => 'saved',
      (error) => error.problem?.code ?? Promise.reject(error),
    );
    if (outcome === 'saved') this.saved = this.with(edition);
    if (outcome === 'disconnected') this.unanswered = edition;
    return outcome;
  }

  /** A save that was never answered may have happened or not. One that was refused has not. */
  async check(lintel: TestHost): Promise<number[]> {
    const held = (await this.saving.held(lintel)).sort((a, b) => a - b);
    if (this.unanswered && held.includes(this.unanswered)) this.saved = this.with(this.unanswered);
    this.unanswered = undefined;
    expect(held, this.saving.name).toEqual(this.saved);
    return held;
  }

  private with(edition: number): number[] {
    return this.saving.keepsAll ? [...this.saved, edition] : [edition];
  }
}
