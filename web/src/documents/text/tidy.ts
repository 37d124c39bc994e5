/** One line, with the slips of typed-up and scanned text mended where there is only one way to read them. */
export function tidy(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/<\/? ?t[dr](?:="")?>/g, '')
    .replace(/(?<=\p{sc=Han} ?)l(?=\d{1,5} ?(?:mm|m|㎡)(?![a-z]))/gu, '1')
    .trim()
    .replace(/^0\. (?=\d+$)/, '0.');
}

/** What a raised text is in a line of plain text: a power, an ordinal's ending or a footnote's mark. */
export function lower(raised: string, before: string): string {
  if (/^[23]$/.test(raised) && /(?:(?<![a-z])(?:[mck]?m|ft|in|yd)|(?<![\d.])10)$/i.test(before)) {
    return raised === '2' ? '²' : '³';
  }
  if (/^[([]/.test(raised)) return ` ${raised}`;
  return /^(?:\d{1,2}|[a-z])(?:, ?(?:\d{1,2}|[a-z]))*$/.test(raised) ? ` (${raised})` : raised;
}
