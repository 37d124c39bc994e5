// Dates as minutes write them. Words that give no certain day are found too, and have none.
import { casual } from 'chrono-node/en';
import { numberOf } from '../../words/numbers.ts';
import { fold } from '../../words/tokens.ts';
import {
  dayOf,
  daysAfter,
  inMonth,
  inWeek,
  nearTo,
  nextWeekday,
  partsOf,
  weekdayOf,
  workingDaysAfter,
} from './days.ts';

/** What a document shows of how to read its dates. */
export interface Calendar {
  meeting?: string;
  nextMeeting?: string;
  order?: 'day-first' | 'month-first';
}

export interface Dated {
  start: number;
  end: number;
  /** Empty where the words give no certain day. */
  day: string;
}

type Reader = (groups: string[], calendar: Calendar) => string | undefined;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'mon tue wed thu fri sat sun'.split(' ');
const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b`;
const WEEKDAY = String.raw`(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri)\b`;
const NTH = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const NAMED_DAY = String.raw`(?:${NTH}(?: of |[ -])?${MONTH}|${MONTH}\.? (?:the )?${NTH}\b)(?:,? 20\d\d\b|-(?:20)?\d\d\b)?`;
const COUNT = String.raw`\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fourteen|twenty|thirty`;
const HAN = String.raw`(?:\d{1,3}|[一二两三四五六七八九十]{1,3})`;
const HAN_YEAR = String.raw`(?:(20\d\d|二[〇零][〇零一二三四五六七八九]{2}|(?<![说照证标注])[去今明]) ?年 ?)?`;
const YEARS_ON: Record<string, number> = { 去: -1, last: -1, 今: 0, this: 0, 明: 1, next: 1 };
export const IN_FIGURES = /(?<![\w/.-])(\d\d?)(?<mark>[/.-])(\d\d?)(?:\k<mark>((?:20)?\d\d))?(?![\w/-]|\.\d)/g;

const fromMeeting =
  (read: (meeting: string, groups: string[]) => string): Reader =>
  (groups, { meeting }) =>
    meeting ? read(meeting, groups) : '';
const uncertain: Reader = () => '';
const weeksOn = (word = ''): number => (word === 'next' ? 1 : word.split('下').length - 1);

function onDate(year: string | undefined, month: number, date: number, { meeting }: Calendar): string {
  const yearsOn = YEARS_ON[year ?? ''];
  if (yearsOn !== undefined) return meeting ? dayOf(partsOf(meeting)[0] + yearsOn, month, date) : '';
  if (year) return dayOf(numberOf(year) + (year.length === 2 ? 2000 : 0), month, date);
  return meeting ? nearTo(meeting, month, date) : '';
}

function byChrono(text: string, meeting = '2000-01-01'): { year?: string; month: number; date: number } | undefined {
  const [year, month, date] = partsOf(meeting);
  const start = casual.parse(text, new Date(year, month - 1, date, 12))[0]?.start;
  const stated = start?.isCertain('year') ? String(start.get('year')) : undefined;
  return start && { year: stated, month: start.get('month') ?? 0, date: start.get('day') ?? 0 };
}

const named: Reader = ([text = '', year], calendar) => {
  const read = byChrono(text.replace(/,? (?:of )?\w+ year$/, ''), calendar.meeting);
  return read ? onDate(year ?? read.year, read.month, read.date, calendar) : '';
};

const inFigures: Reader = ([, weekday, first = '', mark, second = '', year], calendar) => {
  // Without a year, 4.2 is an item and 3-5 a range.
  if (!year && mark !== '/') return undefined;
  const [one, other] = [Number(first), Number(second)];
  const [dayFirst, monthFirst] = [onDate(year, other, one, calendar), onDate(year, one, other, calendar)];
  const fitting = [...new Set([dayFirst, monthFirst])].filter(
    (day) => day && (!weekday || WEEKDAYS[weekdayOf(day) - 1] === weekday.slice(0, 3)),
  );
  if (fitting.length === 1) return fitting[0];
  return calendar.order ? { 'day-first': dayFirst, 'month-first': monthFirst }[calendar.order] : '';
};

/** The next such date of a month, the meeting's own included. */
function nextDate(meeting: string, date: number): string {
  return date < 1 || date > 31 ? '' : inMonth(meeting, Number(date < partsOf(meeting)[2]), date);
}

function endOf(year: string | undefined, month: number, calendar: Calendar): string {
  const middle = onDate(year, month, 15, calendar);
  return middle && inMonth(middle, 0, 31);
}

/** Of two that overlap, the first here is taken. */
const FORMS: [string, Reader][] = [
  [String.raw`\b(?:w/c|w/e|week (?:commencing|beginning|starting|of)) (?:${NAMED_DAY}|\d[\d/]+)`, uncertain],
  [
    String.raw`(?<![\d-])(20\d\d)([-/.])(\d\d?)\2(\d\d?)(?!\d)`,
    ([, year, , month, date], calendar) => onDate(year, Number(month), Number(date), calendar),
  ],
  [
    String.raw`\b(?:${WEEKDAY},? (?:the )?)?(?<!(?:level|floor|room|block|rev|item) )${NAMED_DAY}(?:,? (?:of )?(last|this|next) year)?`,
    named,
  ],
  [
    String.raw`(?:\b(${WEEKDAY}),? )?(?<!(?:grid|gridline|level|room|item|axis|floor)s? )${IN_FIGURES.source}(?![轴层"])`,
    inFigures,
  ],
  [
    `${HAN_YEAR}(${HAN}) ?月 ?(${HAN}) ?[日号]`,
    ([, year, month = '', date = ''], calendar) => onDate(year, numberOf(month), numberOf(date), calendar),
  ],
  [
    String.raw`(?<![\d.])(\d\d?)\.(\d\d?)(?=日?之?前)`,
    ([, month, date], calendar) => onDate(undefined, Number(month), Number(date), calendar),
  ],
  [
    String.raw`\b(?:next|that|following) (?:[a-z]+ ){0,2}(?:meeting|mtg)\b|\bnext (?:time|oac|dtm|sync|meets?)\b|下一?[次期][^，。,;]{0,4}?(?:会议?|碰头)|下周[^，。,;一二三四五六日]{0,4}?(?:例会|会议|协调会|碰头|开会)`,
    (_, { nextMeeting }) => nextMeeting ?? '',
  ],
  // A part of each of these would be read as another day: 两三天 is not 23 days, nor 1.5个月 five months.
  [
    String.raw`\b${WEEKDAY} after next\b|(?:[一二两三四五六七八九]{2}|\d\.\d) ?个?(?:工作日|[天日周月]|星期|小时)(?:[之以]?内|后)|(?<![以晚马])上个?月(?:[底末]|${HAN}[日号])`,
    uncertain,
  ],
  // These count from something other than the meeting.
  [
    String.raw`\b(?:within )?(?:${COUNT}) (?:working |business )?(?:hour|day|week|month)s? (?:of|after|before|from|prior to) (?!today|now|this meeting|the meeting)[a-z]+(?: [a-z]+)?|(?<![会今])后 ?${HAN} ?个?(?:工作日|[天日周月]|小时)内`,
    uncertain,
  ],
  [
    String.raw`\b(?:with)?in (?:the next )?(${COUNT}) (?:working|business) days?|(${HAN}) ?个?工作日[之以]?内`,
    fromMeeting((meeting, [, en, zh]) => workingDaysAfter(meeting, numberOf(en ?? zh ?? '') || 1)),
  ],
  [
    String.raw`\b(?:with)?in (?:the next )?(${COUNT}) (?:calendar )?(hour|day|week|fortnight|month)s?\b`,
    fromMeeting(
      (meeting, [, count, unit]) =>
        named([unit === 'fortnight' ? 'in 2 weeks' : `in ${count} ${unit}`], { meeting }) ?? '',
    ),
  ],
  [
    String.raw`\b(${COUNT}) (day|week)s? from (?:today|now)\b`,
    fromMeeting((meeting, [, count = '', unit]) =>
      daysAfter(meeting, (numberOf(count) || 1) * (unit === 'week' ? 7 : 1)),
    ),
  ],
  ['(?<![个后])半个?月[之以]?内', fromMeeting((meeting) => daysAfter(meeting, 15))],
  [
    `(${HAN}) ?个?(天|日|周|星期|月|小时)(?:[之以]?内|后)`,
    fromMeeting((meeting, [, written = '', unit = '']) => {
      const count = numberOf(written);
      if (unit === '月') return inMonth(meeting, count, partsOf(meeting)[2]);
      return daysAfter(meeting, Math.floor(count * ({ 周: 7, 星期: 7, 小时: 1 / 24 }[unit] ?? 1)));
    }),
  ],
  [
    String.raw`\b(?:(this|next|last) (?:week,? |coming )?)?(${WEEKDAY})(?: (?:of )?(this|next) week|( week)\b)?`,
    fromMeeting((meeting, [, before, name = '', after, weekOn]) => {
      const weekday = WEEKDAYS.indexOf(name.slice(0, 3)) + 1;
      if (before === 'last') return '';
      if (weekOn) return daysAfter(nextWeekday(meeting, weekday), 7);
      return (before ?? after) === 'next' ? inWeek(meeting, 1, weekday) : nextWeekday(meeting, weekday);
    }),
  ],
  [
    '(?<![每上])(本|这|下下?)?个?(?:周|星期|礼拜)([一二三四五六日天])',
    fromMeeting((meeting, [, week, name = '']) => {
      const weekday = '一二三四五六'.indexOf(name) + 1 || 7;
      return week ? inWeek(meeting, weeksOn(week), weekday) : nextWeekday(meeting, weekday);
    }),
  ],
  [
    String.raw`\b(?:the )?end of (?:the |this )?(next)? ?week\b|\beow\b`,
    fromMeeting((meeting, [, week]) => inWeek(meeting, weeksOn(week) || Number(weekdayOf(meeting) > 5), 5)),
  ],
  [
    String.raw`\b(?:the )?end (?:of )?(${MONTH})(?:,? (20\d\d|(?:last|this|next)(?= year))\b(?: year)?)?`,
    ([, month = '', year], calendar) => endOf(year, MONTHS.indexOf(month.slice(0, 3)) + 1, calendar),
  ],
  [`${HAN_YEAR}(${HAN})月份?[底末]`, ([, year, month = ''], calendar) => endOf(year, numberOf(month), calendar)],
  [
    String.raw`\b(?:the )?end of (?:the |this )?(next)? ?month\b|\bmonth[- ]end\b|(?:本|这个|(下下?)个?)?月[底末]|本月内`,
    fromMeeting((meeting, [, en, zh]) => inMonth(meeting, weeksOn(en ?? zh), 31)),
  ],
  [`(?<![\\d后年])${HAN_YEAR}(?:年|(?<=年))底`, ([, year = '今'], calendar) => onDate(year, 12, 31, calendar)],
  [
    `(本|下下?)个?月(${HAN})[日号]`,
    fromMeeting((meeting, [, month, date = '']) => {
      const [year, number] = partsOf(inMonth(meeting, weeksOn(month), 1));
      return dayOf(year, number, numberOf(date));
    }),
  ],
  [
    String.raw`(?<=\b(?:by|on|before) )(?:${WEEKDAY} )?the (\d\d?)(?:st|nd|rd|th)\b(?! (?:floor|level|storey|fix))|(${HAN})[日号](?=之?前)`,
    fromMeeting((meeting, [, en, zh]) => nextDate(meeting, numberOf(en ?? zh ?? ''))),
  ],
  [String.raw`\b(?:the )?day after tomorrow|后天`, fromMeeting((meeting) => daysAfter(meeting, 2))],
  [String.raw`\btomorrow\b|(?<![说照证标注])明[天日早晚]|次日`, fromMeeting((meeting) => daysAfter(meeting, 1))],
  [
    String.raw`\b(?:today|tonight|this (?:afternoon|evening))\b(?!')|\b(?:end of (?:the )?day|close of (?:play|business)|eod|cob)\b(?! (?:on )?\w)|今[天日晚]|当[天日]`,
    fromMeeting((meeting) => meeting),
  ],
  [
    String.raw`\b(?:asap|as soon as possible|immediately|(?:early |mid[- ]|late )?(?:this|next) (?:week|month)|(?:early |mid[- ]|late )${MONTH})|尽快|立即|[本下]周[内末初]?|下个?月[初中]?|${HAN}月(?:初|[上中下]旬)`,
    uncertain,
  ],
];
const PATTERNS = FORMS.map(([pattern, read]) => [new RegExp(pattern, 'g'), read] as const);

