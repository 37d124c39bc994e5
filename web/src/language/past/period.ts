// A stretch of the past, in the user's time zone. A week starts on Monday.
import { datesIn } from '../../documents/minutes/dates.ts';
import { dayOf, daysAfter, inMonth, inWeek, partsOf, weekdayOf } from '../../documents/minutes/days.ts';
import { ENGLISH_NUMBER, numberOf } from '../../words/numbers.ts';
import { fold } from '../../words/tokens.ts';

/** Words from `start` to `end`. `from` is included and `to` is not; an open end is missing. */
export interface Period {
  start: number;
  end: number;
  from?: Date;
  to?: Date;
}

type Times = [from: Date, to?: Date];
type Reader = (groups: string[], today: string, now: Date) => Times | undefined;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'mon tue wed thu fri sat sun'.split(' ');
const WEEKDAY = String.raw`((?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri)(?:'s)?\b`;
const COUNT = String.raw`\d{1,3}|${ENGLISH_NUMBER}|an?|(?:a )?couple(?: of)?|(?:a )?few`;
const UNIT = '(min|minute|hr|hour|day|week|fortnight|month|year)s?';
const HAN = String.raw`\d{1,3}|[一二两三四五六七八九十]{1,3}|几|半`;
const HAN_UNIT = '个?(分钟|小时|天|日|周|星期|礼拜|月|年)';
const WEEK = '(?:周|星期|礼拜)';
/** The 二 of 本周二层 is the level's, and the 天 of 上周天花板 the ceiling's. */
const HAN_WEEKDAY = '([一二三四五六](?![层楼共直些个])|日(?!志)|天(?![花窗棚]))';

const UNITS: Record<string, string> = {
  ...{ min: 'minute', 分钟: 'minute', hr: 'hour', 小时: 'hour', 天: 'day', 日: 'day' },
  ...{ 周: 'week', 星期: 'week', 礼拜: 'week', 月: 'month', 年: 'year' },
};
const DAYS_IN: Record<string, number> = { day: 1, week: 7, fortnight: 14 };
const MINUTES_IN: Record<string, number> = { minute: 1, hour: 60 };
const STEPS_BACK: Record<string, number> = { last: 1, previous: 1, 上: 1, 上上: 2, 去: 1, 昨: 1, 前: 2, 大前: 3 };
const PARTS_OF_DAY: [RegExp, from: number, to: number][] = [
  [/morning|早|上午/, 0, 12],
  [/afternoon|下午/, 12, 18],
  [/evening|night|晚/, 18, 30],
];

function at(day: string, hour = 0, minute = 0): Date {
  const [year, month, date] = partsOf(day);
  return new Date(year, month - 1, date, hour, minute);
}

const whole = (day: string, days = 1): Times => [at(day), at(daysAfter(day, days))];
const backBy = (word = ''): number => STEPS_BACK[word] ?? 0;

function countOf(text = ''): number {
  if (/few|几/.test(text)) return 3;
  if (/couple/.test(text)) return 2;
  return /half|半/.test(text) ? 0.5 : /^(an?)?$/.test(text) ? 1 : numberOf(text);
}

/** The day, week, month or year that lies so many before this one. */
function calendar(word: string, back: number, today: string): Times | undefined {
  const unit = UNITS[word] ?? word;
  if (!Number.isInteger(back)) return undefined;
  if (unit === 'day') return whole(daysAfter(today, -back));
  if (unit === 'week') return whole(inWeek(today, -back, 1), 7);
  if (unit === 'month') return [at(inMonth(today, -back, 1)), at(inMonth(today, 1 - back, 1))];
  const year = partsOf(today)[0] - back;
  return unit === 'year' ? [new Date(year, 0, 1), new Date(year + 1, 0, 1)] : undefined;
}

/** The last 3 days are today and the two before. */
const lasting: Reader = ([, written, word = ''], today, now) => {
  const [count, unit] = [countOf(written), UNITS[word] ?? word];
  const minutes = MINUTES_IN[unit] ?? (unit === 'day' && count < 1 ? 24 * 60 : undefined);
  if (count === 0) return undefined;
  if (minutes) return [new Date(+now - count * minutes * 60_000)];
  const months = count * (unit === 'year' ? 12 : 1);
  const days = DAYS_IN[unit] ?? (Number.isInteger(months) ? undefined : 30);
  const before = days ? daysAfter(today, -Math.ceil(count * days)) : inMonth(today, -months, partsOf(today)[2]);
  return [at(daysAfter(before, 1))];
};

