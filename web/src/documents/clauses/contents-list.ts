import type { Block } from '../blocks.ts';
import { readNumber } from './numbers.ts';

const TITLE = /^(?:(?:table of )?contents|目 ?[录次])[:：]?$/i;
const LEADER = /(?:[.·_] ?){4}[ (（]*(?:\d{1,4}|[ivx]{1,5})[)）]?$|…[ (（]*\d{1,4}[)）]?$/;
const PAGE = / (?:\d{1,4}|[ivx]{1,5})$/;
const LONGEST_ENTRY = 160;
const SHORTEST_UNTITLED = 4;
/** So many lines in a titled list may be no entry, such as the first half of a long one. */
const LONGEST_GAP = 2;

const keyOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** The indexes of the blocks that make up lists of contents. */
export function findContentsLists(blocks: Block[]): Set<number> {
  const lines = blocks.map((block) => (block.kind === 'table' || block.text.length > LONGEST_ENTRY ? '' : block.text));
  const lastAt = new Map<string, number>();
  for (const [at, line] of lines.entries()) if (line) lastAt.set(keyOf(line), at);
  const recursAt = (at: number) => {
    const line = lines[at] ?? '';
    if (!line || blocks[at]?.kind !== 'paragraph' || /[.。;；:：]$/.test(line)) return undefined;
    return [line, line.replace(PAGE, '')].map((text) => lastAt.get(keyOf(text)) ?? 0).find((later) => later > at);
  };
  const namesHeading = (at: number) => {
    const later = recursAt(at);
    if (later === undefined) return false;
    const number = readNumber(lines[later] ?? '');
    return blocks[later]?.kind === 'heading' || (number !== undefined && number.form !== 'whole');
  };

  const found = new Set<number>();
  const take = (from: number, to: number) => {
    for (let at = from; at < to; at++) found.add(at);
  };
  for (let at = 0; at < blocks.length; at++) {
    if (LEADER.test(lines[at] ?? '')) found.add(at);
    let end = at;
    if (TITLE.test(lines[at] ?? '')) {
      const listed = new Set<string>();
      end = at + (blocks[at + 1]?.kind === 'table' ? 2 : 1);
      for (let next = end; lines[next] && next - end <= LONGEST_GAP; next++) {
        const line = lines[next] ?? '';
        if (listed.has(keyOf(line)) || /[.。]$/.test(line)) break;
        const hasPage = LEADER.test(line) || (blocks[next]?.kind === 'paragraph' && PAGE.test(line));
        if (hasPage || recursAt(next)) end = next + 1;
        listed.add(keyOf(hasPage ? line.replace(/(?:\d+|[ivx]+)[)）]?$/, '') : line));
      }
    } else {
      while (namesHeading(end)) end++;
      if (end - at < SHORTEST_UNTITLED) continue;
    }
    take(at, end);
    at = end - 1;
  }
  return found;
}