const DUE_BEFORE =
  /(?:\b(?:by|before|due|until|than|deadline|target|for|prior to|ahead of|(?:extended|moved|revised|deferred|slipped) to)\b(?: (?:date|on|the|is|noon|midday|cob|eod|close of \w+|end of day|\d[\d:.]* ?[ap]m))*|期限|时限|时间|截止|日期|[于在]|[延改][期迟]?[至到为])[ :]*$/;
const DUE_AFTER = /^ ?(?:\([^)]{1,8}\))?(?:[上下中]午|晚上?|下班|[\d:]+[点时]?){0,2} ?[之以]?[前内]/;
const PAST_BEFORE =
  /(?:\b(?:dated|of|from|since|was(?: due)?|(?:issued|received|sent|raised|held|submitted) on)|原定于?|原计划于?|自|已于)[ :]*$/;

const PUT_OFF =
  /(?:\b(?:now|new|revised|extended|moved|deferred|slipped)(?: (?:due|date|deadline|to|by))+|[延改][期迟]?[至到为])[ :]*$/;

/** In the order of the text. */
export function datesIn(text: string, calendar: Calendar): Dated[] {
  const folded = fold(text);
  const dates: Dated[] = [];
  for (const [pattern, read] of PATTERNS)
    for (const match of folded.matchAll(pattern)) {
      const [start, end] = [match.index, match.index + match[0].length];
      const day = dates.some((other) => other.start < end && start < other.end) ? undefined : read(match, calendar);
      if (day !== undefined) dates.push({ start, end, day });
    }
  return dates.sort((a, b) => a.start - b.start);
}

