import { z } from 'zod';
import type { Tool } from '../../../../web/src/bridge/tool.ts';
import { KeywordEngine } from '../../../../web/src/search/keyword-engine.ts';
import { recordOf } from '../../../../web/src/tools/search-record.ts';
import { defineTool, type GatewayTool, type Reply } from '../gateway-tool.ts';
import { more, PAGE_ITEMS, some } from '../presenting.ts';
import { firstThatFit, PAGE_BYTES } from '../replies.ts';
import { effectOf, type Library, type Shelf } from './library.ts';
import { descriptionOf, schemaOf } from './schema.ts';

const [WITH_SCHEMAS, MOST_FOUND] = [3, 10];
const COLLECTION = 'tools';
const HOW =
  'Run one with run_tools: {"steps":[{"tool":NAME,"arguments":{…}}]}. For the arguments of another, search for its name.';

export function searchTools(library: Library): GatewayTool {
  const engine = new KeywordEngine();
  let indexed: { shelf: Shelf; done: Promise<void> } | undefined;

  async function nearest(shelf: Shelf, query: string): Promise<Tool[]> {
    const exact = shelf.tools.find(({ name }) => name === query);
    if (exact) return [exact];
    if (indexed?.shelf !== shelf) {
      const records = shelf.tools.map(recordOf).map(({ id, texts }) => ({ id, texts: [id, ...texts] }));
      indexed = { shelf, done: engine.hold(COLLECTION, records) };
    }
    await indexed.done;
    const hits = await engine.find(COLLECTION, query, MOST_FOUND);
    const found = hits.flatMap(({ id }) => shelf.tools.find(({ name }) => name === id) ?? []);
    // A client asks in the words of the name that it expects.
    const asked = wordsOf(query);
    const named = shelf.tools.filter(
      ({ name }) => wordsOf(name).length > 1 && wordsOf(name).every((word) => asked.includes(word)),
    );
    return [...new Set([...named, ...found])].slice(0, MOST_FOUND);
  }

  return defineTool({
    name: 'search_tools',
    title: 'Find a tool',
    description:
      "Finds the library's tools, most of which are not listed: views, sheets, tags, schedules, rooms, audits, exports, and the user's own. Gives their arguments. With no query, names them all.",
    effect: 'read',
    input: {
      query: z.string().max(1000).optional().describe("What to do, in English or Chinese; or a tool's name"),
      offset: z.int().nonnegative().optional(),
    },
    async run({ query = '', offset = 0 }) {
      const shelf = await library.current();
      if (!query.trim()) return namesBySet(library.usable(shelf), offset);
      const found = (await nearest(shelf, query.trim())).map((tool) => ({
        tool,
        why: library.refusalOf({ name: tool.name, effect: effectOf(tool) }, shelf)?.message,
      }));
      const tools = found.filter(({ why }) => !why).map(({ tool }, at) => described(tool, at < WITH_SCHEMAS));
      return {
        tools,
        refused: some(found.slice(0, WITH_SCHEMAS).flatMap(({ why }) => why ?? [])),
        next: tools.length > 0 ? HOW : 'Try other words, or give no query to see every name.',
      };
    },
  });
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).map((word) => word.replace(/s$/, ''));
}

function described(tool: Tool, isWhole: boolean): Reply {
  return {
    name: tool.name,
    description: descriptionOf(tool),
    ...(isWhole && { effect: effectOf(tool), inputSchema: schemaOf(tool) }),
  };
}

function namesBySet(tools: Tool[], offset: number): Reply {
  const isOwn = (tool: Tool): number => Number(tool.origin === 'user');
  const sorted = tools.toSorted(
    (a, b) => isOwn(a) - isOwn(b) || a.set.localeCompare(b.set) || a.name.localeCompare(b.name),
  );
  const page = firstThatFit(
    sorted.slice(offset).map(({ set, name }) => [set, name] as const),
    PAGE_ITEMS,
    PAGE_BYTES,
  );
  const sets = new Map<string, string[]>();
  for (const [set, name] of page) sets.set(set, [...(sets.get(set) ?? []), name]);
  return {
    total: tools.length,
    sets: Object.fromEntries(sets),
    more: more('search_tools', {}, offset + page.length, tools.length),
    next: HOW,
  };
}
