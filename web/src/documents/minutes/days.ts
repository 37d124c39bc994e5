// Days as `2025-03-14`. They are reckoned in UTC, so that no time zone or summer time moves one.
const DAY_MS = 86_400_000;
/** A day with no year may be overdue by this much. Any earlier, and next year's is meant. */
const MOST_DAYS_OVERDUE = 120;

const written = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Empty for a day that the calendar does not have. */
export function dayOf(year: number, month: number, day: number): string {
  const date = new Date(Date.UTC(year, month - 1, day));
  return year < 3000 && date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 ? written(+date) : '';
}

export function partsOf(day: string): [year: number, month: number, day: number] {
  return [Number(day.slice(0, 4)), Number(day.slice(5, 7)), Number(day.slice(8))];
}

export function isDay(text: string): boolean {
  return text !== '' && dayOf(...partsOf(text)) === text;
}

export function daysAfter(day: string, days: number): string {
  return written(Date.parse(day) + days * DAY_MS);
}

/** Monday is 1, and Sunday 7. */
export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay() || 7;
}

export function inWeek(day: string, weeksOn: number, weekday: number): string {
  return daysAfter(day, weeksOn * 7 + weekday - weekdayOf(day));
}

export function nextWeekday(day: string, weekday: number): string {
  return inWeek(day, Number(weekday <= weekdayOf(day)), weekday);
}

/** A month too short for the `date` gives its last day. */
export function inMonth(day: string, monthsOn: number, date: number): string {
  const [year, month] = partsOf(day);
  return written(Math.min(Date.UTC(year, month - 1 + monthsOn, date), Date.UTC(year, month + monthsOn, 0)));
}

/** Monday to Friday. Public holidays are not known. */
export function workingDaysAfter(day: string, count: number): string {
  let reached = day;
  for (let left = count; left > 0; left -= Number(weekdayOf(reached) <= 5)) reached = daysAfter(reached, 1);
  return reached;
}

/** The day that a month and date with no year mean at a meeting. */
export function nearTo(meeting: string, month: number, date: number): string {
  const [year] = partsOf(meeting);
  const [from, to] = [daysAfter(meeting, -MOST_DAYS_OVERDUE), daysAfter(meeting, 366 - MOST_DAYS_OVERDUE)];
  return [-1, 0, 1].map((on) => dayOf(year + on, month, date)).find((day) => day >= from && day <= to) ?? '';
}
