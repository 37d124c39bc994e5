// The names that arguments take.
import { z } from 'zod';
import { allPages } from '../../../web/src/bridge/host.ts';
import type { Category } from '../../../web/src/bridge/model.ts';
import { didYouMean, quoted, refusal } from './arguments.ts';
import { defineTool, type OpenModel, type Reply } from './gateway-tool.ts';
import { more, PAGE_ITEMS, some } from './presenting.ts';
import { firstThatFit, PAGE_BYTES } from './replies.ts';

const What = z.enum(['levels', 'categories', 'types', 'parameters', 'rooms', 'grids', 'views', 'sheets']);
type What = z.infer<typeof What>;

interface Listing {
  columns: string[];
  rows: unknown[][];
}

export const describeModel = defineTool({
  name: 'describe_model',
  title: 'Names in the model',
  description:
    "Lists the model's real names, for use in arguments. With no arguments: its levels and categories. Start here.",
  effect: 'read',
  input: {
    what: What.optional(),
    category: z.string().optional().describe('For types or parameters, such as OST_Doors'),
    text: z.string().optional().describe('Only rows that contain it'),
    offset: z.int().nonnegative().optional(),
  },
  async run({ what, category, text, offset = 0 }, call) {
    const model = await call.model('read');
    const chosen = category === undefined ? undefined : categoryNamed(category, await categoriesOf(model));
    if (what === 'parameters' && !chosen && !text)
      throw refusal(
        'missing-argument',
        'Parameters are listed for one category, or found by text.',
        'Give a category, such as OST_Doors, or a text.',
      );

    async function page(of: What, bytes: number): Promise<Reply> {
      const { columns, rows: all } = await listing(model, of, chosen);
      const found = text ? all.filter((row) => row.join('\n').toLowerCase().includes(text.toLowerCase())) : all;
      const rows = firstThatFit(found.slice(offset), PAGE_ITEMS, bytes);
      const next = more('describe_model', { what: of, category, text }, offset + rows.length, found.length);
      return { columns, totalRows: found.length, rows, more: next };
    }

    const head = { model: model.document.title };
    if (what) return { ...head, ...(await page(what, PAGE_BYTES)) };
    const [first, second] = chosen ? (['types', 'parameters'] as const) : (['levels', 'categories'] as const);
    return { ...head, [first]: await page(first, PAGE_BYTES / 2), [second]: await page(second, PAGE_BYTES / 2) };
  },
});

function categoriesOf({ host, document }: OpenModel): Promise<Category[]> {
  return allPages((offset) => host.call('model.categories', { document: document.token, offset }));
}

function categoryNamed(given: string, categories: Category[]): string {
  const found = categories.find(({ id, name }) =>
    [id, name].some((each) => each.toLowerCase() === given.toLowerCase()),
  );
  if (found) return found.id;
  const hint = didYouMean(
    given,
    categories.flatMap(({ id, name }) => [id, name]),
  );
  throw refusal(
    'unknown-name',
    `The model has nothing in a category ${quoted(given)}.${hint}`,
    'Use one of the choices.',
    {
      parameter: 'category',
      choices: categories.map(({ id, name }) => ({ label: name, value: id })),
    },
  );
}

async function listing(model: OpenModel, what: What, chosen: string | undefined): Promise<Listing> {
  const { host } = model;
  const at = (offset: number) => ({ document: model.document.token, offset });
  const isChosen = ({ category }: { category: string }): boolean => !chosen || category === chosen;
  const levels = () => allPages((offset) => host.call('model.levels', at(offset)));

  switch (what) {
    case 'levels':
      return {
        columns: ['name', 'elevation in mm', 'id'],
        rows: (await levels()).map(({ name, elevation, id }) => [name, elevation, id]),
      };
    case 'categories':
      return {
        columns: ['category', 'name', 'elements'],
        rows: (await categoriesOf(model)).map(({ id, name, count }) => [id, name, count]),
      };
    case 'types': {
      const types = (await allPages((offset) => host.call('model.types', at(offset)))).filter(isChosen);
      const rows = types.map(({ family, name, category, count, id }) => [
        family ? `${family}: ${name}` : name,
        category,
        count,
        id,
      ]);
      return { columns: ['type', 'category', 'elements', 'id'], rows };
    }
    case 'parameters': {
      const fields = (await allPages((offset) => host.call('model.fields', at(offset)))).filter(isChosen);
      const rows = fields.map(({ name, key, kind, scope, isReadOnly, values, category }) => [
        name,
        key,
        kind,
        scope,
        !isReadOnly,
        some(values ?? []) ?? null,
        ...(chosen ? [] : [category]),
      ]);
      return {
        columns: ['name', 'key', 'kind', 'scope', 'writable', 'values in use', ...(chosen ? [] : ['category'])],
        rows,
      };
    }
    case 'rooms': {
      const names = new Map((await levels()).map(({ id, name }) => [id, name]));
      const rooms = await allPages((offset) => host.call('model.rooms', at(offset)));
      return {
        columns: ['number', 'name', 'level', 'id'],
        rows: rooms.map(({ number, name, level, id }) => [number, name, names.get(level ?? '') ?? null, id]),
      };
    }
    case 'grids': {
      const grids = await allPages((offset) => host.call('model.grids', at(offset)));
      return { columns: ['name', 'id'], rows: grids.map(({ name, id }) => [name, id]) };
    }
    default: {
      const named = await allPages((offset) => host.call('model.named', at(offset)));
      const rows = named
        .filter(({ kind }) => `${kind}s` === what)
        .map(({ names, viewKind, kind, id }) => [names[0], viewKind ?? kind, id]);
      return { columns: ['name', 'kind', 'id'], rows };
    }
  }
}
