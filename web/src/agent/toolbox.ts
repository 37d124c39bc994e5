import { signal } from '@preact/signals';
import { allPages, type Host } from '../bridge/host.ts';
import { ProblemError } from '../bridge/problem.ts';
import type { Json, Step } from '../bridge/run.ts';
import type { Tool } from '../bridge/tool.ts';
import type { Search } from '../search/search.ts';
import { recordOf } from '../tools/search-record.ts';

const COLLECTION = 'tools';
const MOST_FOUND = 12;

/** The host's tools, kept current and searchable. */
export class Toolbox {
  readonly tools = signal<Tool[]>([]);
  private loading?: Promise<Tool[]>;
  private indexing: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly search: Search,
  ) {
    host.on('tools.changed', () => {
      this.loading = undefined;
      this.current().catch(() => undefined);
    });
  }

  current(): Promise<Tool[]> {
    this.loading ??= this.load();
    return this.loading;
  }

  async nearest(text: string): Promise<Tool[]> {
    const tools = await this.current();
    await this.indexing;
    const hits = await this.search.query(COLLECTION, text, MOST_FOUND);
    return hits.flatMap((hit) => tools.find(({ name }) => name === hit.id) ?? []);
  }

  named(name: string): Tool {
    const tool = this.tools.value.find((other) => other.name === name);
    if (tool) return tool;
    throw new ProblemError({
      code: 'unknown-tool',
      message: `There is no tool named ${name}.`,
      next: 'Choose one in the Tools tab.',
    });
  }

  async step(name: string, values: Record<string, Json>): Promise<Step> {
    await this.current();
    return { tool: name, hash: this.named(name).hash, arguments: values };
  }

  private async load(): Promise<Tool[]> {
    try {
      const tools = await allPages((offset) => this.host.call('tools.list', { offset }));
      this.tools.value = tools;
      // A request that names its action needs no search, so none waits for the index or fails with it.
      this.indexing = this.search.index(COLLECTION, tools.map(recordOf)).catch(() => undefined);
      return tools;
    } catch (error) {
      this.loading = undefined;
      throw error;
    }
  }
}
