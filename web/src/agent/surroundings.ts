import type { ElementSet } from '../bridge/element-set.ts';
import type { Host } from '../bridge/host.ts';
import { asProblem } from '../bridge/problem.ts';
import type { Json } from '../bridge/run.ts';
import type { Present } from '../language/draft.ts';
import type { Surroundings } from '../language/read-step.ts';
import type { OpenDocument } from './open-model.ts';
import type { Toolbox } from './toolbox.ts';

/** Answers understanding's questions about the model from the host. */
export async function surroundingsOf(
  host: Host,
  toolbox: Toolbox,
  { document: { token: document }, vocabulary, selected }: OpenDocument,
  previous?: ElementSet,
): Promise<Surroundings> {
  async function count(set: ElementSet): Promise<Present | undefined> {
    const step = await toolbox.step('summarize_elements', { elements: set as Json, groupBy: ['@category'] });
    const reply = await host
      .call('run.read', { document, key: crypto.randomUUID(), steps: [step], isAside: true })
      .catch((error: unknown) => {
        // The host forgets old results, and "those" then points at nothing.
        if (set === previous && asProblem(error).code !== 'disconnected') return undefined;
        throw error;
      });
    const [result] = reply?.results ?? [];
    const names = result?.rows.map(({ cells }) => cells[0]) ?? [];
    const categories = vocabulary.categories.filter(({ name }) => names.includes(name)).map(({ id }) => id);
    return result?.elements ? { set, count: result.elements, categories } : undefined;
  }

  return {
    vocabulary,
    tools: await toolbox.current(),
    nearest: (text) => toolbox.nearest(text),
    identify: async (texts) => (await host.call('model.identify', { document, texts })).found,
    count,
    hasSelection: selected > 0,
    previous,
  };
}
