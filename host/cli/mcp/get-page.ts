import { z } from 'zod';
import { refusal } from './arguments.ts';
import { defineTool } from './gateway-tool.ts';
import { changesPage, rowsPage } from './presenting.ts';

export const getPage = defineTool({
  name: 'get_page',
  title: 'More rows',
  description: 'More rows of a result, or more changes of a preview. A reply\'s "more" has the arguments.',
  effect: 'read',
  input: { result: z.string().optional(), ticket: z.string().optional(), offset: z.int().nonnegative() },
  async run({ result, ticket, offset }, call) {
    const { host } = await call.revit();
    if (result && !ticket) {
      const { items, total } = await host.call('results.page', { result, offset });
      return { offset, ...rowsPage(result, items, offset, total) };
    }
    if (!ticket || result)
      throw refusal('invalid-argument', 'get_page takes either a result or a ticket.', 'Give exactly one.');
    const { items, total } = await host.call('change.page', { ticket, offset });
    return { offset, ...changesPage(ticket, items, offset, total) };
  },
});
