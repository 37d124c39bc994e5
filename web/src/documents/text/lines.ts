// Files called Markdown are often plain text with pipe tables, where CommonMark would take an indented clause for
// code, renumber its items and run its lines together. So the lines are read here, and marked reads what is in them.
import { CAPTION } from '../clauses/numbers.ts';
import { BLOCK_TAGS } from './html.ts';
import { escapeHtml, escapeSigns, inlineMarkdown } from './inline.ts';
import { glue, isWrapped } from './wrapping.ts';

const HTML_BLOCK = new RegExp(`^</?(?:${BLOCK_TAGS}|script|style)[\\s/>]`, 'i');
const RULE = /^([-=*_~])(?: ?\1){2,}$/;
const HEADING = /^(#{1,6})(?:\s+|(?=\p{sc=Han}))(.*)$/u;
const BANNER = /^={3,}([^=]+)={3,}$/;
const FENCE = /^(?:```|~~~)[\w ]*$/;
const BULLET = /^(?:[-*+]\s+|[•·●▪◦]\s*)(?:\[([ xX])\]\s+)?/;

const isTableRule = (line: string) => /^[-+|:= \t]+$/.test(line) && /[|+]/.test(line) && /[-=]/.test(line);
const splitPipes = (line: string) => line.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);

class LineReader {
  readonly html: string[] = [];
  private readonly lines: string[];
  private readonly inline: (text: string) => string;
  private at = 0;
  private caption = '';
  /** By indent, the last number of a Markdown list whose items are all typed as "1.". */
  private readonly counted = new Map<number, number>();

  constructor(
    private readonly typed: string[],
    private readonly isMarkdown: boolean,
  ) {
    this.lines = typed.map((line) => line.trim());
    this.inline = isMarkdown ? inlineMarkdown : escapeHtml;
    while (this.at < this.lines.length) this.readBlock();
  }

  private line(ahead = 0) {
    return this.lines[this.at + ahead] ?? '';
  }

  private readBlock() {
    const line = this.line();
    if (!line || RULE.test(line) || isTableRule(line)) this.at++;
    else if (this.isMarkdown && FENCE.test(line)) this.readFenced();
    else if (this.isMarkdown && HTML_BLOCK.test(line)) this.readHtml();
    else if (!this.readHeading() && !this.readTable()) this.readParagraph();
  }

  private readFenced() {
    for (this.at++; this.at < this.lines.length && !FENCE.test(this.line()); this.at++) {
      this.html.push(`<p>${escapeHtml(this.line())}</p>`);
    }
    this.at++;
  }

  private readHtml() {
    if (!/<table/i.test(this.line())) {
      this.html.push(this.inline(this.line()));
      this.at++;
      return;
    }
    const start = this.at;
    let open = 0;
    do {
      for (const [, slash] of this.line().matchAll(/<(\/?)table/gi)) open += slash ? -1 : 1;
      this.at++;
    } while (open > 0 && this.at < this.lines.length && !HEADING.test(this.line()));
    this.html.push(escapeSigns(this.lines.slice(start, this.at).join('\n')), '</table>'.repeat(Math.max(0, open)));
  }

  private readHeading(): boolean {
    const line = this.line();
    const write = (level: number, text: string, lines = 1) => {
      this.html.push(`<h${level}>${this.inline(text)}</h${level}>`);
      this.counted.clear();
      this.at += lines;
      return true;
    };
    const [, hashes, text = ''] = HEADING.exec(line) ?? [];
    if (hashes && !this.cellsAt(0, true)) return write(hashes.length, text.replace(/ (?:#+|\{#[\w-]+\})$/, ''));
    const banner = BANNER.exec(line)?.[1]?.trim();
    if (banner) {
      const caption = banner.replace(/^(?:表格|Table) ?[:：]\s*/, '');
      if (caption === banner && !CAPTION.test(banner)) return write(2, banner);
      this.at += this.line(1) ? 1 : 2;
      if (this.cellsAt(0)) this.caption = caption;
      else this.html.push(`<p>${this.inline(caption)}</p>`);
      return true;
    }
    const isUnderlined = /^(?:={3,}|-{3,})$/.test(this.line(1)) && line.length < 100 && !/[.。;；|]$/.test(line);
    return isUnderlined && !BULLET.test(line) && write(this.line(1).startsWith('=') ? 1 : 2, line, 2);
  }

  /** The cells of the first row, if a table starts here: with a rule under it, or with rows of as many cells. */
  private cellsAt(ahead: number, needsRule = false): { split(line: string): string[]; sign: string } | undefined {
    const [line, next] = [this.line(ahead), this.line(ahead + 1)];
    if (line.includes('|')) {
      const count = splitPipes(line).length;
      const isRegular = !needsRule && (count > 2 || line.startsWith('|')) && splitPipes(next).length === count;
      if (isTableRule(next) || (isRegular && next.includes('|'))) return { split: splitPipes, sign: '|' };
    }
    const count = line.split(/\t+/).length;
    if (needsRule || count < 3 || (this.typed[this.at + ahead + 1] ?? '').split('\t').length !== count)
      return undefined;
    return { split: (row) => row.split('\t'), sign: '\t' };
  }

  private readTable(): boolean {
    const form = this.cellsAt(0);
    if (!form) return false;
    this.html.push(`<table><caption>${this.inline(this.caption)}</caption>`);
    this.caption = '';
    const rows = form.sign === '|' ? this.lines : this.typed;
    const hasRule = isTableRule(this.line(1));
    const first = this.at;
    for (; rows[this.at]?.includes(form.sign) || isTableRule(this.line()); this.at++) {
      if (isTableRule(this.line())) continue;
      const tag = hasRule && this.at === first ? 'th' : 'td';
      const cells = form.split(rows[this.at] ?? '').map((cell) => `<${tag}>${this.inline(cell.trim())}</${tag}>`);
      this.html.push(`<tr>${cells.join('')}</tr>`);
    }
    this.html.push('</table>');
    return true;
  }

  private goesOn(): boolean {
    const next = this.line(1);
    if (!next || RULE.test(next) || HEADING.test(next) || BANNER.test(next) || FENCE.test(next)) return false;
    if (HTML_BLOCK.test(next) || this.cellsAt(1)) return false;
    return isWrapped(this.line(), next);
  }

  /** Markdown prints "1. 1. 1." as "1. 2. 3.". Any other number stays as typed. */
  private numbered(text: string, indent: number): string {
    const isOne = this.isMarkdown && text.startsWith('1. ');
    for (const deeper of this.counted.keys()) if (deeper >= indent + Number(isOne)) this.counted.delete(deeper);
    if (!isOne) return text;
    const number = (this.counted.get(indent) ?? 0) + 1;
    this.counted.set(indent, number);
    return number + text.slice(1);
  }

  private readParagraph() {
    const indent = this.typed[this.at]?.search(/\S/) ?? 0;
    let text = this.numbered(this.line(), indent);
    for (; this.goesOn(); this.at++) text += glue(this.line(), this.line(1)) + this.line(1);
    this.at++;
    text = text.replace(BULLET, (_, box?: string) => (box ? (box === ' ' ? '☐ ' : '☑ ') : '• '));
    this.html.push(`<p>${this.inline(this.isMarkdown ? text.replace(/\\$/, '') : text)}</p>`);
  }
}

export const linesToHtml = (text: string, isMarkdown: boolean) =>
  new LineReader(text.split('\n'), isMarkdown).html.join('\n');
