// What a tag means because of its neighbours.
import { GRIDS, has, is, isWholeNumber, LEVELS, type Named, ROOMS, type Tag } from '../tag.ts';
import type { Names } from './names.ts';
import type { Spans } from './spans.ts';

const NAMED_KIND: Record<string, Named['of']> = { [LEVELS]: 'level', [ROOMS]: 'room', [GRIDS]: 'grid' };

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

/** Words that only echo their neighbour: the 这 of "D101 这樘门", "upstairs on Level 2", the 多大 of 体积多大. */
function isEcho(tags: Tag[], index: number): boolean {
  const [last, tag, next, afterNext] = [-1, 0, 1, 2].map((step) => tags[index + step]);
  const isLevel = (other: Tag | undefined): boolean =>
    is(other, 'named') && other.of === 'level' && other.ids.length > 0;
  if (is(tag, 'property'))
    return (
      tag.key === '多 大' &&
      (is(last, 'property', 'field') || (has(last, 'with', 'is') && is(tags[index - 2], 'property', 'field')))
    );
  if (is(tag, 'named'))
    return (
      tag.of === 'level' &&
      tag.ids.length === 0 &&
      !/[\d一二三四五六七八九十]/.test(tag.key) &&
      (isLevel(last) || isLevel(has(next, 'in') ? afterNext : next))
    );
  return has(tag, 'selection') && /^这/.test(tag?.key ?? '') && (is(last, 'named') || has(last, 'of'));
}

/** A noun and an unknown word make a name that the model lacks: "level Attic", "room 999", "Attic 层". */
function announced(
  last: Tag | undefined,
  tag: Tag,
  isMeasured: boolean,
  names: Names,
): (Named & { key: string }) | undefined {
  const isPostfix = is(tag, 'category') && /^[层楼]/.test(tag.key);
  const [noun, name] = isPostfix ? [tag, last] : [last, tag];
  const of = is(noun, 'category') ? NAMED_KIND[noun.ids[0] ?? ''] : undefined;
  if (!is(noun, 'category') || !of || !name) return undefined;
  const isNumber = isWholeNumber(name) && /\d/.test(name.text) && !isMeasured && !isPostfix;
  const isWord = is(name, 'unknown') && (name.isQuoted || /^[a-z\d]/.test(name.key));
  const isLetter = of === 'grid' && /^[A-Z]{1,2}$/.test(name.text);
  if (!isNumber && !((isWord || isLetter) && !noun.key.endsWith('s'))) return undefined;
  const levels = of === 'level' && isWholeNumber(name) ? names.storeys.numbered(name.quantity.value) : [];
  return {
    kind: 'named',
    of,
    ids: levels.map(({ id }) => id),
    categories: noun.ids,
    key: name.key,
    nameAt: name.start,
  };
}

/** The dash of "Interior - Furring" and the brackets of "Furring (38 mm)" and "(mm)" are no pauses. */
function isInsideName(last: Tag | undefined, tag: Tag, next: Tag | undefined): boolean {
  if (!has(tag, 'pause')) return false;
  if (/^[)）]$/.test(tag.text))
    return !next || (!has(next, 'pause') && is(last, 'unknown', 'quantity', 'unit', 'named'));
  if (/^[(（]$/.test(tag.text)) return is(next, 'quantity', 'unit');
  return (
    tag.text.length === 1 &&
    /[-–—]/.test(tag.text) &&
    is(last, 'trait', 'unknown', 'value') &&
    is(next, 'trait', 'unknown', 'value', 'quantity')
  );
}

/** Settles what only a tag's neighbours can. */
export function inContext(tags: Tag[], spans: Spans, names: Names): Tag[] {
  const result: Tag[] = [];
  for (const [index, tag] of tags.entries()) {
    const [last, next] = [result.at(-1), tags[index + 1]];
    const isMeasured = is(next, 'property', 'direction', 'comparison') || has(next, 'times');
    if (isInsideName(last, tag, next)) continue;
    const name = announced(last, tag, isMeasured, names);
    const isListed = has(last, 'and', 'or') || (has(last, 'pause') && has(next, 'and', 'or', 'pause'));
    if (last && name)
      result.splice(-1, 1, { ...name, start: last.start, end: tag.end, text: spans.text.slice(last.start, tag.end) });
    else if (isEcho(tags, index)) result.push({ ...tag, kind: 'cue', cues: ['filler'] });
    // "The deleted doors" describes them.
    else if (is(tag, 'action') && tag.isParticiple && is(next, 'category', 'named', 'trait'))
      result.push({ ...tag, kind: 'unknown' });
    else result.push((isListed && !isMeasured && continued(tag, result.at(-2), spans, names)) || tag);
  }
  return result;
}