/** The date by which something is to be done. `isDeadline` is set where the words say "by" or the like. */
export function dueIn(
  text: string,
  calendar: Calendar,
): (Dated & { isDeadline: boolean; isPutOff?: boolean }) | undefined {
  const folded = fold(text);
  const dates = datesIn(text, calendar).flatMap((date) => {
    const [before, words] = [
      folded.slice(Math.max(0, date.start - 40), date.start),
      folded.slice(date.start, date.end),
    ];
    const isDeadline =
      DUE_BEFORE.test(before) ||
      DUE_AFTER.test(folded.slice(date.end)) ||
      /^within|内$|from (?:today|now)$/.test(words);
    const isFraction = /^\d\/\d$/.test(words) && !isDeadline && words !== folded.trim();
    return (PAST_BEFORE.test(before) && !/\b(?:end|ahead) of $/.test(before)) || isFraction
      ? []
      : { ...date, isDeadline };
  });
  const deadlines = dates.filter(({ isDeadline }) => isDeadline);
  // A date that has been put off is followed by the new one.
  const isPutOff = ({ start }: Dated): boolean => PUT_OFF.test(folded.slice(0, start));
  const putOff = deadlines.findLast(isPutOff);
  if (putOff) return { ...putOff, isPutOff: true };
  return deadlines[0] ?? dates.find(({ day }) => day) ?? dates[0];
}
