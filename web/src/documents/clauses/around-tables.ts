// In most files a table's caption and notes are ordinary paragraphs beside it.
import type { Block, Table } from '../blocks.ts';
import { readCaption, readNumber } from './numbers.ts';

export const NOTES_LABEL = /^(?:notes?\b ?(?=[:：.\d]|$)|备?注 ?(?=[:：\d])|说明(?=[:：]))[:：.]? ?/i;
const SIGN = /^(?:[*†‡§#]{1,3}|[①-⑳]|\((?:\d{1,2}|[a-z])\))/;
const LOOK_BACK = 40;

export interface Gathered {
  table: Table;
  blocks: number[];
}

const countOf = (text: string) => Number(/^(?:note ?|注 ?)?[(（]?(\d{1,2})(?!\d|\.\d)/i.exec(text)?.[1] ?? Number.NaN);

function textAt(blocks: Block[], at: number): string {
  const block = blocks[at];
  return block?.kind === 'paragraph' ? block.text : '';
}

/** The number that the next item would have, of the list which the table at `at` interrupts. */
function nextItem(blocks: Block[], at: number, taken: Set<number>): number {
  for (let before = at - 1; before >= Math.max(0, at - LOOK_BACK) && blocks[before]?.kind !== 'heading'; before--) {
    const text = taken.has(before) ? '' : textAt(blocks, before);
    if (readNumber(text)?.form === 'dotted') break;
    if (countOf(text) && !/^\d+[)）]/.test(text)) return countOf(text) + 1;
  }
  return Number.NaN;
}

/** The index after the last of the notes that follow the table at `at`. */
function endOfNotes(blocks: Block[], at: number, table: Table, taken: Set<number>): number {
  let end = at + 1;
  if (table.notes.length === 0 && NOTES_LABEL.test(textAt(blocks, end))) {
    const opening = textAt(blocks, end++).replace(NOTES_LABEL, '');
    const [start, first] = [end, opening ? countOf(opening) : 0];
    while (countOf(textAt(blocks, end)) === first + 1 + end - start) end++;
    if (!opening && end === start && textAt(blocks, end) && !readNumber(textAt(blocks, end))) end++;
    // Notes 1 and 2 may run on into the clause's item 3, unless an item 3 comes after them.
    const item = nextItem(blocks, at, taken);
    if (item > 2 && countOf(textAt(blocks, end)) !== item) end = Math.min(end, start + item - first - 1 || end);
  }
  const cells = table.rows.join('\n');
  const isReferredTo = (text: string) => {
    const sign = SIGN.exec(text)?.[0];
    return sign !== undefined && cells.includes(sign);
  };
  while (isReferredTo(textAt(blocks, end))) end++;
  return end;
}

/** Each table with its caption and notes, by its index. The blocks that these were are added to `taken`. */
export function gatherTables(blocks: Block[], taken: Set<number>): Map<number, Gathered> {
  const gathered = new Map<number, Gathered>();
  const captionAt = (at: number) => {
    const block = blocks[at];
    if (!block || block.kind === 'table' || taken.has(at) || block.text.length > 250) return undefined;
    return readCaption(block.text)?.series === 'table' ? block.text : undefined;
  };
  for (const [at, block] of blocks.entries()) {
    if (block.kind !== 'table' || taken.has(at)) continue;
    const table = { ...block, notes: [...block.notes] };
    const own = [at];
    let last = at;
    if (!table.caption) {
      // A line such as "Unit: mm" or the table's name may stand between the number and the table.
      const between = textAt(blocks, at - 1);
      const isBetween = between && between.length < 80 && !/[.。:：]$/.test(between) && !readNumber(between);
      if (captionAt(at - 1)) own.unshift(at - 1);
      else if (isBetween && captionAt(at - 2)) own.unshift(at - 2, at - 1);
      else if (captionAt(at + 1) && blocks[at + 2]?.kind !== 'table') own.push(++last);
      table.caption = own
        .map((index) => captionAt(index) ?? textAt(blocks, index))
        .join(' ')
        .trim();
    }
    const end = endOfNotes(blocks, last, table, taken);
    for (let note = last + 1; note < end; note++) {
      table.notes.push(textAt(blocks, note));
      own.push(note);
    }
    for (const index of own) if (index !== at) taken.add(index);
    gathered.set(at, { table, blocks: own });
  }
  return gathered;
}
