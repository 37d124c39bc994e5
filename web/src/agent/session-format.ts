// The conversation as text for the host to hold, from which a rebuilt page carries on.
import { z } from 'zod';
import { ElementSet } from '../bridge/element-set.ts';
import { Field } from '../bridge/model.ts';
import { Problem } from '../bridge/problem.ts';
import { Applied, Json, Rehearsal, Result } from '../bridge/run.ts';
import { Tool, ToolParameter } from '../bridge/tool.ts';
import { Trace } from '../bridge/trace.ts';
import { PastQuestion } from '../language/past/past-question.ts';
import type { Boundary, Phrase, Reason, Topic, Vocabulary } from '../language/reading.ts';
import { Progress } from '../planning/progress.ts';
import { Localized } from '../words/localized.ts';
import type { Remembered } from './conversation.ts';
import { KeptNames, word } from './kept-names.ts';
import type { NamedSkill, Turn, TurnState } from './turn.ts';

/** The host takes 900,000 bytes, and quoting the text for the wire can double it. */
export const MOST_SESSION_BYTES = 440_000;
/** More than a turn shows at first. The host has the rest. */
const ROWS_KEPT = 12;

const Label = z.union([
  z.string(),
  Localized,
  z.object({ phrase: word<Phrase['phrase']>(), count: z.int().optional() }),
]);

const Question = z.object({
  id: z.string(),
  about: word<Topic>(),
  reason: word<Reason>(),
  words: z.string().optional(),
  parameter: ToolParameter.optional(),
  field: Field.optional(),
  choices: z.array(z.object({ value: Json, label: Label, detail: Label.optional() })).optional(),
  group: z.string().optional(),
  step: z.int().optional(),
});

const Argument = z.object({ value: Json, source: z.enum(['words', 'answer', 'model', 'rule', 'past']) });
const Reading = z.object({
  tool: Tool,
  arguments: z.record(z.string(), Argument),
  marks: z.record(z.string(), z.string()).optional(),
  passedOver: z.array(z.string()).optional(),
});

const State: z.ZodType<TurnState> = z.discriminatedUnion('is', [
  z.object({ is: z.literal('working'), stage: word<Extract<TurnState, { is: 'working' }>['stage']>() }),
  z.object({ is: z.literal('asking'), questions: z.array(Question) }),
  z.object({ is: z.literal(['form', 'undone', 'discarded', 'handed-over', 'cited', 'drawn', 'either']) }),
  z.object({
    is: z.literal('explained'),
    text: z.string(),
    results: z.array(Result),
    readings: z.array(Reading).optional(),
  }),
  z.object({ is: z.literal('answered'), result: Result }),
  z.object({ is: z.literal('previewing'), rehearsal: Rehearsal, why: z.string().optional() }),
  z.object({ is: z.literal('applied'), rehearsal: Rehearsal, applied: Applied, notUndone: Problem.optional() }),
  z.object({ is: z.literal('declined'), boundary: word<Boundary>() }),
  z.object({ is: z.literal('referred'), question: z.string() }),
  z.object({ is: z.literal('past'), question: PastQuestion }),
  z.object({ is: z.literal('failed'), problem: Problem }),
]);

const Entry: z.ZodType<Remembered> = z.object({
  turn: z.object({
    id: z.string(),
    text: z.string(),
    document: z.string().nullable(),
    revision: z.int().optional(),
    readAs: z.string().optional(),
    earlierSteps: z.array(Reading).optional(),
    reading: Reading.optional(),
    vocabulary: KeptNames.optional(),
    skills: z.array(z.object({ name: z.string(), title: z.string(), kind: word<NamedSkill['kind']>() })).optional(),
    updates: z.string().optional(),
    built: z.object({ label: z.string(), isEdited: z.boolean() }).optional(),
    trace: Trace.optional(),
    state: State,
  }),
  memory: z.object({
    answers: z.record(z.string(), Json),
    previous: ElementSet.optional(),
    follows: z.string().optional(),
    corrects: z.string().optional(),
    isForModel: z.boolean().optional(),
    isEdited: z.boolean().optional(),
    consults: z.enum(['planning', 'looking']).optional(),
    progress: Progress.optional(),
    key: z.string().optional(),
    sent: z.object({ from: State, time: z.number() }).optional(),
  }),
});

const Session = z.object({ format: z.literal(1), turns: z.array(z.unknown()) });

function shortened(state: TurnState): TurnState {
  const result = (whole: Result): Result => ({ ...whole, rows: whole.rows.slice(0, ROWS_KEPT) });
  const rehearsal = (whole: Rehearsal, kept: number): Rehearsal => ({
    ...whole,
    results: whole.results.map(result),
    changes: whole.changes.slice(0, kept),
  });
  if (state.is === 'answered') return { ...state, result: result(state.result) };
  if (state.is === 'explained') return { ...state, results: state.results.map(result) };
  if (state.is === 'previewing') return { ...state, rehearsal: rehearsal(state.rehearsal, ROWS_KEPT) };
  if (state.is !== 'applied') return state;
  const applied = { ...state.applied, results: state.applied.results.map(result) };
  return { ...state, applied, rehearsal: rehearsal(state.rehearsal, 0) };
}

/** Of a model's thousands of names, a turn shows only the levels and those in its arguments. */
function namesUsed({ earlierSteps = [], reading, vocabulary, state }: Turn): Vocabulary | undefined {
  if (!vocabulary) return undefined;
  const used = new Set<unknown>();
  JSON.stringify(
    [...earlierSteps, reading, ...((state.is === 'explained' && state.readings) || [])].map((step) => step?.arguments),
    (_, value: unknown) => {
      used.add(value);
      return value;
    },
  );
  const isUsed = ({ id }: { id: string }): boolean => used.has(id);
  const fields = vocabulary.fields.filter(({ key, builtIn }) => [key, ...builtIn].some((name) => used.has(name)));
  return {
    ...vocabulary,
    grids: vocabulary.grids.filter(isUsed),
    rooms: vocabulary.rooms.filter(isUsed),
    categories: vocabulary.categories.filter(isUsed),
    types: vocabulary.types.filter(isUsed),
    named: vocabulary.named?.filter(isUsed),
    fields: [...new Map(fields.map((field) => [field.key, field])).values()],
  };
}

/** What does not fit is left out, oldest first. An apply or undo in flight goes in before all else. */
export function writeSession(entries: Remembered[]): string {
  const texts = new Map<Remembered, string>();
  let room = MOST_SESSION_BYTES;
  for (const entry of entries.toReversed().sort((a, b) => Number(!a.memory.sent) - Number(!b.memory.sent))) {
    const { turn, memory } = entry;
    const text = JSON.stringify({
      turn: { ...turn, vocabulary: namesUsed(turn), state: shortened(turn.state) },
      memory: { ...memory, sent: memory.sent && { ...memory.sent, from: shortened(memory.sent.from) } },
    });
    const bytes = new TextEncoder().encode(text).length + 1;
    if (bytes > room) continue;
    room -= bytes;
    texts.set(entry, text);
  }
  return `{"format":1,"turns":[${entries.flatMap((entry) => texts.get(entry) ?? []).join()}]}`;
}

/** A turn that cannot be read costs only itself. */
export function readSession(text: string | null): Remembered[] {
  try {
    return Session.parse(JSON.parse(text ?? '')).turns.flatMap((entry) => Entry.safeParse(entry).data ?? []);
  } catch {
    return [];
  }
}
