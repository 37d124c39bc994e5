// What a figure measures, and of what. A noun that is merely near it is more often of something else, so only words
// that the grammar ties to the figure count.
import { PROPERTIES } from '../../words/glossary/properties.ts';
import type { Unit } from '../../words/measure.ts';

interface Measure {
  words: RegExp;
  unit: Unit;
  /** `BuiltInParameter` names, best first. */
  heldIn: string;
  /** The categories that have such a measure. */
  of: string[];
  /** Only one category has it, so it needs no noun. */
  isOwn?: boolean;
  /** In `unit`. A ramp has a going and a rise too, but of metres. */
  atMost?: number;
  clear?: RegExp;
}

export interface Subject {
  category?: string;
  measure?: Measure;
}

const ending = (english: string, chinese: string): RegExp => new RegExp(`(?:\\b(?:${english})s?|${chinese})$`);
const held = (property: string): string => PROPERTIES[property]?.heldIn ?? '';

const THINGS: Record<string, RegExp> = {
  Doors: ending('door|doorway|doorset|door (?:leaf|opening)', '(?<![部专阀厢])门(?:洞口?|扇)?'),
  Windows: ending('window', '窗'),
  Stairs: ending('stair|stairway|staircase|flight|step', '楼梯|梯段|踏步|台阶'),
  Ramps: ending('ramp|ramp run', '坡道'),
  StairsRailing: ending('handrail|railing|guarding|guard|balustrade', '栏杆|栏板|扶手'),
  Walls: ending('wall|partition|parapet', '墙体?'),
  Ceilings: ending('ceiling', '吊顶|顶棚|天花'),
  Floors: ending('slab', '楼板'),
  StructuralColumns: ending('column', '柱'),
  StructuralFraming: ending('beam', '梁'),
  DuctCurves: ending('duct', '风管'),
  PipeCurves: ending('pipe', '管道|水管'),
  Parking: ending('parking (?:space|bay)', '车位'),
  Rooms: ending(
    '(?:bed|bath|class)?room|kitchen|office|corridor|lobby|lobbies',
    '房间|[卧居教浴前公藏议]室|厨房|卫生间|走[道廊]|过道',
  ),
};

/** The first that fits is meant. */
const MEASURES: Measure[] = [
  { words: /\b[sc]ills?\b|窗台/, unit: 'mm', heldIn: held('sill'), of: ['Windows'], isOwn: true },
  {
    words: /\brisers?\b|踏步的?(?:最大)?高/,
    unit: 'mm',
    heldIn: 'STAIRS_ACTUAL_RISER_HEIGHT',
    atMost: 300,
    of: ['Stairs'],
    isOwn: true,
  },
  { words: /\brise\b/, unit: 'mm', heldIn: 'STAIRS_ACTUAL_RISER_HEIGHT', atMost: 300, of: ['Stairs'] },
  {
    words: /\b(?:treads?|goings?)\b(?!.*\b(?:wid|thick))|踏步的?(?:最小)?宽/,
    unit: 'mm',
    heldIn: 'STAIRS_ACTUAL_TREAD_DEPTH',
    atMost: 600,
    of: ['Stairs'],
    isOwn: true,
  },
  {
    words: /\b(?:widths?|wider?|narrower)\b|宽/,
    unit: 'mm',
    heldIn: held('width'),
    of: ['Doors', 'Windows', 'Stairs', 'Ramps', 'DuctCurves', 'Parking', 'Rooms'],
    clear: /(?:clear|effective).*width|净宽/i,
  },
  {
    words: /\b(?:heights?|high|higher|tall|headroom)\b|高度|净高|净空/,
    unit: 'mm',
    heldIn: `${held('height')} ${held('clearHeight')} STAIRS_RAILING_HEIGHT`,
    of: ['Doors', 'Windows', 'StairsRailing', 'Walls', 'Ceilings', 'Rooms'],
    clear: /clear.*height|headroom|净高/i,
  },
  { words: /\bthick(?:ness)?\b|厚/, unit: 'mm', heldIn: held('thickness'), of: ['Walls', 'Floors', 'Doors'] },
  {
    words: /\b(?:length|long|longer)\b|长度/,
    unit: 'mm',
    heldIn: held('length'),
    of: ['Walls', 'StructuralColumns', 'StructuralFraming', 'DuctCurves', 'PipeCurves', 'Parking'],
  },
  { words: /\bdiameter\b|[直管]径/, unit: 'mm', heldIn: held('diameter'), of: ['DuctCurves', 'PipeCurves'] },
  { words: /^/, unit: 'm2', heldIn: held('area'), of: ['Rooms'] },
  { words: /^/, unit: 'm3', heldIn: held('volume'), of: ['Rooms'] },
];

