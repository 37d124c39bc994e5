import { z } from 'zod';
import { didYouMean, quoted, refusal } from '../arguments.ts';
import { type Call, defineTool, type Reply } from '../gateway-tool.ts';
import { more } from '../presenting.ts';
import { firstThatFit, PAGE_BYTES } from '../replies.ts';

const NAME = 'read_history';
const PAGE = 20;
/** How many of a change's elements are listed, among others and when it is asked for alone. */
const ELEMENTS = { listed: 3, alone: 50 };
const DAY = /^\d{4}-\d\d-\d\d$/;

const Moment = z
  .string()
  .refine(
    (text) => z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]).safeParse(text).success,
    'Write a day as 2026-03-31, or a time as 2026-03-31T14:00.',
  );

const OF_CHANGES = {
  level: z.string().optional(),
  category: z.string().optional(),
  from: Moment.optional().describe('Local day or ISO time'),
  to: Moment.optional(),
  person: z.string().optional(),
  id: z.string().optional().describe('One change, with its elements'),
};
const INPUT = {
  ...OF_CHANGES,
  door: z.enum(['pane', 'ribbon', 'mcp']).optional(),
  runs: z.string().optional().describe('Instead list the runs with this text ("" for all), failed ones too'),
  offset: z.int().min(0).optional(),
};
type Query = z.infer<z.ZodObject<typeof INPUT>>;

export const readHistory = defineTool({
  name: NAME,
  title: 'Read the history',
  description: 'What was changed in this model through Lintel, where, when, by whom and why. Newest first.',
  effect: 'read',
  input: INPUT,
  run: (query, call) => (query.runs === undefined ? changes(query, call) : runs(query, call)),
});

/** A day is the user's own, and as an end it is included. */
function instantOf(moment: string | undefined, side: 'start' | 'end'): string | undefined {
  if (moment === undefined) return undefined;
  return new Date(DAY.test(moment) ? `${moment}T${side === 'end' ? '24' : '00'}:00` : moment).toISOString();
}

function pageOf(query: Query, items: unknown[], total: number): Reply {
  const shown = firstThatFit(items, PAGE, PAGE_BYTES * 0.8);
  return { total, items: shown, more: more(NAME, query, (query.offset ?? 0) + shown.length, total) };
}

async function changes(query: Query, call: Call): Promise<Reply> {
  const { host, document } = await call.model('read');
  const { level, category, person, id, door, offset } = query;
  const { items, total, levels, savedAs, unplaced, offLevel, ...sums } = await host.call('journal.changes', {
    model: document.model,
    levels: level === undefined ? undefined : [level],
    categories: category === undefined ? undefined : [category],
    doors: door && [door],
    from: instantOf(query.from, 'start'),
    to: instantOf(query.to, 'end'),
    elements: id === undefined ? ELEMENTS.listed : ELEMENTS.alone,
    limit: PAGE,
    person,
    id,
    offset,
  });
  const isUnknown =
    level !== undefined && total === 0 && !levels.some((name) => name.toLowerCase() === level.toLowerCase());
  const notes = [
    "Only changes made through Lintel, from this user's journal. Edits by hand in Revit are not here.",
    isUnknown && `No change names a level ${quoted(level)}.${didYouMean(level, levels)}`,
    offLevel > 0 && `Left out: ${offLevel} changed elements on no level, such as types and tags. Ask without "level".`,
    unplaced > 0 && `${unplaced} older changes might match, but were recorded without their model, level or door.`,
    savedAs &&
      `It was saved from ${quoted(savedAs.title)}, whose history is left out until the user links it in History.`,
  ];
  return { model: document.title, notes: notes.filter(Boolean), ...sums, ...pageOf(query, items, total) };
}

async function runs(query: Query, call: Call): Promise<Reply> {
  const stray = Object.keys(OF_CHANGES).find((name) => name in query);
  if (stray) throw refusal('invalid-argument', `"${stray}" does not go with "runs".`, 'Leave one of them out.');
  const { runs: text, door, offset } = query;
  const { items, total } = await (await call.revit()).host.call('journal.search', { text, door, offset, limit: PAGE });
  return pageOf(query, items, total);
}
