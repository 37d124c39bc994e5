import type { Host } from '../bridge/host.ts';
import type { Understanding } from '../language/reading.ts';
import { DEED_NOUNS, DEEDS } from '../words/glossary/past.ts';
import { keysOf } from '../words/glossary.ts';
import { keyOf } from '../words/tokens.ts';
import type { OpenDocument } from './open-model.ts';
import { type Papers, toDocuments } from './to-documents.ts';
import type { Turn, TurnState } from './turn.ts';

const LONGEST_QUESTION = 300;
const NOBODY = { person: '', people: [], clients: [] };
const SIGNS = keysOf(
  [...Object.values(DEEDS).map(([told]) => told), ...Object.values(DEED_NOUNS), 'did|谁|过'].join('|'),
);

const isForATool = (understood: Understanding): boolean =>
  understood.kind === 'ready'
    ? understood.reading.tool.effect === 'read'
    : understood.kind === 'asks' &&
      understood.reading?.tool.effect === 'read' &&
      !understood.questions.some(({ reason }) => reason === 'left-over' || reason === 'no-tool');

/** The state of a turn that asks what was changed. Most messages have no word of the past, and load nothing more. */
export async function toJournal(
  host: Host,
  { id, text }: Turn,
  turns: Turn[],
  { document: { model, isWorkshared }, vocabulary }: OpenDocument,
  papers: Papers,
  understand: () => Promise<Understanding>,
): Promise<TurnState | undefined> {
  const last = turns[turns.findIndex((turn) => turn.id === id) - 1]?.state;
  const before = last?.is === 'past' ? last.question : undefined;
  const key = ` ${keyOf(text)} `;
  if (!model || text.length > LONGEST_QUESTION) return undefined;
  if (!before && !SIGNS.some((sign) => key.includes(` ${sign} `))) return undefined;

  const { readPast } = await import('../language/past/read-past.ts');
  const now = new Date();
  // An order must not wait while years of the journal are first read.
  const rough = readPast(text, vocabulary, NOBODY, now, before);
  if (!rough && !/[?？]|^(what|which|and|show|list)\b|什么|哪|啥|呢/i.test(text)) return undefined;
  // A journal that cannot be read says so in the answer, and must not stop a question that is for the model.
  const authors = await host.call('journal.model', { model }).catch(() => NOBODY);
  const read = readPast(text, vocabulary, authors, now, before);
  if (!read) return undefined;

  const { query, unplaced, isOnlyInJournal, asksWho } = read;
  // Revit itself knows who last changed an element, by any means, but only in a workshared model.
  const isKnownHere = isOnlyInJournal || (asksWho && !isWorkshared);
  if (!isKnownHere && isForATool(await understand())) return undefined;
  const elsewhere = unplaced.length > 0 ? await toDocuments(text, papers, understand) : undefined;
  return elsewhere ?? { is: 'past', question: { query: { ...query, model }, unplaced } };
}
