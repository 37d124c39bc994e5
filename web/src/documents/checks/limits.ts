// What each figure of a clause seems to limit. All of it is only proposed: what the words do not say is left open.
import { MM_PER, type Unit } from '../../words/measure.ts';
import { tidy } from '../../words/numbers.ts';
import { fold } from '../../words/tokens.ts';
import { type Figure, figuresIn } from './figures.ts';
import { type Subject, subjectOf, subjectOfCell } from './subject.ts';

export type Direction = 'least' | 'most';

export interface ClauseLimit {
  /** Where the figure stands in the text. */
  start: number;
  end: number;
  /** As a check writes it, such as `0.9 m`. */
  limit: string;
  unit: Unit;
  direction?: Direction;
  category?: string;
  /** The `BuiltInParameter` names that may hold what is limited, best first. */
  heldIn: string[];
  /** Set where the clause means a clear dimension, which Revit's own parameters are not. It fits an office's own. */
  clear?: RegExp;
}

const CLEAR = /\b(?:clear|effective|unobstructed|headroom)\b|净[宽高空]/;

const NOT = String.raw`\b(?:not?|never|nor)\b[^,;.]{0,60}?`;
const CUES: [RegExp, Direction][] = [
  [
    new RegExp(
      `at least|\\bmin(?:imum)?\\b|${NOT}(?:less|lower|narrower|smaller|shorter) than|不[应得宜能可]?[小低少窄]于|至少|最[小低少]|≥|>=`,
      'g',
    ),
    'least',
  ],
  [
    new RegExp(
      `at most|\\bmax(?:imum)?\\b|${NOT}(?:(?:more|greater|higher|wider|larger|longer) than|exceed)|不[应得宜能可]?(?:[大高多]于|超过)|最[大多]|≤|<=`,
      'g',
    ),
    'most',
  ],
];
/** "Rooms larger than 50 m²" says when a rule holds, and is no limit. */
const CONDITION = /\b(?:than|exceeds?|exceeding|over|under)\b|[大小高低多少]于|超过/g;
const CONVERSION = String.raw`(?: ?\([^()]{1,20}\)|\))?`;
const SAID_AFTER = new RegExp(
  `^${CONVERSION}(?: (?:wide|high|long|deep|thick))? ?(?:(min(?:imum)?\\b|or (?:more|greater)|及?以上)|max(?:imum)?\\b|or less|及?以[下内])`,
);
const CELL_START = /: ?[≥≤]? ?$/;
const RANGE = /^ ?(?:-|~|to|and|至) ?$/;
const SENTENCE_END = /[。;\n]|\.\s/g;
const UNIT_IN_HEADING = /[(/] ?((?:mm|cm|m|ft|in|inches|metres|毫米|米) ?[23]?|㎡|平方米) ?(?:\)|:|$)/;

function lastOf<Entry extends [RegExp, ...unknown[]]>(entries: Entry[], text: string): [Entry, number] | undefined {
  let best: [Entry, number] | undefined;
  for (const entry of entries) {
    const match = [...text.matchAll(entry[0])].at(-1);
    const end = match ? match.index + match[0].length : 0;
    if (end > (best?.[1] ?? 0)) best = [entry, end];
  }
  return best;
}

function firstFound<Found>(texts: string[], find: (text: string) => Found | undefined): Found | undefined {
  return texts.map(find).find((found) => found !== undefined);
}

/** A table's cell has its unit in its column's header, or else in the caption. */
function withUnit(figure: Figure, before: string, after: string, captions: string[]): Figure | undefined {
  if (figure.unit || figure.otherUnit) return figure;
  if (!CELL_START.test(before) || !/^ ?(?:$|[;\n([])/.test(after)) return undefined;
  const unit = firstFound([before, ...captions], (text) => UNIT_IN_HEADING.exec(text)?.[1]);
  const [measure] = unit ? figuresIn(`of ${figure.text} ${unit}`) : [];
  return measure && { ...measure, start: figure.start, end: figure.end };
}

function directionOf(before: string, after: string, above: string[]): Direction | undefined {
  // 高度不大于27m时 is a condition too.
  if (/^ ?[时的]/.test(after)) return undefined;
  const said = SAID_AFTER.exec(after);
  if (said) return said[1] ? 'least' : 'most';
  const cue = lastOf(CUES, before);
  if ((lastOf([[CONDITION]], before)?.[1] ?? 0) > (cue?.[1] ?? 0)) return undefined;
  return cue?.[0][1] ?? firstFound(above, (text) => lastOf(CUES, text)?.[0][1]);
}

/** @param scope The clause's headings, outermost first, and a table's caption last. */
export function limitsIn(text: string, scope: string[] = []): ClauseLimit[] {
  const folded = fold(text);
  const headings = scope.map(fold).reverse();
  const [opening = ''] = folded.split('\n', 1);
  const starts = [0, ...[...folded.matchAll(SENTENCE_END)].map(({ index, 0: mark }) => index + mark.length)];

  return figuresIn(text).flatMap((printed, at, all): ClauseLimit[] => {
    const from = starts.findLast((start) => start <= printed.start) ?? 0;
    const [before, after] = [folded.slice(from, printed.start), folded.slice(printed.end, printed.end + 60)];
    const captions = [...(from > opening.length ? [opening] : []), ...headings.slice(0, 1)];
    const figure = withUnit(printed, before, after, captions);
    if (!figure?.unit) return [];
    const { start, end, unit, value } = figure;
    // 6 feet 8 inches is 80 in exactly, and 6.666667 ft a little more.
    const typedIn =
      figure.typedIn === 'ft' && !Number.isInteger(tidy((value / MM_PER.ft) * 100)) ? 'in' : figure.typedIn;

    const [last, next] = [all[at - 1], all[at + 1]];
    const isJoined = (one?: Figure, other?: Figure): boolean => {
      const gap = one && other ? folded.slice(one.end, other.start) : '';
      return RANGE.test(gap) && (!gap.includes('and') || /between $/.test(folded.slice(0, one?.start)));
    };
    const ranged = isJoined(figure, next) ? 'least' : isJoined(last, figure) ? 'most' : undefined;

    const subject = CELL_START.test(before)
      ? subjectOfCell(before, folded.slice(0, from), captions, unit)
      : subjectOf(before, after, headings[0] ?? '', unit);
    const { category, measure }: Subject = value > (subject.measure?.atMost ?? value) ? {} : subject;
    const isClear = unit === 'mm' && [before, after.slice(0, 20), ...captions].some((one) => CLEAR.test(one));
    return [
      {
        start,
        end,
        limit: typedIn ? `${tidy(value / MM_PER[typedIn])} ${typedIn}` : `${value} ${unit}`,
        unit,
        direction: ranged ?? directionOf(before, after, captions),
        category,
        heldIn: measure?.heldIn.split(' ') ?? [],
        clear: isClear ? measure?.clear : undefined,
      },
    ];
  });
}
