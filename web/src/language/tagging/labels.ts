// A noun that says what a name is of: "level Roof", "door B101", "101号房间".
import { has, type Meaning, type Named, ROOMS, type Span } from '../tag.ts';
import type { Spans } from './spans.ts';

const BETWEEN = /^ ?(?:#|no\.? ?|number |id:? |号 ?)?/;

function namesOfCategory(noun: Span, name: Span): Named[] {
  const categories = noun.meanings.flatMap((meaning) => (meaning.kind === 'category' ? meaning.ids : []));
  return name.meanings.filter(
    (meaning): meaning is Named =>
      meaning.kind === 'named' &&
      meaning.of !== 'type' &&
      meaning.of !== 'family' &&
      meaning.nameAt === undefined &&
      meaning.ids.length > 0 &&
      meaning.categories.some((category) => categories.includes(category)),
  );
}

/** In "move the window 4 east" and "doors 900 wide", the number is no mark. */
function measuresSomething(meaning: Meaning): boolean {
  if (meaning.kind === 'property') return meaning.isAdjective === true;
  if (meaning.kind === 'comparison') return meaning.follows === true;
  return meaning.kind === 'direction' || has(meaning, 'times', 'clockwise', 'anticlockwise');
}

/** "Toilet 107" and "107 Toilet" are one of the toilets. */
function roomsNamedTwice(...both: [Span, Span]): Named[] {
  const [some = [], others = []] = both.map(({ meanings }) =>
    meanings.flatMap((meaning) => (meaning.kind === 'named' && meaning.of === 'room' ? meaning.ids : [])),
  );
  const ids = [...new Set(some.filter((id) => others.includes(id)))];
  const number = both.find(({ key }) => /^[a-z]? ?[\d. ]+[a-z]?$/.test(key));
  return number && ids.length === 1
    ? [{ kind: 'named', of: 'room', ids, categories: [ROOMS], nameAt: number.start }]
    : [];
}

export function addLabelled(spans: Spans): void {
  const following = (span: Span): Span[] =>
    spans.startingAt(span.end + (BETWEEN.exec(spans.folded.slice(span.end))?.[0].length ?? 0));
  const pairs = spans.tokens
    .flatMap((token) => spans.startingAt(token.start))
    .flatMap((first) => following(first).map((second) => [first, second] as const));
  for (const [first, second] of pairs) {
    const next = following(second).flatMap((span) => span.meanings);
    // Chinese says the direction before the distance, so a number before 向东 is no distance.
    const isMeasure =
      /^\d+$/.test(second.text) &&
      following(second).some(({ key, meanings }) => meanings.some(measuresSomething) && !/^[向往朝上下]/.test(key)) &&
      !spans.folded.startsWith(' right now', second.end) &&
      !/^ (up|down) to /.test(spans.folded.slice(second.end));
    const led = namesOfCategory(first, second).filter((name) => !isMeasure || name.of === 'grid');
    spans.add(first.start, second.end, ...led.map((name) => ({ ...name, nameAt: second.start })));

    const isKnown = spans.startingAt(first.start).some(({ end }) => end === second.end);
    if (!isKnown && !isMeasure) spans.add(first.start, second.end, ...roomsNamedTwice(first, second));

    // "Level 2 标高" may ask for its elevation, "Level 2 floor" may be a slab, and "3 doors" are three.
    const isPlain = second.meanings.length === 1 || next.some((meaning) => has(meaning, 'within', 'in'));
    const isCount = /^\d+$/.test(first.text) && /[a-z]/.test(second.key);
    // The 窗 of W101窗台 starts a longer word.
    if (following(first).some((other) => other.end > second.end)) continue;
    if (!isPlain || isCount || /^floor/.test(second.key) || (first.key.length < 2 && /[a-z]/.test(second.key)))
      continue;
    spans.add(
      first.start,
      second.end,
      ...namesOfCategory(second, first).map((name) => ({ ...name, nameAt: first.start })),
    );
  }
}
