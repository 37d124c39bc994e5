// The ways in which a request can be tagged. Most have a few; the tools' parameters decide between them.
import type { Identified } from '../../bridge/model.ts';
import type { Vocabulary } from '../reading.ts';
import { GRIDS, has, is, isWholeNumber, LEVELS, type Meaning, type Named, ROOMS, type Span, type Tag } from '../tag.ts';
import { addLabelled } from './labels.ts';
import { type Names, namesOf } from './names.ts';
import { segment } from './segment.ts';
import { Spans } from './spans.ts';

export interface Tagging {
  tags: Tag[];
  /** How much less likely it is than the plainest. */
  doubt: number;
}

/** Only the likeliest are kept as words multiply them, so time grows with a request's length and no faster. */
const MOST_TAGGINGS = 24;
const NAMED_KIND: Record<string, Named['of']> = { [LEVELS]: 'level', [ROOMS]: 'room', [GRIDS]: 'grid' };

function doubtOf(meaning: Meaning, { meanings }: Span): number {
  if (meanings.length === 1) return 0;
  if (meaning.kind === 'cue') return 0.2;
  if (meaning.kind === 'field' || meaning.kind === 'value') return 0.3;
  if (meaning.kind !== 'named') return 0;
  const hasPlainSense = meanings.some(({ kind }) => kind !== 'named');
  return (hasPlainSense ? 0.6 : 0) + { level: 0, grid: 0, element: 0.1, room: 0.1, type: 0.2, family: 0.3 }[meaning.of];
}

function combinations(spans: Span[]): Tagging[] {
  let taggings: Tagging[] = [{ tags: [], doubt: 0 }];
  for (const span of spans) {
    const { meanings, ...words } = span;
    taggings = taggings
      .flatMap(({ tags, doubt }) =>
        meanings.map((meaning) => ({
          tags: [...tags, { ...words, ...meaning }],
          doubt: doubt + doubtOf(meaning, span),
        })),
      )
      .sort((a, b) => a.doubt - b.doubt)
      .slice(0, MOST_TAGGINGS);
  }
  return taggings;
}

/** The 2 of "levels 1 and 2" or the B of "grids A and B", which needs the noun before the first. */
function continued(tag: Tag, first: Tag | undefined, spans: Spans, names: Names): Tag | undefined {
  if (!is(first, 'named') || first.of === 'type' || is(tag, 'named') || (is(tag, 'quantity') && !isWholeNumber(tag)))
    return undefined;
  const ids =
    isWholeNumber(tag) && first.of === 'level' ? names.storeys.numbered(tag.quantity.value).map(({ id }) => id) : [];
  const same = spans.startingAt(tag.start).find((span) => span.end === tag.end)?.meanings;
  const name = same?.find(
    (other): other is Named => other.kind === 'named' && other.categories[0] === first.categories[0],
  );
  if (ids.length === 0 && (!name || first.nameAt === undefined)) return undefined;
  return {
    ...tag,
    kind: 'named',
    of: first.of,
    categories: first.categories,
    ids: name?.ids ?? ids,
    nameAt: tag.start,
  };
}

/** Settles what only a tag's neighbours can: a name that a noun announces, and a list of names. */
function inContext(tags: Tag[], spans: Spans, names: Names): Tag[] {
  const result: Tag[] = [];
  for (const [index, tag] of tags.entries()) {
    const last = result.at(-1);
    const next = tags[index + 1];
    const of = is(last, 'category') ? NAMED_KIND[last.ids[0] ?? ''] : undefined;
    const isMeasured = is(next, 'property', 'direction', 'comparison') || has(next, 'times');
    const isNumber = isWholeNumber(tag) && /\d/.test(tag.text) && !isMeasured;
    const isName = is(tag, 'unknown') || isNumber || (of === 'grid' && /^[A-Z]{1,2}$/.test(tag.text));
    if (is(last, 'category') && of && isName && (!last.key.endsWith('s') || isNumber)) {
      const ids =
        of === 'level' && isWholeNumber(tag) ? names.storeys.numbered(tag.quantity.value).map(({ id }) => id) : [];
      const text = spans.text.slice(last.start, tag.end);
      const words = { start: last.start, end: tag.end, text, key: tag.key, nameAt: tag.start };
      result.splice(-1, 1, { ...words, kind: 'named', of, ids, categories: last.ids });
      continue;
    }
    const isListed = has(last, 'and', 'or') || (has(last, 'pause') && has(next, 'and', 'or', 'pause'));
    result.push((isListed && !isMeasured && continued(tag, result.at(-2), spans, names)) || tag);
  }
  return result;
}

export function taggingsOf(text: string, vocabulary: Vocabulary, identified: Identified[]): Tagging[] {
  const names = namesOf(vocabulary);
  const spans = new Spans(text, names, identified);
  addLabelled(spans);
  // A model may have a parameter called "Total Length". Such a name is tried beside the words' plain sense.
  const plain = segment(spans, ({ kind }) => kind !== 'field' && kind !== 'value');
  const full = segment(spans, () => true);
  const hasLiveWords = full.some((span) => span.meanings.some(({ kind }) => kind === 'field' || kind === 'value'));
  const live = hasLiveWords ? combinations(full).map(({ tags, doubt }) => ({ tags, doubt: doubt + 0.1 })) : [];
  return [...combinations(plain), ...live].map(({ tags, doubt }) => ({ tags: inContext(tags, spans, names), doubt }));
}
