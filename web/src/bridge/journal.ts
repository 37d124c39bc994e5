import { z } from 'zod';
import { nothing, offset, page } from './params.ts';
import { Change, ChangeKind, Step, Tally } from './run.ts';

export const JournalEntry = z.object({
  format: z.literal(1),
  time: z.iso.datetime(),
  key: z.string(),
  document: z.string(),
  label: z.string(),
  steps: z.array(Step),
  outcome: z.enum(['applied', 'failed']),
  tallies: z.array(Tally),
  error: z.string().optional(),
});
export type JournalEntry = z.infer<typeof JournalEntry>;

/** Something that the host itself saw. No page can write one. */
export const Fact = JournalEntry.omit({ format: true }).extend({
  outcome: z.string(),
  approval: z
    .object({ how: z.enum(['preview', 'pinned']), by: z.string(), isConfirmed: z.boolean().optional() })
    .optional(),
  /** `revit` for its own Undo and Redo. */
  door: z.string().optional(),
  /** Of an apply whose elements are kept: what `journal.changes` knows it by. */
  change: z.string().optional(),
  /** What it built or updated, if that can be reopened. */
  build: z.string().optional(),
  /** What a click on the ribbon reported. */
  report: z.string().optional(),
  ms: z.number().optional(),
});
export type Fact = z.infer<typeof Fact>;

export const Outcome = z.enum([
  'applied',
  'answered',
  'unchanged',
  'undone',
  'failed',
  'blocked',
  'refused',
  'handed-over',
  'asked',
  'previewed',
  'discarded',
  'declined',
  'referred',
]);
export type Outcome = z.infer<typeof Outcome>;

export const Door = z.enum(['pane', 'ribbon', 'mcp']);
export type Door = z.infer<typeof Door>;

const name = z.string().nullable();
/** Each is `null` in an entry from before they were recorded. */
const who = { person: name, door: name, client: name };

/** One entry of History, as its list shows it. */
export const Run = JournalEntry.pick({ time: true, document: true, tallies: true }).extend({
  id: z.string(),
  request: z.string(),
  outcome: Outcome,
  isRepaired: z.boolean(),
  error: name,
  ...who,
  why: name,
});
export type Run = z.infer<typeof Run>;

/** `levelBefore` is there only for what came from another level. */
const Total = Tally.extend({ level: name, levelBefore: name });

export const ChangedElement = Total.omit({ count: true }).extend({
  id: name,
  uniqueId: name,
  name: z.string(),
  /** `null` where the entry had no room for them. */
  values: Change.shape.values.nullable(),
  offset: Change.shape.offset,
});
export type ChangedElement = z.infer<typeof ChangedElement>;

/** One apply, with only what fits the query. `count` is true, however few of the `elements` are kept or asked for. */
export const PastChange = Run.omit({ tallies: true, outcome: true, isRepaired: true, error: true }).extend({
  isUndone: z.boolean(),
  count: z.int(),
  totals: z.array(Total),
  elements: z.array(ChangedElement),
});
export type PastChange = z.infer<typeof PastChange>;

/** A Save As, with the earlier model's title and place. `isCarried` is `null` until the user has said. */
export const Save = z.object({
  id: z.string(),
  title: z.string(),
  place: z.string(),
  time: z.string(),
  isCarried: z.boolean().nullable(),
});
export type Save = z.infer<typeof Save>;

/** Where Studio's model is said to be. */
export const ModelFile = z.object({
  path: z.string(),
  central: z.string().optional(),
  cloud: z.object({ project: z.string(), model: z.string() }).optional(),
});

const names = z.array(z.string());
const sums = z.array(z.object({ name, count: z.int() }));
const text = z.string().optional();
/** The host keeps it unread. agent/recording/evidence.ts has its format, and loads late. */
const evidence = z.unknown();

export const ChangeQuery = z
  .object({
    /** A document's `model`. */
    model: z.string(),
    /** Names, in any case. */
    levels: names,
    /** Such as `OST_Doors`, or the name that Revit showed. */
    categories: names,
    kinds: z.array(ChangeKind),
    /** With their zone. `from` is included and `to` is not. */
    from: z.string(),
    to: z.string(),
    /** Part of the name, as `client` is. */
    person: z.string(),
    doors: z.array(Door),
    client: z.string(),
    isDirectOnly: z.boolean(),
    /** Only those that were taken back, or only those that stand. */
    isUndone: z.boolean(),
    /** One apply. */
    id: z.string(),
    /** How many each item lists. */
    elements: z.int(),
    offset,
    limit: offset,
  })
  .partial();
export type ChangeQuery = z.infer<typeof ChangeQuery>;

/** The sums leave out what was undone, and count an element once for each apply that changed it. */
export const PastChanges = page(PastChange).extend({
  undone: z.int(),
  elements: z.int(),
  byKind: sums,
  byLevel: sums,
  byCategory: sums,
  byPerson: sums,
  actors: z.array(z.object({ ...who, count: z.int() })),
  /** Applies that may fit, but are left out because they were recorded without their elements. */
  unplaced: z.int(),
  /** Elements that fit but for being on no level, such as types. 0 unless levels were asked for. */
  offLevel: z.int(),
  /** All that were changed in the period. */
  levels: names,
  /** One that the user has not answered, so that the history before it is left out. */
  savedAs: Save.nullable(),
});
export type PastChanges = z.infer<typeof PastChanges>;

export const journalMethods = {
  /** The applies that fit, newest first. */
  'journal.changes': { params: ChangeQuery, result: PastChanges },
  /** Who the user is, who has changed the model, and what it was saved from. */
  'journal.model': {
    params: z.object({ model: z.string() }),
    result: z.object({ person: z.string(), people: names, clients: names, saves: z.array(Save) }),
  },
  'journal.carry': { params: z.object({ id: z.string(), isCarried: z.boolean() }), result: nothing },
  /** The host's applies and failures, newest first. */
  'journal.list': { params: z.object({ offset }), result: page(JournalEntry) },
  /** Replaces what was said before of that run of the turn. The outcome cannot be `applied` or `undone`. */
  'journal.record': {
    params: z.object({
      turn: z.string(),
      /** The turn whose run it goes on with, as a typed answer does. */
      filedAs: text,
      run: z.int(),
      outcome: Outcome,
      request: text,
      document: text,
      label: text,
      words: text,
      error: text,
      ticket: text,
      hadFault: z.boolean().optional(),
      evidence,
    }),
    result: nothing,
  },
  /** What this host was last told of a turn, or `null`. */
  'journal.recall': {
    params: z.object({ turn: z.string() }),
    result: z.object({ filedAs: z.string().nullable(), evidence }),
  },
  /** Newest first. `counts` has a figure for each filter, and for `all`. */
  'journal.search': {
    params: z.object({ text, filter: text, door: Door.optional(), offset, limit: offset }),
    result: page(Run).extend({ counts: z.record(z.string(), z.int()) }),
  },
  'journal.read': {
    params: z.object({ ids: z.array(z.string()), offset }),
    result: page(Run.extend({ facts: z.array(Fact), evidence })),
  },
} as const;
