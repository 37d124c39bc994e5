// "Levels 1 and 2", "Level 1 to Level 3" and 二、三层: levels that are named together.
import { CHINESE_NUMBER, ENGLISH_NUMBER, numberOf } from '../../words/numbers.ts';
import { fold } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { LEVELS } from '../tag.ts';
import { namesOf } from '../tagging/names.ts';
import type { Piece } from './pieces.ts';

const NUMBER = new RegExp(String.raw`^(?:\d{1,3}|${ENGLISH_NUMBER}|${CHINESE_NUMBER})$`);
const LIST = /^[ ,，]*(?:and|or|&|和|与|及|或)? ?$/;
const RANGE = /^ ?(?:to|through|-|~|到|至) ?$/;
const BEFORE = /\b(above|below|under|between|from) (?:the )?$/;
const AFTER = /^ ?(?:(and |or )?(up|above|down|below)(wards?)?\b|[及或]?以([上下]))/;

/** "Above Level 1", "Level 2 and up", 二层以上 and "between Level 1 and Roof" also mean levels that they do not name. */
function widened(piece: Piece, folded: string, order: string[]): Piece {
  const places = piece.is === 'levels' ? piece.names.map((name) => order.indexOf(name)) : [-1];
  if (places.includes(-1)) return piece;
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const [before = '', lead] = BEFORE.exec(folded.slice(0, piece.start)) ?? [];
  const [after = '', and, way = '', wards, han = ''] = AFTER.exec(folded.slice(piece.end)) ?? [];
  const taking = (names: string[], end = piece.end): Piece =>
    names.length > 0 ? { is: 'levels', names, start: piece.start - before.length, end } : piece;
  // "Who moved Level 2 up" is about that level alone.
  if (after && (and || wards || han || lead === 'from'))
    return taking(
      /up|above|上/.test(way + han) ? order.slice(low) : order.slice(0, high + 1),
      piece.end + after.length,
    );
  if (lead === 'above') return taking(order.slice(high + 1));
  if (lead === 'below' || lead === 'under') return taking(order.slice(0, low));
  return lead === 'between' ? taking(order.slice(low, high + 1)) : piece;
}

export function withLevelLists(pieces: Piece[], text: string, vocabulary: Vocabulary): Piece[] {
  const folded = fold(text);
  const order = vocabulary.levels.toSorted((a, b) => a.elevation - b.elevation).map(({ name }) => name);
  const isNumber = ({ is, start, end }: Piece): boolean => is === 'unknown' && NUMBER.test(folded.slice(start, end));
  const isNoun = (piece: Piece): boolean =>
    piece.is === 'categories' &&
    (piece.names.includes(LEVELS) || /^floors$/.test(folded.slice(piece.start, piece.end)));

  const lists: Piece[][] = [];
  for (const piece of pieces.filter((one) => one.is === 'levels' || isNumber(one) || isNoun(one))) {
    const gap = folded.slice(lists.at(-1)?.at(-1)?.end, piece.start);
    if (lists.length > 0 && !isNoun(piece) && (LIST.test(gap) || RANGE.test(gap))) lists.at(-1)?.push(piece);
    else lists.push([piece]);
  }

  function namesIn(piece: Piece): string[] {
    if (!isNumber(piece)) return piece.is === 'levels' ? piece.names : [];
    const typed = text.slice(piece.start, piece.end);
    const found = namesOf(vocabulary).storeys.numbered(numberOf(fold(typed)));
    return found.length > 0 ? found.map(({ name }) => name) : [typed];
  }

  function joined(list: Piece[]): Piece {
    const names = list.flatMap((piece, at) => {
      const before = list[at - 1];
      const ends = [before ?? piece, piece].map((one) => order.indexOf(namesIn(one)[0] ?? ''));
      const isRange = before && RANGE.test(folded.slice(before.end, piece.start)) && !ends.includes(-1);
      return [...(isRange ? order.slice(Math.min(...ends), Math.max(...ends)) : []), ...namesIn(piece)];
    });
    return { is: 'levels', names, start: list[0]?.start ?? 0, end: list.at(-1)?.end ?? 0 };
  }

  const wholes = lists
    .filter((list) => (list.length > 1 ? !list.every(isNumber) : list[0]?.is === 'levels'))
    .map((list) => widened(joined(list), folded, order));
  const others = pieces.filter(({ start }) => !wholes.some((whole) => whole.start <= start && start < whole.end));
  return [...others, ...wholes].sort((a, b) => a.start - b.start);
}