const ago: Reader = (groups, today, now) => {
  const [, count, word = ''] = groups;
  return (UNITS[word] ?? word) in MINUTES_IN ? lasting(groups, today, now) : calendar(word, countOf(count), today);
};

function weekday(number: number, weeksBack: number | undefined, today: string, isBeforeToday = false): Times {
  const isToCome = number + Number(isBeforeToday) > weekdayOf(today);
  return whole(inWeek(today, -(weeksBack ?? Number(isToCome)), number));
}

function month(number: number, year: string | undefined, today: string): Times | undefined {
  const [thisYear, thisMonth] = partsOf(today);
  const back = year ? backBy(year) : Number(number > thisMonth);
  const first = dayOf(Number(year) || thisYear - back, number, 1);
  return first ? [at(first), at(inMonth(first, 1, 1))] : undefined;
}

/** The last such day of a month that has come. */
function dayOfMonth(date: number, today: string): Times | undefined {
  const days = [0, 1, 2].map((back) => {
    const [year, number] = partsOf(inMonth(today, -back, 1));
    return dayOf(year, number, date);
  });
  const day = days.find((one) => one && one <= today);
  return day ? whole(day) : undefined;
}

/** Of two that overlap, the first here is taken. */
const FORMS: [string, Reader][] = [
  [String.raw`\b(?:last|past|previous) (${COUNT}|half(?: an)?) ?${UNIT}\b`, lasting],
  [String.raw`\b(?:the last|past|last(?= hour| fortnight))() ${UNIT}\b`, lasting],
  [String.raw`\b(${COUNT}) ${UNIT} ago\b`, ago],
  [`(?:最近|过去的?|近|这|前) ?(${HAN}) ?${HAN_UNIT}(?:[之以]?内|以?来)?`, lasting],
  [`(${HAN}) ?${HAN_UNIT}[之以]?内`, lasting],
  [`(?<![月周期拜])(${HAN}) ?${HAN_UNIT}[之以]?前`, ago],
  [
    String.raw`\b(?:(this|last) week,? (?:on )?|(this|last) )?${WEEKDAY}(?: (?:of )?(this|last) week\b)?`,
    ([, before, word, name = '', after], today) => {
      const week = before ?? after ?? (word === 'this' ? word : undefined);
      return weekday(WEEKDAYS.indexOf(name.slice(0, 3)) + 1, week ? backBy(week) : undefined, today, word === 'last');
    },
  ],
  [
    `(本|这|上上?)?个?${WEEK}${HAN_WEEKDAY}`,
    ([, week, name = ''], today) =>
      weekday('一二三四五六'.indexOf(name) + 1 || 7, week ? backBy(week) : undefined, today),
  ],
  [
    String.raw`\b(?:the|this|last) weekend\b|(?:这|上)?个?周末`,
    ([text = ''], today) => whole(inWeek(today, weekdayOf(today) > 5 && !/last|上/.test(text) ? 0 : -1, 6), 2),
  ],
  [String.raw`\b(?:the )?(week|month|year) before last\b`, ([, unit = ''], today) => calendar(unit, 2, today)],
  [
    String.raw`\b(this|last|previous|current|(?:start|beginning) of (?:the|this)) (week|month|year)(?:'?s)?\b|(本|这|上上?)个?(${WEEK}|月)份?|(今|去|本)(年)(?![\d一二三四五六七八九十]{1,2}月)`,
    ([, ...groups], today) => {
      const [which, unit = ''] = groups.filter(Boolean);
      return calendar(unit, backBy(which), today);
    },
  ],
  [
    String.raw`\b(?:(?:the )?day before yesterday|(?:yesterday|today)(?:'?s)?|last night|tonight|this (?:morning|afternoon|evening))\b|(今|昨|大前|(?<![之以])前)[天日早晚]`,
    ([text = '', word], today) => {
      const back = word ? backBy(word) : /before/.test(text) ? 2 : Number(/yesterday|last/.test(text));
      return partOf(whole(daysAfter(today, -back)), text);
    },
  ],
  [String.raw`\bjust now\b|刚才|刚刚`, (_, today, now) => lasting(['', '1', 'hour'], today, now)],
  [String.raw`\b(?:recently|recent|lately)\b|最近|近期|近来`, (_, today, now) => lasting(['', '7', 'day'], today, now)],
  [
    String.raw`(?<=\b(?:in|since|during|from|to|before|after|until|between|and) )(${MONTHS.join('|')})\b(?: (20\d\d))?`,
    ([, name = '', year], today) => month(MONTHS.indexOf(name) + 1, year, today),
  ],
  [
    String.raw`(?:(20\d\d|今|去) ?年 ?)?(\d\d?|十[一二]?|[一二三四五六七八九]) ?月份?`,
    ([, year, number = ''], today) => month(numberOf(number), year, today),
  ],
  [
    String.raw`(?<=\b(?:on|since|from|to|before|after|until|between|and) )the (\d\d?)(?:st|nd|rd|th)\b(?!(?:[, ]+(?:and |or |to )?(?:the )?\d+\w\w)* (?:floor|level|store?y))|(?<![月a-z\d-])(\d\d?)[日号](?=[改删加做有以之到至谁我都]|[上下]午|$)`,
    ([, en, zh], today) => dayOfMonth(Number(en ?? zh), today),
  ],
  [
    String.raw`(?<=\b(?:in|during|since) )(20\d\d)\b(?![-/.]\d)|(20\d\d) ?年`,
    ([, en, zh], today) => calendar('year', partsOf(today)[0] - Number(en ?? zh), today),
  ],
];
const PATTERNS = FORMS.map(([pattern, read]) => [new RegExp(pattern, 'g'), read] as const);

