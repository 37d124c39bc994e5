// What a tag means because of its neighbours.
import { GRIDS, has, is, isWholeNumber, LEVELS, type Named, ROOMS, type Tag } from '../tag.ts';
import type { Names } from './names.ts';
import { reread } from './rereading.ts';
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

/** A noun and an unknown word make a name that the model lacks: "level Attic", "room 999", "Attic 层". */
function announced(
  last: Tag | undefined,
  tag: Tag,
  isMeasured: boolean,
  isPlace: boolean,
  names: Names,
): (Named & { key: string }) | undefined {
  const isPostfix =
    is(tag, 'category') &&
    /^([层楼]|(level|floor|storey|story)$)/.test(tag.key) &&
    (!/^[a-z]/.test(tag.key) || isPlace);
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
    // "On the penthouse level" names a level, but "the wooden floor" is a slab.
    const isPlace =
      is(last, 'unknown') &&
      /^(on|at|in|from|to)$/.test(result.slice(0, -1).findLast(({ key }) => key !== 'the')?.key ?? '');
    if (isInsideName(last, tag, next)) continue;
    const name = announced(last, tag, isMeasured, isPlace, names);
    const isDashed = is(last, 'named') && /^[-–~～]$/.test(spans.text.slice(last.end, tag.start));
    const isRange =
      (has(last, 'to') || last?.key === 'through') &&
      /^(?:(?:levels|floors|rooms|storeys|grids|gridlines|grid lines) |轴[线网])/i.test(result.at(-2)?.text ?? '');
    const isListed = isRange || has(last, 'and', 'or') || (has(last, 'pause') && has(next, 'and', 'or', 'pause'));
    if (last && name)
      result.splice(-1, 1, { ...name, start: last.start, end: tag.end, text: spans.text.slice(last.start, tag.end) });
    else {
      const first = isDashed ? last : isListed ? result.at(-2) : undefined;
      result.push((!isMeasured && continued(tag, first, spans, names)) || reread(spans.text, tags, index, names));
    }
  }
  return result;
}
