// What a turn came to, in the words of a result line. docs/command.md gives the format.
import { type DirectCounts, directCounts } from '../../../web/src/agent/recording/direct-counts.ts';
import type { TurnState } from '../../../web/src/agent/turn.ts';
import type { Outline, Value } from '../../../web/src/bridge/model.ts';
import type { Problem } from '../../../web/src/bridge/problem.ts';
import type { Change, Rehearsal, Result } from '../../../web/src/bridge/run.ts';
import type { Topic } from '../../../web/src/language/reading.ts';
import type { Unit } from '../../../web/src/words/measure.ts';

type Plain = string | number | boolean | null;

interface Answer {
  value?: number;
  rows?: { label: string; value: Plain }[];
  names?: string[];
  unit?: Unit;
  /** An LLM's words, where it looked through the model. */
  text?: string;
}

interface Shown {
  parameter: string;
  value: Plain;
}

type Preview = DirectCounts & { shows: Shown[]; blockedBy?: string[] };

export type Outcome =
  | ({ outcome: 'answer' } & Answer)
  | { outcome: 'asks'; about: Topic[] }
  | ({ outcome: 'preview' } & Preview)
  | { outcome: 'declines' }
  | { outcome: 'error'; code: string; message: string };

/** The state's result must hold all its rows, and its rehearsal all its direct changes. */
export function outcomeOf(state: TurnState): Outcome {
  switch (state.is) {
    case 'answered':
      return { outcome: 'answer', ...answerOf(state.result) };
    case 'explained': {
      const last = state.results.at(-1);
      return { outcome: 'answer', ...(last && answerOf(last)), ...(state.text && { text: state.text }) };
    }
    case 'asking':
      return { outcome: 'asks', about: [...new Set(state.questions.map(({ about }) => about))] };
    case 'form':
      return { outcome: 'asks', about: ['tool'] };
    case 'either':
      return { outcome: 'asks', about: ['tool'] };
    case 'previewing':
      return { outcome: 'preview', ...previewOf(state.rehearsal) };
    case 'declined':
    case 'referred':
    case 'cited':
    case 'drawn':
    case 'past':
    case 'handed-over':
      return { outcome: 'declines' };
    case 'failed':
      return failure(state.problem);
    default:
      return failure({ code: 'no-result', message: `The request ended as "${state.is}", with nothing to show.` });
  }
}

export function failure({ code, message }: Pick<Problem, 'code' | 'message'>): Outcome {
  return { outcome: 'error', code, message };
}

function answerOf({ figure, layout, rows, elements }: Result): Answer {
  const answer: Answer = {};
  const figures = layout === 'groups' ? rows.map(({ cells }) => cells.at(-1) ?? null) : [];
  if (layout === 'groups') {
    answer.rows = rows.map(({ cells }, row) => ({
      label: cells.slice(0, -1).map(nameOf).join(' / '),
      value: plain(figures[row] ?? null),
    }));
  }
  if (layout === 'list') answer.names = rows.map(({ cells }) => nameOf(cells[0] ?? null));

  const value = plain(figure ?? null);
  if (typeof value === 'number') answer.value = value;
  else if (value !== null) answer.names = [String(value)];
  // The panel heads a list with the number of its elements.
  else if (layout === 'list' && figure === undefined && elements > 0) answer.value = elements;

  const unit = [...figures, figure ?? null].map(unitOf).find(Boolean);
  return unit ? { ...answer, unit } : answer;
}

/** The stand-in is an English Revit, so its names of categories and parameters are the English ones. */
function previewOf({ tallies, changes, checks = [] }: Rehearsal): Preview {
  const preview: Preview = { ...directCounts(tallies), shows: [] };
  const shown = changes.filter(({ isDirect, kind }) => isDirect && kind !== 'deleted').flatMap(shownBy);
  preview.shows = [...new Map(shown.map((pair) => [JSON.stringify(pair), pair])).values()];
  const blocking = checks.filter(({ verdict }) => verdict === 'block').map(({ skill }) => skill);
  return blocking.length > 0 ? { ...preview, blockedBy: [...new Set(blocking)] } : preview;
}

const FIELD_NAMES = new Map([
  ['@type', 'Type'],
  ['@level', 'Level'],
]);

function shownBy({ kind, values, type, level, after, offset }: Change): Shown[] {
  const shown = values.map((value) => ({
    parameter: FIELD_NAMES.get(value.key) ?? value.name,
    value: plain(value.after),
  }));
  const alongAxes = (name: string, point: number[]): Shown[] =>
    point.map((value, axis) => ({ parameter: `${name} ${'XYZ'[axis]}`, value: plain(value) }));

  if (kind === 'added') {
    if (type !== null) shown.push({ parameter: 'Type', value: type });
    if (level !== null) shown.push({ parameter: 'Level', value: level });
    if (after) shown.push(...alongAxes('Centre', centreOf(after)));
  }
  return offset ? [...shown, ...alongAxes('Offset', offset)] : shown;
}

/** Lines count only where there is no body, so that a door's swing does not move its centre. */
function centreOf({ loops, lines }: Outline): number[] {
  const points = (loops.length > 0 ? loops : lines).flat();
  if (points.length === 0) return [];
  return ([0, 1] as const).map((axis) => {
    const along = points.map((point) => point[axis]);
    return (along.reduce((a, b) => Math.min(a, b)) + along.reduce((a, b) => Math.max(a, b))) / 2;
  });
}

/** Rounded, because the way through feet leaves 3200 mm as 3199.9999999999995; `+ 0` turns -0 into 0. */
function plain(value: Value): Plain {
  const bare = typeof value === 'object' && value !== null ? value.value : value;
  return typeof bare === 'number' ? Number(bare.toFixed(6)) + 0 : bare;
}

function nameOf(value: Value): string {
  return String(plain(value) ?? '');
}

function unitOf(value: Value): Unit | undefined {
  return typeof value === 'object' ? value?.unit : undefined;
}
