import { z } from 'zod';
import { editionOf } from '../../../../../web/src/documents/answers/citing.ts';
import type { Quote } from '../../../../../web/src/documents/answers/quote.ts';
import { quoted, refusal } from '../../arguments.ts';
import { defineTool, type Reply } from '../../gateway-tool.ts';

const MOST_NEAREST = 2;
const MOST_TITLES = 50;

export const searchDocuments = defineTool({
  name: 'search_documents',
  title: 'Search the documents',
  description:
    "Quotes the clauses or table rows of the user's codes and specifications that answer a question, with citations. Ask in the document's language, or give a clause number.",
  effect: 'read',
  input: { question: z.string().trim().min(1), document: z.string().optional().describe('Part of a title') },
  async run({ question, document = '' }, call) {
    const { documentsInForce, finder } = await import('./document-finder.ts');
    const { inForce, unsearched } = await documentsInForce((await call.revit()).host, call.dataFolder);
    if (inForce.length === 0) {
      return { quotes: [], unsearched, note: "No document is in force. The user adds them in Lintel's Library tab." };
    }
    const titles = inForce.slice(0, MOST_TITLES).map(({ file, metadata }) => metadata.title || file);
    const chosen = inForce.filter(({ file, metadata: { title, code } }) =>
      [file, title, code].some((name) => name.toLowerCase().includes(document.toLowerCase())),
    );
    if (chosen.length === 0) {
      const choices = titles.map((title) => ({ label: title, value: title }));
      throw refusal('unknown-name', `No document in force fits ${quoted(document)}.`, 'Choose one.', { choices });
    }
    const { quotes, nearest } = finder.find(question, chosen);
    if (quotes.length > 0) return { quotes: quotes.map(cited), unsearched };
    const note = 'No passage answers this. The nearest only share some of its words.';
    return { quotes: [], note, nearest: nearest.slice(0, MOST_NEAREST).map(cited), documents: titles, unsearched };
  },
});

function cited(quote: Quote): Reply {
  const { metadata, file, kind, clause, page, headings, text } = quote;
  return { document: metadata.title || file, edition: editionOf(quote), kind, clause, page, headings, text };
}
