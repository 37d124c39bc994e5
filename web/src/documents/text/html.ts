// Markdown and Word both become HTML, and this makes blocks of it. Nothing is rendered, fetched or run.
import { Parser } from 'htmlparser2';
import { type Block, Unreadable } from '../blocks.ts';
import { type Cell, toTable } from './grid.ts';
import { lower, tidy } from './tidy.ts';

export const BLOCK_TAGS =
  'p|div|h[1-6]|ul|ol|li|dl|dt|dd|hr|pre|table|caption|thead|tbody|tfoot|tr|td|th|figure|figcaption|aside|blockquote|details|summary|section|center';
const BLOCK = new RegExp(`^(?:${BLOCK_TAGS})$`);
const DEEPEST = 500;

type Role = 'bold' | 'hidden' | 'figure' | 'aside' | 'head';
const ROLES = new Map<string, Role>(
  Object.entries({
    b: 'bold',
    strong: 'bold',
    summary: 'bold',
    script: 'hidden',
    style: 'hidden',
    // What is struck out no longer holds.
    s: 'hidden',
    del: 'hidden',
    strike: 'hidden',
    figure: 'figure',
    aside: 'aside',
    details: 'aside',
    blockquote: 'aside',
    thead: 'head',
  } as const),
);

const span = (value: string | undefined) => Math.max(1, Number.parseInt(value ?? '', 10) || 1);

class BlockWriter {
  readonly blocks: Block[] = [];
  readonly footnotes = new Map<string, string>();
  private readonly within: Record<Role, number> = { bold: 0, hidden: 0, figure: 0, aside: 0, head: 0 };
  private readonly lists: { next?: number }[] = [];
  private depth = 0;
  private text = '';
  private bold = '';
  private isPastBold = false;
  private marker = '';
  private level?: number;
  private raised?: string;
  private footnote?: string;
  /** A table within a cell is read as that cell's text. */
  private tableDepth = 0;
  private table?: { rows: Cell[][]; caption: string; cell?: Cell; lines: Block[] };

  onopentag(name: string, attributes: Record<string, string>) {
    if (++this.depth > DEEPEST) throw new Unreadable('broken', 'The markup is nested more than 500 deep.');
    if (BLOCK.test(name) || (name === 'br' && this.level === undefined)) this.flush();
    const role = ROLES.get(name);
    if (role) this.within[role]++;
    if (/^h[1-6]$/.test(name)) this.level = attributes.class === 'title' ? 0 : Number(name[1]);
    else if (name === 'br') this.ontext(' ');
    else if (name === 'sup') this.raised = '';
    else if (name === 'img' && (this.within.figure || this.table)) this.ontext(` ${attributes.alt ?? ''} `);
    else if (name === 'ul') this.lists.push({});
    else if (name === 'ol') this.lists.push({ next: span(attributes.start) });
    else if (name === 'li') this.openItem(attributes.id ?? '');
    else if (name === 'table' && this.tableDepth++ === 0) this.table = { rows: [], caption: '', lines: [] };
    else if (this.table && this.tableDepth === 1) {
      if (name === 'tr') this.table.rows.push([]);
      if (name !== 'td' && name !== 'th') return;
      const isHeader = name === 'th' || this.within.head > 0;
      const [columns, rows] = [span(attributes.colspan), span(attributes.rowspan)];
      this.table.cell = { text: '', columns, rows, isHeader, isBold: true };
      if (this.table.rows.length === 0) this.table.rows.push([]);
      this.table.rows.at(-1)?.push(this.table.cell);
    }
  }

  ontext(text: string) {
    if (this.within.hidden) return;
    if (this.raised !== undefined) {
      this.raised += text;
      return;
    }
    this.text += text;
    if (!this.isPastBold && (this.within.bold || !text.trim())) this.bold += text;
    else this.isPastBold = true;
  }

  onclosetag(name: string) {
    this.depth--;
    if (BLOCK.test(name)) this.flush();
    const role = ROLES.get(name);
    if (role) this.within[role]--;
    if (/^h[1-6]$/.test(name)) this.level = undefined;
    else if (name === 'ul' || name === 'ol') this.lists.pop();
    else if (name === 'li') [this.footnote, this.marker] = [undefined, ''];
    else if (name === 'sup') {
      const raised = this.raised?.trim() ?? '';
      this.raised = undefined;
      this.ontext(lower(raised, this.text.slice(-4)));
    } else if (name === 'table' && --this.tableDepth === 0) this.closeTable();
    else if (this.table && this.tableDepth === 1 && (name === 'td' || name === 'th')) this.table.cell = undefined;
  }

  onend() {
    this.flush();
  }

  private openItem(id: string) {
    const list = this.lists.at(-1);
    const number = list?.next === undefined ? undefined : list.next++;
    if (/^(?:foot|end)note-/.test(id)) this.footnote = String(number);
    else this.marker = number === undefined ? '• ' : `${number}. `;
  }

  private closeTable() {
    if (!this.table) return;
    const { rows, caption, lines } = this.table;
    this.table = undefined;
    // A single column is a frame around running text.
    if (rows.every((row) => row.length < 2)) for (const line of lines) this.blocks.push(line);
    else this.blocks.push(toTable(rows, caption));
  }

  private flush() {
    const [own, bold] = [tidy(this.text), tidy(this.bold)];
    [this.text, this.bold, this.isPastBold] = ['', '', false];
    if (!own) return;
    const text = this.marker + own;
    this.marker = '';
    if (this.footnote) {
      const note = `${this.footnotes.get(this.footnote) ?? ''} ${text.replace(/ ?↑$/, '')}`;
      this.footnotes.set(this.footnote, note.trim());
      return;
    }
    (this.table?.lines ?? this.blocks).push(
      this.level !== undefined
        ? { kind: 'heading', level: this.level, text }
        : {
            kind: 'paragraph',
            text,
            ...(bold && text.startsWith(bold) && { bold }),
            ...(this.within.figure > 0 && { isFigure: true }),
            ...(this.within.aside > 0 && { isAside: true }),
          },
    );
    const cell = this.table?.cell;
    if (cell) {
      cell.text += cell.text ? `\n${text}` : text;
      cell.isBold &&= bold === own;
    } else if (this.table) this.table.caption = `${this.table.caption} ${text}`.trim();
  }
}

/** Puts each footnote after the paragraph, or among the notes of the table, that first refers to it. */
function placeFootnotes(blocks: Block[], footnotes: Map<string, string>): Block[] {
  const take = (mark: string) => {
    const text = footnotes.get(mark);
    footnotes.delete(mark);
    return text ? [`[${mark}] ${text}`] : [];
  };
  const asParagraph = (text: string): Block => ({ kind: 'paragraph', text });
  const placed = blocks.flatMap((block) => {
    const text = block.kind === 'table' ? `${block.caption} ${block.rows.join(' ')}` : block.text;
    const notes = [...text.matchAll(/\[([\w-]{1,30})\]/g)].flatMap(([, mark = '']) => take(mark));
    return block.kind === 'table' ? [{ ...block, notes }] : [block, ...notes.map(asParagraph)];
  });
  return placed.concat([...footnotes.keys()].flatMap(take).map(asParagraph));
}

export function htmlToBlocks(html: string, footnotes = new Map<string, string>()): Block[] {
  const writer = new BlockWriter();
  new Parser(writer).end(html);
  const blocks = writer.blocks.filter((block) => block.kind !== 'table' || block.rows.length > 0);
  return placeFootnotes(blocks, new Map([...footnotes, ...writer.footnotes]));
}
