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
  // "How high is the sill" asks for one thing.
  const noun = tags.slice(index + 1).find((other) => !has(other, 'filler', 'is', 'in') && !is(other, 'direction'));
  if (is(tag, 'property') && tag.isAdjective && last?.key === 'how' && is(noun, 'property', 'field')) return true;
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

/** Words whose neighbours show them to have another sense than their own. */
function reread(tags: Tag[], index: number, names: Names): Tag {
  const [last, tag, next, afterNext] = [-1, 0, 1, 2].map((step) => tags[index + step]) as [
    Tag | undefined,
    Tag,
    Tag?,
    Tag?,
  ];
  // The 一 of 一到三层 and the 1 of 1、2层 share the noun that ends the list.
  const end = is(next, 'named') ? next : has(next, 'to', 'and', 'pause') ? afterNext : undefined;
  if (
    isWholeNumber(tag) &&
    is(end, 'named') &&
    /^[一二三四五六七八九十\d ]+[层楼]$/.test(end.key) &&
    (end !== next || end.start > tag.end)
  ) {
    const ids = names.storeys.at(`${tag.quantity.value}层`, 0)[0]?.found.map(({ id }) => id) ?? [];
    return { ...tag, kind: 'named', of: 'level', ids, categories: [LEVELS] };
  }
  // The 外 of 除一层外 closes the exception, unless it may be that of 外墙.
  if (
    tag.key === '外' &&
    is(last, 'named', 'category', 'unknown') &&
    tags.slice(0, index).some((other) => /^除/.test(other.key))
  )
    return is(next, 'category') && next.start === tag.end
      ? { ...tag, kind: 'unknown' }
      : { ...tag, kind: 'cue', cues: ['aside'] };
  // The first noun of "foundation walls" describes the second.
  const isCompound =
    is(tag, 'category') &&
    is(next, 'category') &&
    tag.text.length > 1 &&
    ![tag, next].some(({ ids }) => [LEVELS, ROOMS].includes(ids[0] ?? '')) &&
    !tag.key.endsWith('s') &&
    tag.ids[0] !== next.ids[0];
  // In "where the acoustic rating is 2", the subject that Lintel declines is part of a parameter's name.
  const isParameter =
    is(tag, 'boundary') &&
    tag.boundary !== 'off-topic' &&
    is(next, 'unknown') &&
    has(afterNext, 'is') &&
    is(tags[index + 3], 'unknown', 'quantity', 'value');
  return isCompound || isParameter ? { ...tag, kind: 'unknown' } : tag;
}

/** Settles what only a tag's neighbours can. */
export function inContext(tags: Tag[], spans: Spans, names: Names): Tag[] {
  const result: Tag[] = [];
  for (const [index, tag] of tags.entries()) {
    const [last, next] = [result.at(-1), tags[index + 1]];
    const isMeasured = is(next, 'property', 'direction', 'comparison') || has(next, 'times');
    if (isInsideName(last, tag, next)) continue;
    const name = announced(last, tag, isMeasured, names);
    const isDashed = is(last, 'named') && /^[-–~～]$/.test(spans.text.slice(last.end, tag.start));
    const isRange =
      (has(last, 'to') || last?.key === 'through') &&
      /^(levels|floors|rooms|storeys) /i.test(result.at(-2)?.text ?? '');
    const isListed = isRange || has(last, 'and', 'or') || (has(last, 'pause') && has(next, 'and', 'or', 'pause'));
    if (last && name)
      result.splice(-1, 1, { ...name, start: last.start, end: tag.end, text: spans.text.slice(last.start, tag.end) });
    else if (isEcho(tags, index)) result.push({ ...tag, kind: 'cue', cues: ['filler'] });
    // "The deleted doors" describes them.
    else if (is(tag, 'action') && tag.isParticiple && is(next, 'category', 'named', 'trait'))
      result.push({ ...tag, kind: 'unknown' });
    else {
      const first = isDashed ? last : isListed ? result.at(-2) : undefined;
      result.push((!isMeasured && continued(tag, first, spans, names)) || reread(tags, index, names));
    }
  }
  return result;
}
