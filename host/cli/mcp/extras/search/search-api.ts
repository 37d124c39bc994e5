import { z } from 'zod';
import type { Described } from '../../../../../web/src/api/api-search.ts';
import { defineTool, type Reply } from '../../gateway-tool.ts';
import { optionalRevit } from './optional-revit.ts';

const MOST_HITS = 10;
const MOST_MEMBERS = 200;
const LONGEST_EXAMPLE = 3000;

export const searchApi = defineTool({
  name: 'search_api',
  title: 'Search the Revit API',
  description:
    "Searches this Revit's API by a job or a name. An exact Type or Type.Member also gives its overloads, documentation and an example.",
  effect: 'read',
  input: { query: z.string().trim().min(1) },
  async run({ query }, call) {
    const { openApi } = await import('./api-index.ts');
    const { index, title, notes, examples } = await openApi((await optionalRevit(call))?.host);
    const { rows, translation } = await index.search(query);
    const exact = index.catalog.entry(query)?.record ?? rows.find(({ label }) => label === query);
    if (exact) await examples();
    const described = exact && index.describe(exact.name);
    const hits = rows.slice(0, MOST_HITS).map(({ label, signature, summary, isObsolete }) => ({
      name: label,
      signature,
      summary,
      isObsolete: isObsolete || undefined,
    }));
    return { api: title, notes, readAs: translation, exact: described && shown(described), hits };
  },
});

function shown({ record, needs, members, examples }: Described): Reply {
  const example = examples.find(({ code }) => code.length <= LONGEST_EXAMPLE);
  return {
    name: record.name,
    overloads: record.overloads.map(({ takes: _, gives: __, isStatic: ___, ...told }) => told),
    waysToGet: Object.fromEntries(needs.map(({ label, sources }) => [label, sources.map((one) => one.label)])),
    members: members.slice(0, MOST_MEMBERS).map(({ label }) => label),
    membersInAll: members.length,
    example: example && { from: example.title, code: example.code },
  };
}