const HAN = /\p{Script=Han}/u;
const NOUNS = 'widths?|heights?|headroom|thickness|length|diameter|area|volume|rise|risers?|treads?|goings?|[sc]ills?';
const ADJECTIVES = 'wider?|narrower|high|higher|tall|thick|long|longer|deep|depth';
const VERBS = 'shall|should|must|may|is|are|be|has|have|needs?|provides?';
/** All that may stand between a subject and its figure. */
const LINK = new RegExp(
  `^(?:${NOUNS}|${ADJECTIVES}|${VERBS}|an?|the|of|not?|at|least|most|less|more|greater|larger|smaller|lower|than|exceed(?:s|ing)?|min(?:imum)?|max(?:imum)?|clear|effective|unobstructed|floor|uniform|between|and|to|with|in|inch(?:es)?|feet|[cm]?m|[(\\d][\\d.,/]*[a-z]*\\)?|[a-z]+\\))$`,
);
const HAS_VERB = new RegExp(`\\b(?:${VERBS})\\b`);
const CONVERSION = String.raw`(?: ?\([^()]{1,20}\)|\))?(?: (?:min|max)(?:imum)?\.?)?`;
const RANGE_END = String.raw`(?: (?:and|to) \d[\d./ ]*[a-z]+${CONVERSION})?`;
const SAID_AFTER = new RegExp(`^${CONVERSION}${RANGE_END} (?:in )?(${ADJECTIVES}|${NOUNS})\\b`);
/** "300 mm from the wall" is a distance, and "0.4 m² of vents" an amount. */
const OF_ANOTHER = new RegExp(
  `^${CONVERSION}${RANGE_END} (?:apart|from|beyond|below|of|per|on the|clear of|(?:long|high|wide)er than)\\b`,
);
const OPENING = /^.*(?:[,;:]|\b(?:that|where|if|when|but|provided|unless)\b)|^\W*(?:[\d.]+|[a-z]\.|\([a-z]+\)) /;
const QUALIFIER =
  / (?:in|on|at|to|for|of|with|within|between|from|which|serving|leading|used|forming|giving|located)\b.*/;
const MEASURE_OF = new RegExp(`^(?:(?:the|an?|min\\w*|max\\w*|clear|effective|floor) )*(${NOUNS}) (?:of|for) (.+)`);

const ZH_MEASURE =
  '(?:最[小大]|室内|通行|有效|使用|建筑(?=面积)|净)*(宽度?|高度|净高|净空|厚度?|长度|[直管]径|面积|[体容]积)';
const ZH_LINK = String.raw`[均也都]?[不应宜得能可]*(?:[大小高低少]于(?:或?等于)?|超过|为|至少为?|[≥≤])? ?(?:[\d.]+ ?[a-z]* ?[~至-] ?)?$`;
const ZH_TIED = new RegExp(`^(.*?)的?${ZH_MEASURE}${ZH_LINK}`);

function thingOf(phrase: string): string | undefined {
  const head = phrase.replace(/\([^()]*\)/g, '').trim();
  return Object.keys(THINGS).find((name) => THINGS[name]?.test(head));
}

/** In "bedroom doors on an escape route", the thing is the last noun before what qualifies it. */
const headOf = (phrase: string): string | undefined => thingOf(phrase.trim().replace(QUALIFIER, ''));

function subjectFrom(thing: string | undefined, said: string, unit: Unit): Subject {
  const measure = MEASURES.find((one) => one.unit === unit && one.words.test(said));
  const name = thing ?? (measure?.isOwn ? measure.of[0] : undefined);
  return name && measure?.of.includes(name) ? { category: `OST_${name}`, measure } : {};
}

