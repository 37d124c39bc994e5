const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const MONTH = `(?<name>${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)\\.?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const FORMS = [
  String.raw`${YEAR} ?[-/._年] ?(?<month>\d{1,2}) ?[-/._月] ?(?<day>\d{1,2})`,
  String.raw`${YEAR}(?<month>[01]\d)(?<day>[0-3]\d)`,
  `${DAY}[ -](?:of )?${MONTH},?[ -]${YEAR}`,
  String.raw`\b${MONTH} ${DAY},? ${YEAR}`,
  String.raw`(?<either>\d{1,2})[-/.](?<or>\d{1,2})[-/.]${YEAR}`,
  String.raw`${YEAR} ?年 ?(?<month>\d{1,2}) ?月`,
  String.raw`\b${MONTH},? ${YEAR}`,
].map((form) => new RegExp(String.raw`(?<!\d)${form}(?!\d)`, 'i'));

function write(year: string, month: number, day: number): string {
  const date = new Date(Date.UTC(Number(year), month - 1, day || 1));
  if (date.getUTCMonth() !== month - 1) return '';
  return date.toISOString().slice(0, day ? 10 : 7);
}

/** The date in a line, to the day or the month. Of 03/04/2026 only the year is sure. */
export function findDate(line: string): string {
  for (const form of FORMS) {
    const { year, month, name, day, either, or } = form.exec(line)?.groups ?? {};
    if (!year) continue;
    if (either) {
      const [low = 0, high = 0] = [Number(either), Number(or)].sort((a, b) => a - b);
      return high > 12 || low === high ? write(year, low, high) : year;
    }
    const named = MONTHS.findIndex((full) => name && full.startsWith(name.toLowerCase())) + 1;
    return write(year, named || Number(month), Number(day ?? 0));
  }
  return '';
}

export const findYear = (line: string) => /(?<![\d.])(?:19|20)\d\d(?!\d|\.\d| ?mm)/.exec(line)?.[0] ?? '';

export const findEditionYear = (line: string) =>
  /(?<!\d)((?:19|20)\d\d) ?(?:edition|年?版)|edition,? ((?:19|20)\d\d)/i.exec(line)?.slice(1).find(Boolean) ?? '';
