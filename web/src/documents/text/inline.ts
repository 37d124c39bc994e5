import { Marked } from 'marked';
import { BLOCK_TAGS } from './html.ts';

const TAGS = `${BLOCK_TAGS}|a|b|strong|i|em|u|s|del|strike|ins|mark|small|span|font|code|sup|sub|br|img|col|colgroup|script|style`;
/** Any other `<` is a sign, as in "2<V≤4" or "a<b and c>d". */
const SIGN = new RegExp(`<(?!/?(?:${TAGS})(?:\\s*/?>|\\s+[\\w-]+=[^<>]*>))`, 'gi');
/** Pairing emphasis and brackets takes quadratic time, so a line with more of them than prose has is taken as typed. */
const MOST_MARKS = 400;
// Without GitHub's extensions, "1~2, 3~4" is not struck out.
const marked = new Marked({ gfm: false });

export const escapeHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
export const escapeSigns = (html: string) => html.replace(SIGN, '&lt;');

export function inlineMarkdown(text: string): string {
  const marks = text.match(/[*_[`<\\~]/g)?.length ?? 0;
  if (marks > MOST_MARKS) return escapeHtml(text);
  if (marks === 0) return text;
  const prepared = escapeSigns(text.replace(/\\?<(https?:[^\s<>]+)>/g, '$1').replaceAll('\\<', '&lt;'))
    .replace(/(?<=\d(?:mm|m)?)\*(?=\d)/g, '&#42;')
    .replace(/~~([^~]+)~~/g, '<del>$1</del>')
    .replace(/ ?\[\^([\w-]+)\]/g, ' &#91;$1&#93;')
    // CommonMark leaves "**日期：**五月" as typed, since no space follows the mark.
    .replace(/\*\*([^*\s][^*]*[：:。.])\*\*(?=\p{L}|\d)/gu, '<b>$1</b>');
  return marked.parseInline(prepared, { async: false });
}
