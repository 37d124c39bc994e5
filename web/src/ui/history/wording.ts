import type { Run } from '../../bridge/journal.ts';
import { t } from '../text/later-text.ts';
import { language } from '../text/text.ts';

const localeOf = (): string => (navigator.language.startsWith(language.value) ? navigator.language : language.value);

export function timeOf(time: string, style: 'short' | 'medium' = 'short'): string {
  return new Date(time).toLocaleString(localeOf(), { dateStyle: 'medium', timeStyle: style });
}

export function durationOf(ms: number): string {
  return ms < 1000 ? t().history.ms(Math.round(ms)) : t().seconds(Math.round(ms / 100) / 10);
}

/** A word that a later release wrote shows as it is. */
export function wordFor(table: Record<string, string>, word: string): string {
  return (Object.hasOwn(table, word) && table[word]) || word;
}

/** Such as "ann · MCP (Claude Code)". Empty for an entry from before they were recorded. */
export function whoOf({ person, door, client }: Pick<Run, 'person' | 'door' | 'client'>): string {
  const words = t().history;
  const way = door && wordFor(words.doors, door);
  return [person, way && client ? words.through(way, client) : way].filter(Boolean).join(' · ');
}

/** Whole days are named without their hours. */
export function periodOf({ from, to }: { from?: string; to?: string }): string | undefined {
  const { since, before, between } = t().history.past;
  const isMidnight = (time: string): boolean => new Date(time).toTimeString().startsWith('00:00:00');
  const dayOf = (time: number): string =>
    new Date(time).toLocaleDateString(localeOf(), {
      weekday: 'short',
      year: 'numeric',
      month: 'short',
      day: 'numeric',
    });
  const start = (time: string): string => (isMidnight(time) ? dayOf(Date.parse(time)) : timeOf(time));
  if (!from || !to) return from ? since(start(from)) : to && before(start(to));
  if (!isMidnight(from) || !isMidnight(to)) return between(timeOf(from), timeOf(to));
  const [first, last] = [dayOf(Date.parse(from)), dayOf(Date.parse(to) - 1)];
  return first === last ? first : between(first, last);
}