const PART_AFTER = /^ ?(?:morning|afternoon|evening|night|早上|早晨|上午|下午|晚上|上)(?![周个月星礼])/;
const CLOCK =
  /(?<![\d.:])(?:(上午|早上|下午|晚上)?(\d\d?|十[一二]?|[一二两三四五六七八九])点(半|\d\d)?分?钟?|(\d\d?)(?::(\d\d))? ?([ap])m\b|(\d\d?):(\d\d)|\b(?:noon|midday|lunch(?:time)?)\b|中午)/g;
const TO = /^ ?(?:to|until|till|through|thru|and|or|-|~|到|至|和|与|或) ?(?:the )?$/;
const LEAD = /(?:\b(since|from|after|before|until|till|up to|between|prior to) (?:the )?|(自从|从|自|截至|截止到?) ?)$/;
const TAIL = /^ ?(?:(?:to|until|till) now\b|onwards?\b|以来|起|开始|至今|到现在|到目前|[之以]?[后前]|为止|之间|期间)/;

function partOf(times: Times, text: string): Times {
  const [, from, to] = PARTS_OF_DAY.find(([words]) => words.test(text)) ?? [];
  return to === undefined ? times : [at(dayAt(times[0]), from), at(dayAt(times[0]), to)];
}

function dayAt(time: Date): string {
  return dayOf(time.getFullYear(), time.getMonth() + 1, time.getDate());
}

/** Dates that name their month. One with no year is the last that has come. */
function writtenDates(folded: string, today: string): Period[] {
  return datesIn(folded, { meeting: today }).flatMap(({ start, end, day }) => {
    const text = folded.slice(start, end);
    if (!day || !/\d|月.+[日号]/.test(text) || /^(with)?in |[内后]$|from/.test(text)) return [];
    // Minutes would take a day with no month for the next to come.
    if (/(?:^| )the \d\d?\w\w$|^[^月]*[日号]$/.test(text)) return [];
    const hasYear = /20\d\d|年|year|\d[/.-]\d+[/.-]\d|^[本下]/.test(text);
    const [, number, date] = partsOf(day);
    const past = hasYear
      ? day
      : [0, 1].map((back) => dayOf(partsOf(today)[0] - back, number, date)).find((one) => one <= today);
    return past ? { start, end, from: at(past), to: at(daysAfter(past, 1)) } : [];
  });
}

