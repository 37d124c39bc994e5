// The evidence that a turn holds when it comes to rest.
import type { Params } from '../../bridge/protocol.ts';
import type { Rehearsal, Result } from '../../bridge/run.ts';
import type { Reading, Vocabulary } from '../../language/reading.ts';
import type { Turn, TurnState } from '../turn.ts';
import { bounded, clip, type Evidence, type KeptStep } from './evidence.ts';

const ROWS_KEPT = 12;
const IDS_KEPT = 20;
const LONGEST_REQUEST = 1000;
const LONGEST_WORDS = 600;

function keptStep({ tool, arguments: given, marks }: Reading): KeptStep {
  const { hash, origin, ...file } = tool;
  const { name, title, effect, parameters } = file;
  const kept = { name, hash, origin, title, effect, parameters: parameters.map(({ roles: _, ...rest }) => rest) };
  return { tool: kept, written: origin === 'draft' ? file : undefined, arguments: given, marks };
}

function leavesOf(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}

const argumentsOf = (steps: KeptStep[]): unknown[] =>
  leavesOf(steps.map((step) => Object.values(step.arguments).map(({ value }) => value)));

function namesUsed(steps: KeptStep[], vocabulary: Vocabulary): Vocabulary {
  const used = new Set(argumentsOf(steps));
  const some = <Item extends { id: string }>(items: Item[]): Item[] => items.filter(({ id }) => used.has(id));
  const fields = vocabulary.fields.filter(({ key, builtIn }) => [key, ...builtIn].some((name) => used.has(name)));
  return {
    lengthUnit: vocabulary.lengthUnit,
    levels: some(vocabulary.levels),
    grids: some(vocabulary.grids),
    rooms: some(vocabulary.rooms),
    categories: some(vocabulary.categories),
    types: some(vocabulary.types),
    named: vocabulary.named && some(vocabulary.named),
    fields: [...new Map(fields.map((field) => [field.key, { ...field, values: null }])).values()],
  };
}

const firstRows = (result: Result): Result => ({ ...result, rows: result.rows.slice(0, ROWS_KEPT) });

function previewOf({ ticket, tallies, warnings, checks = [] }: Rehearsal): Evidence['preview'] {
  const brief = <Found extends { elements: string[] }>(found: Found): Found => ({
    ...found,
    elements: found.elements.slice(0, IDS_KEPT),
  });
  return { ticket, tallies, warnings: warnings.map(brief), checks: checks.map(brief) };
}

function ofState(state: TurnState, { asked }: Evidence, steps: KeptStep[]): Partial<Evidence> {
  switch (state.is) {
    case 'asking': {
      const nearest = state.questions.find(({ reason }) => reason === 'no-tool')?.choices;
      const about = [...new Set([...asked, ...state.questions.map((question) => question.about)])];
      return { asked: about, ...(nearest && { offered: nearest.map(({ value }) => String(value)) }) };
    }
    case 'answered':
      return { results: [firstRows(state.result)], resultIds: [...steps.slice(1).map(() => null), state.result.id] };
    case 'explained':
      return { explanation: state.text, results: state.results.map(firstRows) };
    case 'previewing':
      return { preview: previewOf(state.rehearsal) };
    case 'applied': {
      const resultIds = state.applied.results.map(({ id }) => id);
      return { preview: previewOf(state.rehearsal), problem: state.notUndone, resultIds };
    }
    case 'undone':
      return { problem: undefined };
    case 'declined':
      return { boundary: state.boundary };
    case 'failed':
      return { problem: { ...state.problem, choices: undefined } };
    default:
      return {};
  }
}

/** What an earlier rest of the run showed stays, such as the preview of a change that was then discarded. */
export function gather(before: Evidence, turn: Turn): Evidence {
  const { text, readAs, earlierSteps = [], reading, vocabulary, skills, trace, state } = turn;
  const steps = (reading ? [...earlierSteps, reading] : earlierSteps).map(keptStep);
  const names = vocabulary && namesUsed(steps, vocabulary);
  const updates = turn.built?.label;
  return { ...before, text, readAs, updates, steps, names, skills, trace, ...ofState(state, before, steps) };
}

/** What a search finds a run by, beside its request. */
function wordsOf({ text, readAs, steps, names, skills = [], trace }: Evidence): string {
  const { levels = [], grids = [], rooms = [], categories = [], types = [], fields = [] } = names ?? {};
  const words = [
    // Full-width letters and digits are searched for as plain ones.
    text.normalize('NFKC') === text ? undefined : text,
    ...[...levels, ...grids, ...rooms, ...categories, ...types, ...fields].map(({ name }) => name),
    ...types.map(({ family }) => family),
    ...steps.flatMap(({ tool, marks = {} }) => [tool.name, ...Object.values(tool.title), ...Object.values(marks)]),
    ...skills.map(({ title }) => title),
    ...(trace?.attempts.map(({ model }) => model) ?? []),
    ...argumentsOf(steps),
    readAs,
  ];
  return [...new Set(words.filter((word) => typeof word === 'string'))].join(' ').normalize('NFKC');
}

export function recordOf(turn: string, evidence: Evidence): Params<'journal.record'> {
  const { run, text, readAs, steps, outcome, document, preview, problem, trace } = evidence;
  const title = evidence.updates ? `Update: ${evidence.updates}` : (steps.at(-1)?.tool.title.en ?? '');
  return {
    turn,
    run,
    // The host knows these two itself.
    outcome: outcome === 'applied' || outcome === 'undone' ? 'previewed' : outcome,
    request: clip(readAs ?? (text || title), LONGEST_REQUEST),
    label: clip(((readAs ?? text) || title).replace(/\s+/g, ' '), LONGEST_REQUEST),
    document: document && clip(document.title, LONGEST_REQUEST),
    words: clip(wordsOf(evidence), LONGEST_WORDS),
    error: outcome === 'failed' && problem ? clip(problem.message, LONGEST_WORDS) : undefined,
    ticket: preview?.ticket ?? undefined,
    hadFault: trace?.attempts.some(({ verdict }) => verdict === 'failed'),
    evidence: bounded(evidence),
  };
}
