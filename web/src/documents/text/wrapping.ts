import { ITEM } from '../clauses/numbers.ts';

/** No text is wrapped narrower than this, in Latin letters. */
const NARROWEST = 50;
const ENDED = /(?:[.:;!?。：；！？]["'”’)）*_]*|[;,] (?:and|or)|<br ?\/?>|\\)$/;
const HANGING =
  /(?:\b(?:with|in|of|to|by|and|or|through|under|see|than|least|the|sections?|clauses?|paragraphs?|table|figure|diagram)|[第表图按于为])$/i;
const LABEL = /^(?:\*\*|[\p{L} ]{1,20}[:：]|(?:Table|Figure|Diagram|[表图]) ?[A-Z]?\d|第.{1,8}[条章节])/u;
const WIDE = /[\u2e80-\u9fff\uff00-\uffef]/g;

const width = (line: string) => line.length + (line.match(WIDE)?.length ?? 0);

/** Whether `next` goes on with the sentence that `line` began. Both are trimmed. */
export function isWrapped(line: string, next: string): boolean {
  const end = line.slice(-20);
  if (/^[-*+•·] /.test(next)) return false;
  if (/^[a-z]/.test(next) && !ITEM.test(next) && !LABEL.test(next))
    return /[\w,]$/.test(end) || width(line) >= NARROWEST;
  if (ENDED.test(end) || width(line) < NARROWEST) return false;
  if (HANGING.test(end) || /^[\d.,]+ ?(?:[a-z%°㎡]|米)/.test(next)) return true;
  if (/^[A-Z]?\d/.test(next) || ITEM.test(next) || LABEL.test(next)) return false;
  return !/\*\*$/.test(end);
}

/** Chinese has no space where a line was broken. */
export const glue = (line: string, next: string) => (width(line.slice(-1) + next.slice(0, 1)) > 2 ? '' : ' ');
