// The dates of a meeting and of the next, and the order of day and month, as far as the minutes show them.
import { fold } from '../../words/tokens.ts';
import { type Calendar, datesIn, IN_FIGURES } from './dates.ts';
import { daysAfter } from './days.ts';

const OPENING_LINES = 15;
const LABEL = /\b(?:date|held|when)\b|时 ?间|日 ?期|召开/;
const ANOTHER_DATE =
  /\b(?:next|following|previous|last|issued?|due|completion|revis\w+|prepared|printed|by|before|until|will|to)\b|下次|上次|印发|整理|签发|完成|[开竣]工|期限|截止/;
const NEXT_MEETING =
  /\b(?:next|following) (?:[a-z]+ ){0,2}(?:meeting|mtg)\b|^next (?:sync|call|session)\b|\bthe next will be\b|^下次:|^第 ?\d+ ?次[^，。,;]{0,4}会议?(?=时间|定于)|\b(?:meet again|reconvene)\b|^next(?: oac| dtm)?:|下一?[次期][^，。,;]{0,6}?(?:例会|会议?|碰头)/;
const AS_DEADLINE = /\b(?:by|before|at|for|to|until|of) (?:the )?next|会议?[之以]?[前上]/;

function orderIn(lines: string[]): Calendar['order'] {
  const orders = new Set<Calendar['order']>();
  for (const line of lines)
    for (const { 0: whole, 1: first, 2: mark, 3: second, 4: year, index } of line.matchAll(IN_FIGURES)) {
      const isDate = year
        ? mark !== '.' || year.length === 4 || (whole.length === 8 && index > 0)
        : mark === '/' && (whole === line || /\b(?:by|on|due|before):? $/.test(line.slice(0, index)));
      const [one, other] = [Number(first), Number(second)];
      if (isDate && Math.min(one, other) <= 12 && Math.max(one, other) > 12 && Math.max(one, other) <= 31)
        orders.add(one > 12 ? 'day-first' : 'month-first');
    }
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** A mail is dated when it is sent, which may be some days after the meeting that it tells of. */
function heldOn(lines: string[], calendar: Calendar): string | undefined {
  const { meeting: sent } = calendar;
  const opening = lines.slice(0, OPENING_LINES).join('\n');
  if (!sent || !/^(?:from|sent|subject|发件人):/m.test(opening)) return sent;
  const said = /\b(?:our|the) (?:(?!next|last|previous)[a-z]+ )?meeting (?:held )?on (.{0,30}\d.*)/.exec(opening)?.[1];
  const [{ day = '', start = 1 } = {}] = datesIn(said ?? '', calendar);
  if (start === 0 && day && day <= sent) return day;
  return /yesterday's (?:\w+ )?meeting|meeting yesterday|昨[天日]的?[^，。]{0,6}会/.test(opening) &&
    /^sent:/m.test(opening)
    ? daysAfter(sent, -1)
    : sent;
}

/** @param meeting The meeting's day, where the user has given it. */
export function calendarOf(texts: string[], meeting?: string): Calendar {
  const lines = texts.map(fold);
  const order = orderIn(lines);
  const stated = lines.slice(0, OPENING_LINES).flatMap((line, at) =>
    datesIn(line, { order }).flatMap(({ start, end, day }, nth, all) => {
      const label =
        line.slice(all[nth - 1]?.end ?? 0, start).slice(-40) || (nth === 0 ? (lines[at - 1]?.slice(-20) ?? '') : '');
      const hasYear = /20\d\d|[/.-]\d\d?[/.-]|年/.test(line.slice(start, end));
      const isDeadline = /^[之以]?前/.test(line.slice(end));
      return hasYear && !isDeadline && !ANOTHER_DATE.test(label.replace(/.*[|;，,]|.*(?=\bdate:)/, ''))
        ? { day, isLabelled: LABEL.test(label) }
        : [];
    }),
  );
  const headed = (stated.find(({ isLabelled }) => isLabelled) ?? stated[0])?.day;
  const calendar = { order, meeting: meeting || heldOn(lines, { order, meeting: headed }) || undefined };

  const next = lines.flatMap((line, at) => {
    const said = NEXT_MEETING.exec(line);
    if (!said || (AS_DEADLINE.test(line) && !/date of (?:the )?next/.test(line))) return [];
    const rest = line.slice(said.index + said[0].length);
    const dates = datesIn(rest.length > 6 ? rest : `${rest} ${lines[at + 1] ?? ''}`, calendar);
    return dates.slice(0, 1).flatMap(({ day }) => (day > (calendar.meeting ?? '') ? day : []));
  });
  return { ...calendar, nextMeeting: next.at(-1) };
}