/** An hour of the day that stands beside it, or else of today. */
function addClocks(folded: string, found: Period[], today: string): void {
  for (const match of folded.matchAll(CLOCK)) {
    const [text, part = '', ...rest] = match;
    const [hour = '12', minute = '0'] = [rest[0] ?? rest[2] ?? rest[5], rest[1] ?? rest[3] ?? rest[6]];
    const [start, end] = [match.index, match.index + text.length];
    const isBeside = (one: Period): boolean =>
      /^ ?(at )?$/.test(
        one.end <= end ? folded.slice(one.end, start) : folded.slice(end, one.start).replace('on ', ''),
      );
    const day = found.find((one) => one.from && one.to && +one.to - +one.from <= 25 * 3_600_000 && isBeside(one));
    const isLate = /下午|晚/.test(part) || rest[4] === 'p' || (!rest[4] && (day?.from?.getHours() ?? 0) >= 12);
    const hours = isLate || rest[4] ? (numberOf(hour) % 12) + (isLate ? 12 : 0) : numberOf(hour);
    const minutes = minute === '半' ? 30 : Number(minute);
    if (hours > 23 || minutes > 59) continue;
    const from = at(day?.from ? dayAt(day.from) : today, hours, minutes);
    const place = { start: Math.min(start, day?.start ?? start), end: Math.max(end, day?.end ?? end) };
    if (day) found.splice(found.indexOf(day), 1);
    found.push({ ...place, from });
  }
}

function stretchesIn(folded: string, now: Date): Period[] {
  const today = dayAt(now);
  const found = writtenDates(folded, today);
  for (const [pattern, read] of PATTERNS)
    for (const match of folded.matchAll(pattern)) {
      const [start, end] = [match.index, match.index + match[0].length];
      const times = found.some((one) => one.start < end && start < one.end) ? undefined : read(match, today, now);
      if (times) found.push({ start, end, from: times[0], to: times[1] });
    }
  for (const one of found) {
    const [part] = PART_AFTER.exec(folded.slice(one.end)) ?? [];
    if (!part || !one.from || !one.to || +one.to - +one.from > 25 * 3_600_000) continue;
    [one.from, one.to] = partOf([one.from, one.to], part);
    one.end += part.length;
  }
  addClocks(folded, found, today);
  return found.sort((a, b) => a.start - b.start);
}

/** The first in the text. Words that give no certain day, such as 3/4, are no period. */
export function periodIn(text: string, now: Date): Period | undefined {
  const folded = fold(text);
  const [first, second] = stretchesIn(folded, now);
  if (!first?.from) return undefined;
  const lead = LEAD.exec(folded.slice(0, first.start));
  const start = lead?.index ?? first.start;
  const last = second && TO.test(folded.slice(first.end, second.start)) ? second : first;
  const [tail = ''] = TAIL.exec(folded.slice(last.end)) ?? [];
  const place = { start, end: last.end + tail.length };
  if (last !== first && last.from) {
    const [early, late] = last.from < first.from ? [last, first] : [first, last];
    const isList = /and|or|[和与或]/.test(folded.slice(first.end, last.start)) && lead?.[1] !== 'between';
    const isWeekdays = !isList && early === last && +first.from - +last.from < 7 * 86_400_000;
    // On a Wednesday, "Monday to Friday" is this week's Monday and last week's Friday.
    return isWeekdays ? { ...place, from: first.from } : { ...place, from: early.from, to: late.to ?? late.from };
  }

  const words = `${lead?.[1] ?? lead?.[2] ?? ''} ${tail.trim()}`;
  if (/before|prior|(?<!目)前$/.test(words)) return { ...place, to: first.from };
  if (/after|后$/.test(words)) return { ...place, from: first.to ?? first.from };
  if (/^(until|till|up to|截)|为止/.test(words)) return { ...place, to: first.to ?? first.from };
  // "The changes from yesterday" are yesterday's.
  const isOpen = /since|now|onward|[自从来起始今在前]/.test(words);
  return { ...place, from: first.from, to: isOpen ? undefined : first.to };
}
