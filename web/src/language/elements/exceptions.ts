import type { Sentence } from '../sentence.ts';
import { has, is, type Tag } from '../tag.ts';

export interface Exception {
  cues: Tag[];
  /** The tags that say what is left out. */
  tags: Tag[];
}

function afterOpening(sentence: Sentence, opening: Tag): Exception {
  const rest = sentence.tags.slice(sentence.tags.indexOf(opening) + 1);
  const end = rest.findIndex((tag, at) => {
    const isInList = is(rest[at - 1], 'named') && is(rest[at + 1], 'named');
    const isVerb = is(tag, 'action') && tag.actions.length > 0;
    return has(tag, 'aside', 'except', 'group', 'rest') || isVerb || (has(tag, 'pause') && !isInList);
  });
  const closing = rest[end];
  const isClosed = closing !== undefined && has(closing, 'aside');
  return { cues: isClosed ? [opening, closing] : [opening], tags: end < 0 ? rest : rest.slice(0, end) };
}

/** 一层以外 excepts the name before it, and 柱子不算 its whole clause. */
function beforeClosing(sentence: Sentence, closing: Tag): Exception {
  const clause = sentence.clauseOf(closing);
  const before = clause.slice(0, clause.indexOf(closing));
  const endsClause = clause.slice(before.length + 1).every((tag) => has(tag, 'filler', 'closing'));
  const isWholeClause = endsClause && clause.length < sentence.tags.length && !before.some((tag) => is(tag, 'action'));
  const start = isWholeClause
    ? 0
    : before.findLastIndex((tag) => !is(tag, 'named', 'value') && !has(tag, 'and', 'or')) + 1;
  return { cues: [closing], tags: before.slice(start) };
}

/** The parts of a request that say which elements to leave out. */
export function exceptionsIn(sentence: Sentence): Exception[] {
  const found: Exception[] = [];
  for (const cue of sentence.cued('except', 'aside')) {
    // "Out" excepts only after "leave".
    if (cue.key === 'out' || found.some(({ cues }) => cues.includes(cue))) continue;
    const opened = has(cue, 'except') ? afterOpening(sentence, cue) : undefined;
    const isOpening = opened?.tags.some((tag) => tag.kind !== 'cue') || !has(cue, 'aside');
    found.push(opened && isOpening ? opened : beforeClosing(sentence, cue));
  }
  // "Not the columns" excepts them too, but "with no doors" does not.
  for (const cue of sentence.cued('not')) {
    const noun = sentence.after(cue);
    const next = sentence.after(noun, 'closing');
    if (is(noun, 'category') && !has(cue, 'without') && (!next || has(next, 'pause')))
      found.push({ cues: [cue], tags: [noun] });
  }
  return found;
}
