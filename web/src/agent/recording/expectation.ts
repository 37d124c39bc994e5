// What a request came to, as the `expect` of a `lintel batch` case.
import type { Value } from '../../bridge/model.ts';
import type { Change, Json, Rehearsal, Result } from '../../bridge/run.ts';
import type { OfficeTerm } from '../../language/reading.ts';
import { keyOf } from '../../words/tokens.ts';
import type { Turn, TurnState } from '../turn.ts';
import { directCounts } from './direct-counts.ts';
import type { Evidence } from './evidence.ts';

type Expectation = Record<string, Json>;

const FIELD_NAMES: Record<string, string> = { '@type': 'Type', '@level': 'Level' };

/** A batch starts with no conversation, no selection and none of the user's tools or terms. */
export function replayOf(turn: Turn, terms: OfficeTerm[]): Evidence['replay'] {
  const { text, readAs, earlierSteps = [], reading, state } = turn;
  const say = readAs ?? text;
  const steps = reading ? [...earlierSteps, reading] : [];
  const key = keyOf(say);
  const leansOnContext =
    steps.some(({ tool }) => tool.origin === 'user') ||
    /"(selection|result)":|"ids":\[\]/.test(JSON.stringify(steps.map((step) => step.arguments))) ||
    (state.is === 'asking' && state.questions.some(({ id }) => id === 'follow-up')) ||
    terms.some(({ term }) => ` ${key} `.includes(` ${keyOf(term)} `));
  const expect = say && !leansOnContext ? expectationOf(state) : undefined;
  return expect && { say, expect };
}

function expectationOf(state: TurnState): Expectation | undefined {
  if (state.is === 'answered') return answerOf(state.result);
  if (state.is === 'previewing') return previewOf(state.rehearsal);
  if (state.is === 'asking') return { outcome: 'asks', about: [...new Set(state.questions.map(({ about }) => about))] };
  // What is unclear may be so only because of what went before it.
  return state.is === 'declined' && state.boundary !== 'unclear' ? { outcome: 'declines' } : undefined;
}

/** A turn holds only a result's first page, so a longer one is judged by its figure. */
function answerOf({ figure = null, layout, rows, total, elements }: Result): Expectation | undefined {
  const isWhole = rows.length > 0 && rows.length === total;
  const figures = rows.map(({ cells }) => cells.at(-1) ?? null);
  const answer = (found: Expectation, measures: Value[] = []): Expectation => {
    const unit = measures.map((value) => (typeof value === 'object' ? value?.unit : undefined)).find(Boolean);
    return { outcome: 'answer', ...found, ...(unit && { unit }) };
  };
  if (isWhole && layout === 'groups' && figures.every((value) => typeof plain(value) === 'number')) {
    const labelled = rows.map(({ cells }, at) => ({
      label: cells.slice(0, -1).map(nameOf).join(' / '),
      value: plain(figures[at] ?? null),
    }));
    return answer({ rows: labelled }, figures);
  }
  if (typeof plain(figure) === 'number') return answer({ value: plain(figure) }, [figure]);
  if (figure !== null) return answer({ names: [nameOf(figure)] });
  if (layout !== 'list') return undefined;
  if (isWhole) return answer({ names: rows.map(({ cells }) => nameOf(cells[0] ?? null)) });
  return elements > 0 ? answer({ value: elements }) : undefined;
}

function previewOf({ tallies, changes, checks }: Rehearsal): Expectation | undefined {
  // The skill that blocked it may be the user's own.
  if (checks?.some(({ verdict }) => verdict === 'block')) return undefined;
  const direct = tallies.filter(({ isDirect }) => isDirect);
  const held = changes.filter(({ isDirect }) => isDirect);
  const isWhole = held.length === direct.reduce((sum, { count }) => sum + count, 0);
  const shown = isWhole ? held.filter(({ kind }) => kind !== 'deleted').flatMap(shownBy) : [];
  const shows = [...new Map(shown.map((pair) => [JSON.stringify(pair), pair])).values()];
  return { outcome: 'preview', ...directCounts(tallies), shows };
}

function shownBy({ kind, values, type, level, offset }: Change): Json[] {
  const pairs = values.map(({ key, name, after }): [string, Value] => [FIELD_NAMES[key] ?? name, after]);
  if (kind === 'added' && type !== null) pairs.push(['Type', type]);
  if (kind === 'added' && level !== null) pairs.push(['Level', level]);
  for (const [axis, mm] of offset?.entries() ?? []) pairs.push([`Offset ${'XYZ'[axis]}`, mm]);
  return pairs.map(([parameter, value]) => ({ parameter, value: plain(value) }));
}

/** Rounded as a batch rounds, since the way through feet leaves 3200 mm as 3199.9999999999995. */
function plain(value: Value): string | number | boolean | null {
  const bare = typeof value === 'object' && value !== null ? value.value : value;
  return typeof bare === 'number' ? Number(bare.toFixed(6)) + 0 : bare;
}

function nameOf(value: Value): string {
  return String(plain(value) ?? '');
}