function inEnglish(before: string, after: string, heading: string, unit: Unit): Subject {
  if (OF_ANOTHER.test(after)) return {};
  const words = before.replace(/\($/, '').trim().split(/\s+/);
  const linkAt = words.findLastIndex((word) => !LINK.test(word)) + 1;
  const [lead, link] = [words.slice(0, linkAt).join(' '), words.slice(linkAt).join(' ')];
  const phrase = lead.replace(OPENING, '').trim();
  const [, named = '', owner] = MEASURE_OF.exec(phrase) ?? [];
  const adjective = SAID_AFTER.exec(after)?.[1];
  // In "900 mm wide and a height of 2 m", the first measure is spent.
  const own = link.replace(/\d.*\band (?=.*[a-z]{4})(?!\d)/, '');
  const part = /\b(?:risers?|treads?|[sc]ills?)\b/.exec(link)?.[0] ?? '';
  const said = adjective ? `${part} ${adjective}` : `${named} ${own}`;
  // "The height of a door" is the door's, but "the door of a height" and "the pile height" are not told by the head.
  const isSubject = HAS_VERB.test(link.split(new RegExp(`\\b(?:${NOUNS})\\b`))[0] ?? '') && !HAS_VERB.test(phrase);
  const isBare = !/[a-z]{2}/.test(phrase) && HAS_VERB.test(link);
  const thing = owner ? headOf(owner) : isSubject ? headOf(phrase) : isBare ? headOf(heading) : thingOf(phrase);
  // "Distance between walls", with no verb between, is not the walls' own.
  const isObject =
    !owner && !isSubject && /\b(?:between|from|to|above|below|beneath|under|of) (?:\w+ ){0,2}\w+$/.test(phrase);
  if ((isObject && HAS_VERB.test(link)) || (part && (/\bon$/.test(lead) || /^(?:of|at|to|between) /.test(link))))
    return {};
  if (/\babove\b/.test(after.slice(0, 30)) && !adjective && !/height|[sc]ill/.test(said)) return {};
  return subjectFrom(thing, said, unit);
}

function inChinese(before: string, after: string, unit: Unit): Subject {
  const clauses = before.split(/[,，:]/);
  const [, lead, said = ''] = ZH_TIED.exec(clauses.at(-1) ?? '') ?? [];
  if (lead === undefined) return {};
  // 宽度不小于0.9m的门 names its thing last.
  const following = /^ ?的([^,，。;、]{1,6}?)(?:[,，。;、]|[不应宜可]|$)/.exec(after)?.[1];
  if (following) return subjectFrom(thingOf(following), said, unit);
  if (!/^[\d. ]*[且但并]?其?$/.test(lead)) {
    const part = /踏步$|窗台(?:面?距[^的]{2,6})?$/.exec(lead)?.[0] ?? '';
    return subjectFrom(part ? undefined : thingOf(lead), part + said, unit);
  }
  // 其 and a bare measure go on about the subject of the clause before.
  const [, subject = ''] = new RegExp(`^(.*?)(?:的?${ZH_MEASURE})?[均不]?[应宜可]`).exec(clauses.at(-2) ?? '') ?? [];
  const isOfAnother = /[应宜可](?:设|采用)/.test((clauses.at(-2) ?? '').replace(/不[应宜可]/g, ''));
  return isOfAnother ? {} : subjectFrom(thingOf(subject), said, unit);
}

/** All texts are folded. `before` starts with the figure's sentence. */
export function subjectOf(before: string, after: string, heading: string, unit: Unit): Subject {
  return HAN.test(before) ? inChinese(before, after, unit) : inEnglish(before, after, heading, unit);
}

/** A cell's measure is in its header or the caption, and its thing there too, or in the row's other cells. */
export function subjectOfCell(before: string, rowBefore: string, captions: string[], unit: Unit): Subject {
  const header = before.replace(/: ?[≥≤]? ?$/, '').trim();
  const said = [header, ...captions].find(
    (text) => /distance|距/.test(text) || MEASURES.some((one) => one.unit === 'mm' && one.words.test(text)),
  );
  if (/distance|距/.test(said ?? '')) return {};
  const measured = new RegExp(
    `的?(?:最[小大]|净|使用)*${ZH_MEASURE}.*| ?\\b(?:(?:min\\w*|max\\w*|clear|effective) )*(?:${NOUNS})\\b.*`,
  );
  // A caption that lists several things does not say which this column is of.
  const ofOne = captions.filter((text) => !/[、,和及与]| and /.test(text.replace(measured, '')));
  const part = captions.some((text) => text.includes('踏步')) ? '踏步' : '';
  const things = [header, ...ofOne, ...rowBefore.split(/[;\n]/)].map((text) => {
    const owner = new RegExp(`\\b(?:${NOUNS}) (?:of|for) (.+)`).exec(text)?.[1];
    return headOf(owner ?? text.replace(measured, ''));
  });
  return subjectFrom(things.find(Boolean), part + (said ?? ''), unit);
}
