// What each figure of a clause seems to limit. All of it is only proposed: what the words do not say is left open.
import { PROPERTIES } from '../../words/glossary/properties.ts';
import { MM_PER, type Unit } from '../../words/measure.ts';
import { tidy } from '../../words/numbers.ts';
import { fold } from '../../words/tokens.ts';
import { type Figure, figuresIn } from './figures.ts';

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

const words = (english: string, chinese: string): RegExp => new RegExp(`\\b(?:${english})s?\\b|${chinese}`, 'g');
const held = (property: string): string => PROPERTIES[property]?.heldIn ?? '';

/** With no category, it is a thing that codes limit and Revit has no elements for. */
const THINGS: [RegExp, string?][] = [
  [words('door|doorway|doorset|door leaf|gate', '(?<![部专阀])门(?![厅廊诊槛斗])'), 'OST_Doors'],
  [words('window|rooflight', '窗'), 'OST_Windows'],
  [words('stair|stairway|staircase|flight|step|riser|tread', '楼梯(?!间)|梯段|踏步|台阶'), 'OST_Stairs'],
  [words('ramp', '坡道'), 'OST_Ramps'],
  [words('handrail|railing|guarding|guard|balustrade', '栏杆|栏板|扶手'), 'OST_StairsRailing'],
  [words('wall|partition|parapet', '墙'), 'OST_Walls'],
  [words('ceiling', '吊顶|顶棚|天花'), 'OST_Ceilings'],
  [words('slab', '楼板'), 'OST_Floors'],
  [words('column', '柱'), 'OST_StructuralColumns'],
  [words('beam', '梁'), 'OST_StructuralFraming'],
  [words('duct', '风管'), 'OST_DuctCurves'],
  [words('pipe', '管道|水管'), 'OST_PipeCurves'],
  [words('parking (?:space|bay)', '车位'), 'OST_Parking'],
  [
    words(
      '(?:bed|bath|class)?room|kitchen|office|corridor|lobby|lobbies',
      '房间|[卧居教浴前公藏议]室|厨房|卫生间|走[道廊]|过道',
    ),
    'OST_Rooms',
  ],
  [
    words(
      'handle|control|threshold|sign|vision panel|glazing|grab bar|landing|nosing|kerb|counter|platform|compartment|storey|building|route',
      '把手|按钮|门槛|平台|防火分区|车道|出入口|建筑高度|[防保][护水温]层',
    ),
  ],
];

/** With no parameters, it is a length that none holds. Of two that end together, the first here is meant. */
const MEASURES: [RegExp, string, RegExp?][] = [
  [words('[sc]ill(?:[^,.;]{0,30} (?:height|higher))?', '窗台(?:[^，,。;]{0,10}高度?)?'), held('sill')],
  [words('riser(?: height)?|rise', '踏步的?(?:最大)?高度?'), 'STAIRS_ACTUAL_RISER_HEIGHT'],
  [words('tread(?: depth)?|going', '踏步的?(?:最小)?宽度?'), 'STAIRS_ACTUAL_TREAD_DEPTH'],
  [words('width|wide|wider|narrower', '宽度?'), held('width'), /(?:clear|effective).*width|净宽/i],
  [
    words('height|high|higher|tall|headroom', '高度|净高|净空|高(?![于层])'),
    `${held('height')} ${held('clearHeight')} STAIRS_RAILING_HEIGHT`,
    /clear.*height|headroom|净高/i,
  ],
  [words('thickness|thick', '厚度?'), held('thickness')],
  [words('length|long', '长度'), held('length')],
  [words('diameter', '[直管]径'), held('diameter')],
  [words('distance|apart|spacing|gap|depth|deep|radius|from|project|projection', '距离|[间净]距|深度|进深|半径'), ''],
];
const ONLY_MEASURE: Partial<Record<Unit, string>> = { m2: held('area'), m3: held('volume') };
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
const MEASURE_AFTER = new RegExp(
  `^${CONVERSION}(?: (?:min|max)(?:imum)?\\.?)? (?:in )?(wide|width|high|height|tall|thick|long|length|deep|diameter|apart|from|above)\\b`,
);
const HAN = /\p{Script=Han}/u;
const NEAR = { english: 120, chinese: 24 };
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

/** A Chinese noun follows what qualifies it. An English subject comes first, after any opening condition. */
function thingIn(text: string): (typeof THINGS)[number] | undefined {
  if (HAN.test(text)) return lastOf(THINGS, text)?.[0];
  const subject = text.replace(/^\W*(?:in|where|if|for|when|at|on)\b[^,]*,/, '');
  const starts = THINGS.map(([nouns]) => subject.search(nouns));
  const first = Math.min(...starts.filter((start) => start >= 0));
  // In "bedroom door" and "door handle", the thing is the last of the nouns.
  const phrase = /^[a-z]+(?: [a-z]+)?/.exec(subject.slice(first))?.[0] ?? '';
  return starts.includes(first) ? (lastOf(THINGS, phrase)?.[0] ?? THINGS[starts.indexOf(first)]) : undefined;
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
    const { start, end, unit, typedIn, value } = figure;

    const [last, next] = [all[at - 1], all[at + 1]];
    const isJoined = (one?: Figure, other?: Figure): boolean => {
      const gap = one && other ? folded.slice(one.end, other.start) : '';
      return RANGE.test(gap) && (!gap.includes('and') || /between $/.test(folded.slice(0, one?.start)));
    };
    const ranged = isJoined(figure, next) ? 'least' : isJoined(last, figure) ? 'most' : undefined;

    // Farther off, a noun is more often of something else. A row has its subject in its first cells.
    const near = before.slice(-(HAN.test(before) ? NEAR.chinese : NEAR.english));
    const context = CELL_START.test(before)
      ? [before, folded.slice(0, from), ...captions]
      : [near, ...headings.slice(0, 1)];
    const adjective = MEASURE_AFTER.exec(after)?.[1];
    const measure = firstFound(adjective ? [adjective] : [near, ...captions], (one) => lastOf(MEASURES, one)?.[0]);
    const heldIn = ONLY_MEASURE[unit] ?? (unit === 'mm' ? (measure?.[1] ?? '') : '');
    const thing = firstFound(context, thingIn)?.[1];
    const isClear = unit === 'mm' && [before, after.slice(0, 20), ...captions].some((one) => CLEAR.test(one));
    return [
      {
        start,
        end,
        limit: typedIn ? `${tidy(value / MM_PER[typedIn])} ${typedIn}` : `${value} ${unit}`,
        unit,
        direction: ranged ?? directionOf(before, after, captions),
        category: unit === 'm2' && thing !== 'OST_Rooms' ? undefined : thing,
        heldIn: heldIn.split(' ').filter(Boolean),
        clear: isClear ? measure?.[2] : undefined,
      },
    ];
  });
}
