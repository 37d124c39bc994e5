import type { Contents, Heading, Paragraph } from '../blocks.ts';
import { type Gathered, gatherTables } from './around-tables.ts';
import { findClauseStarts, isName, type Line } from './clause-starts.ts';
import { findContentsLists } from './contents-list.ts';
import { type ClauseNumber, ITEM, isWithin, readCaption, readNumber } from './numbers.ts';
import { type Piece, toParts } from './parts.ts';
import type { DocumentTable, Passage, Passages } from './passages.ts';
import { LEVEL, Scope } from './scope.ts';
import { linkTables } from './table-calls.ts';
import { toDocumentTable } from './table-rows.ts';

const ADVICE = /^(?:(?:Advisory|Commentary)(?: on| to)?(?= [A-Z]?\d|[:：])|[【[]?条文说明[】\]:：])[:：]? ?/i;
const COMMENTARY = /^(?:附[:：]? ?)?条 ?文 ?说 ?明$|^commentary$/i;
const PROVISO = /^(?:exceptions?\b|notes?\b|注[:：\d ]|\[\w{1,3}\] )/i;
const CHAPTER =
  /^(?:第.{1,7}[章篇]|附录 ?[A-Z一二三四五六七八九十]|(?:CHAPTER|Chapter|PART|Part|SECTION|Section|APPENDIX|Appendix|ANNEX|Annex) [\dA-Z]{1,4}(?:$|[:.]| [-–—A-Z(]))/;
const RUN_IN_TITLE = /^((?:[A-Z][\w'’/-]*,? (?:(?:and|or|of|for|to|in|at|with|the) )*){0,7}[A-Z][\w'’/-]+)\. [A-Z]/;
/** Shorter prose, such as one line of an address, is kept with what follows. */
const SHORTEST_PROSE = 160;

interface Draft extends Pick<Passage, 'kind' | 'number' | 'title' | 'headings'> {
  pieces: Piece[];
  /** Its first line is a heading, which is no passage unless text follows. */
  needsBody?: boolean;
  isAside?: boolean;
  clauseNumber?: ClauseNumber;
}

const withoutStop = (text: string) =>
  text
    .replace(/^[-–—:] ?/, '')
    .replace(/[.:*：]{1,3}$/, '')
    .trim();

function titleOf({ text, bold }: Paragraph, { rest }: ClauseNumber): string | undefined {
  const named = withoutStop(bold?.slice(text.length - rest.length) ?? '');
  if (named && isName(named.replaceAll(',', ''))) return named;
  return RUN_IN_TITLE.exec(rest)?.[1];
}

function termOf({ text, bold }: Paragraph): string | undefined {
  if (!bold || bold === text || ITEM.test(text) || PROVISO.test(text) || !isName(withoutStop(bold))) return undefined;
  return /[.:：]$/.test(bold) || /^[.:：]? ?[A-Z(]/.test(text.slice(bold.length))
    ? withoutStop(bold).replace(/^\*/, '')
    : undefined;
}

/** The level of a paragraph that serves as a heading. */
function impliedLevel({ text, bold, isAside }: Paragraph): number | undefined {
  if (isAside || !isName(text)) return undefined;
  if (CHAPTER.test(text) || COMMENTARY.test(text)) return LEVEL.chapter;
  if (/^第.{1,7}节/.test(text)) return LEVEL.section;
  return bold === text && !ITEM.test(text) && !PROVISO.test(text) ? LEVEL.bold : undefined;
}

class Cutter {
  readonly drafts: Draft[] = [];
  /** Each with the last block of the passage that it stands in. */
  readonly tables: { table: DocumentTable; after?: number }[] = [];
  private readonly scope = new Scope();
  private readonly numbers = new Set<string>();
  private readonly divisions = new Map<string | undefined, number>();
  private body?: Draft;
  private advice?: Draft;
  private figure?: Draft;
  private isCommentary = false;

  addTable(gathered: Gathered) {
    this.figure = undefined;
    const table = toDocumentTable(gathered, this.scope.headings);
    this.tables.push({ table, after: (this.advice ?? this.body)?.pieces.at(-1)?.at });
    if (this.body) this.body.needsBody = false;
  }

  addLine({ block, at }: Line, number: ClauseNumber | undefined, itemAfter: string | undefined) {
    const piece: Piece = { text: block.text, at, page: block.page };
    const isCaption = readCaption(block.text)?.series === 'figure' && isName(block.text);
    if (block.kind === 'paragraph' && (block.isFigure || isCaption)) return this.addFigure(piece);
    this.figure = undefined;
    if (ADVICE.test(block.text)) return this.openAdvice(block, piece);
    const isInBox = block.kind === 'paragraph' && block.isAside;
    if (this.advice?.isAside && isInBox) return void this.advice.pieces.push(piece);
    if (number) return this.openClause(block, piece, number);
    const level = block.kind === 'heading' ? block.level : impliedLevel(block);
    if (level !== undefined) {
      if (this.goesOnWith(itemAfter) && !CHAPTER.test(block.text)) this.addText({ ...piece, isLabel: true });
      else this.openHeading(piece, level);
      return;
    }
    if (this.advice?.isAside || /^exception/i.test(block.text)) this.advice = undefined;
    this.addText({ ...piece, term: termOf(block as Paragraph) });
  }

  /** Whether this item, which comes after a heading, still belongs to the open clause. */
  private goesOnWith(item: string | undefined): boolean {
    if (!item || this.body?.kind !== 'clause' || this.advice) return false;
    return /[:：]$/.test(this.body.pieces.at(-1)?.text ?? '') || /^\(?[b-hj-z][.)]/.test(item);
  }

  private start(draft: Omit<Draft, 'headings'>): Draft {
    const started = { ...draft, headings: this.scope.headings };
    this.drafts.push(started);
    return started;
  }

  private addFigure(piece: Piece) {
    const number = readCaption(piece.text)?.number ?? '';
    const open = this.figure;
    const isOther = number && open?.number && !open.number.startsWith(number);
    if (!open || isOther || open.pieces[0]?.page !== piece.page) {
      this.figure = this.start({ kind: 'figure', number, pieces: [piece] });
      return;
    }
    open.number ||= number;
    open.pieces.push(piece);
  }

  private openAdvice(block: Heading | Paragraph, piece: Piece) {
    const own = readNumber(block.text.replace(ADVICE, ''));
    const number = own?.bare ?? this.body?.number ?? '';
    const title = own && isName(withoutStop(own.rest)) ? withoutStop(own.rest) : undefined;
    const isAside = block.kind === 'paragraph' && block.isAside;
    this.advice = this.start({ kind: 'advice', number, title, pieces: [piece], isAside });
  }

  private openHeading(piece: Piece, given: number) {
    // "Section 6" ranks with "Section 5", even where only one of them is set as a heading.
    const division = CHAPTER.test(piece.text) ? /^[a-z]+/i.exec(piece.text)?.[0].toLowerCase() : undefined;
    const level = (given === LEVEL.chapter ? this.divisions.get(division) : undefined) ?? given;
    if (division) this.divisions.set(division, level);
    if (COMMENTARY.test(piece.text)) this.isCommentary = true;
    this.scope.close(level);
    // A bold line may head nothing, as a decision in minutes does, so it starts a passage too.
    const isMarked = level < LEVEL.chapter;
    this.body = isMarked ? undefined : this.start({ kind: 'prose', number: '', pieces: [piece] });
    this.advice = undefined;
    if (piece.text.length > 1) this.scope.open(piece.text, level);
  }

  private openClause(block: Heading | Paragraph, piece: Piece, number: ClauseNumber) {
    const { body, scope } = this;
    if (body?.pieces.length === 1 && isName(body.pieces[0]?.text ?? '')) {
      const heads = body.clauseNumber
        ? isWithin(number, body.clauseNumber)
        : scope.headings.at(-1) === body.pieces[0]?.text;
      if (heads) body.needsBody = true;
    }
    const isHeading = isName(number.rest) && number.rest !== '';
    const title = isHeading ? withoutStop(number.rest) : titleOf({ ...block, kind: 'paragraph' }, number);
    const level = !isHeading ? LEVEL.clause : block.kind === 'heading' ? block.level : LEVEL.numbered;
    // A line that is only a clause's name stays under the bold line above it.
    scope.close(level === LEVEL.numbered && number.parts.length > 1 ? LEVEL.clause : level, number);
    const kind = this.isCommentary && this.numbers.has(number.bare) ? 'advice' : 'clause';
    const needsBody = isHeading && block.kind === 'heading' && number.form !== 'dotted';
    this.numbers.add(number.bare);
    this.body = this.start({ kind, number: number.bare, title, pieces: [piece], needsBody, clauseNumber: number });
    this.advice = undefined;
    if (title) scope.open(isHeading ? block.text : `${number.bare} ${title}`, level, number);
  }

  private addText(piece: Piece) {
    const open = this.advice ?? this.body;
    if (open && (open.kind !== 'prose' || goesOnProse(open, piece))) {
      open.pieces.push(piece);
      open.needsBody = false;
    } else this.body = this.start({ kind: 'prose', number: '', title: piece.term, pieces: [piece] });
  }
}

function goesOnProse({ pieces, title }: Draft, { text, term }: Piece): boolean {
  if (ITEM.test(text) || PROVISO.test(text) || /^[a-z]/.test(text)) return true;
  if (term && title) return false;
  if (/[:：]$/.test(pieces.at(-1)?.text ?? '')) return true;
  return !term && pieces.length < 10 && pieces.reduce((sum, piece) => sum + piece.text.length, 0) < SHORTEST_PROSE;
}

function toPassages({ kind, number, title, headings, pieces }: Draft): Passage[] {
  return toParts(pieces, kind !== 'prose').map(({ text, repeated, pieces: own }, index, parts) => {
    const [{ page, term } = { page: undefined, term: undefined }] = own;
    const name = (index > 0 && term) || title;
    return {
      kind,
      number,
      ...(name && { title: name }),
      headings,
      text,
      ...(parts.length > 1 && { part: index + 1, repeated }),
      ...(page && { page }),
      blocks: [...new Set(own.map(({ at }) => at))],
    };
  });
}

export function cutIntoPassages({ blocks }: Contents): Passages {
  const taken = findContentsLists(blocks);
  const gathered = gatherTables(blocks, taken);
  const lines = blocks.flatMap((block, at): Line[] =>
    block.kind === 'table' || taken.has(at) || !block.text.trim() ? [] : [{ block, at }],
  );
  const starts = findClauseStarts(lines);

  const itemAt = (at: number) => {
    const block = blocks[at];
    return block?.kind === 'paragraph' && !starts.has(at) && ITEM.test(block.text) ? block.text : undefined;
  };
  const cutter = new Cutter();
  for (const [at, block] of blocks.entries()) {
    const table = gathered.get(at);
    if (table) cutter.addTable(table);
    else if (block.kind !== 'table' && !taken.has(at) && block.text.trim())
      cutter.addLine({ block, at }, starts.get(at), itemAt(at + 1));
  }

  const passages: Passage[] = [];
  const passageOf = new Map<number, number>();
  for (const passage of cutter.drafts.filter(({ needsBody }) => !needsBody).flatMap(toPassages)) {
    for (const at of passage.blocks) passageOf.set(at, passages.length);
    passages.push(passage);
  }
  const tables = cutter.tables.map(({ table, after }) => {
    const calledBy = passageOf.get(after ?? -1);
    return calledBy === undefined ? table : { ...table, calledBy };
  });
  linkTables(tables, passages);
  return { passages, tables };
}
