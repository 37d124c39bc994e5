// The journal's latest finished runs, for the noticing of habits.
import { allPages, type Host } from '../../bridge/host.ts';
import type { Tool } from '../../bridge/tool.ts';
import type { Work } from '../../tools/habits/work.ts';
import { type ReadScript, readScript } from '../../tools/lift.ts';
import { Evidence, type KeptStep } from './evidence.ts';

const MOST_RUNS = 300;
const FINISHED = ['applied', 'answered', 'unchanged'];

/** A saved tool's earlier version is another tool. One of Lintel's own is the same after an upgrade. */
function toolOf({ tool: { name, hash, origin }, written }: KeptStep, library: Map<string, Tool>): Tool | undefined {
  if (written) return { ...written, hash, origin };
  const current = library.get(name);
  return current?.origin === origin && (origin === 'built-in' || current.hash === hash) ? current : undefined;
}

/** Reads each entry once, and each script's shape. */
export class PastWork {
  private held = new Map<string, Evidence | undefined>();
  private scripts = new Map<string, ReadScript | undefined>();

  constructor(private readonly host: Host) {}

  /** Oldest first. A click on the ribbon has no evidence, and is a saved tool's already. */
  async read(tools: Tool[]): Promise<Work[]> {
    const { items } = await this.host.call('journal.search', { filter: 'completed', limit: MOST_RUNS });
    await this.catchUp(items.map(({ id }) => id));
    const library = new Map(tools.map((tool) => [tool.name, tool]));
    const works = items.toReversed().flatMap(({ id, time, document, request }): Work | [] => {
      const { steps: kept = [], names, isShortened, text, resultIds } = this.held.get(id) ?? {};
      const steps = kept.flatMap((step) => {
        const tool = toolOf(step, library);
        const values = Object.entries(step.arguments).map(([name, { value }]) => [name, value]);
        return tool ? [{ tool, arguments: Object.fromEntries(values) }] : [];
      });
      if (!names || isShortened || steps.length === 0 || steps.length < kept.length) return [];
      const results = resultIds?.map((result) => result ?? undefined);
      return { id, time: Date.parse(time), document, request: text ? request : '', steps, names, results, scripts: {} };
    });
    await this.addScripts(works);
    return works;
  }

  private async catchUp(ids: string[]): Promise<void> {
    const held = new Map(ids.filter((id) => this.held.has(id)).map((id) => [id, this.held.get(id)]));
    const fresh = ids.filter((id) => !held.has(id));
    const read = (offset: number) => this.host.call('journal.read', { ids: fresh, offset });
    for (const entry of fresh.length > 0 ? await allPages(read) : []) {
      const evidence = Evidence.safeParse(entry.evidence).data;
      // The host notes an apply before the page does.
      if (!evidence || FINISHED.includes(evidence.outcome)) held.set(entry.id, evidence);
    }
    this.held = held;
  }

  private async addScripts(works: Work[]): Promise<void> {
    const known = this.scripts;
    this.scripts = new Map();
    for (const work of works) {
      for (const { tool } of work.steps.filter((step) => step.tool.origin === 'draft')) {
        // Code that cannot be read is like no other.
        if (!known.has(tool.hash)) known.set(tool.hash, await readScript(this.host, tool).catch(() => undefined));
        const script = known.get(tool.hash);
        this.scripts.set(tool.hash, script);
        if (script) work.scripts[tool.hash] = script;
      }
    }
  }
}
