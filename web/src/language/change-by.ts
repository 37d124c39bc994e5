// A correction may say how much a value changes, and not what it becomes: "5 thicker", "two more", 加长100.
import { fold } from '../words/tokens.ts';

const MORE =
  /\b(?:increase|extend|lengthen|widen|thicken|deepen|enlarge|raise)\b(?!.*\bto\b)|\b(?:thicker|longer|wider|deeper|taller|higher|bigger|larger|more|another|extra)\b|(?:[加增][厚长宽高深大加]|[扩拉抬升][大长高]|再多?[加开放来]|多[加开放])(?![到为成至])/;
const LESS =
  /\b(?:reduce|decrease|shorten)\b(?!.*\bto\b)|\b(?:thinner|shorter|narrower|smaller|shallower|fewer|less)\b|\b(?:remove|delete|take away) (?:an?|one|two|three|four|five|six|\d+)\b|(?:减[少小薄短去掉]|缩[短小]|降低)(?![到为成至])|(?:[去删]掉|少[开放]?)[一两二三四五六\d]/;

/** 1 where its figure is to be added, and -1 where it is to be taken away. "Wider, 5 m" gives a new value. */
export function changeBy(message: string): 1 | -1 | undefined {
  const text = fold(message);
  if (/er ?(?:[,，:]|than|at\b|to\b)|\bby \S+ to\b/.test(text)) return undefined;
  return LESS.test(text) ? -1 : MORE.test(text) ? 1 : undefined;
}

/** "Move it 2 m east" gives no size. "Move it to (0, 0)" and "to 500 from the end" give a place. */
export const movesBy = (message: string): boolean =>
  /\b(?:move|shift|nudge|rotate|turn)\b|[移挪]|旋转/i.test(message) &&
  /\d/.test(message) &&
  !/\bto \(?-?\d|\bfrom\b|[到至距离]|\blevel\b/i.test(message);
