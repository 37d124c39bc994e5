// Gives each number the word that says what it counts or measures: "OD 60", "60 long", 距两边40, "4-φ18".
import { type Item, isCount, isFigure, isWhole } from './figures.ts';
import type { Role } from './lexicon.ts';

/** English puts these after their number. Chinese, and the rest of English, mostly put the word first. */
const FOLLOWS =
  /^(thicker|thinner|longer|shorter|wider|narrower|deeper|taller|ligament|web|clear.*|edge.to.edge|of (?:metal|material).*|short.*|across|pattern|down|in|into.*|ends|floor|wall|long|lg|wide|thick|thk|high|tall|proud|deep|dp|dia|square|sq|cubed|apart|cent\w+s|crs|ctrs|c.c|o\.?c\.?|见方|圆周?上)$/;
const ROUND: (Role | undefined)[] = ['diameter', 'outer', 'bore', 'circle'];
const UNBOUND = 4;

export function markCounts(all: Item[], text: string): void {
  const items = all.filter(({ was }) => !was);
  for (const [at, item] of items.entries()) {
    if (!isWhole(item)) continue;
    // "Two north-south lines".
    const [before, next, third] = [
      items[at - 1],
      ...items.slice(at + 1 + Number(items[at + 1]?.kind === 'axis' && /^rows/.test(items[at + 2]?.is ?? '')), at + 4),
    ];
    const isInChain = before?.kind === 'by' && isFigure(items[at - 2]) && !isCount(items[at - 2]);
    const isLabelled = before?.kind === 'role' && !isFigure(items[at - 2]) && before.is !== 'from';
    const rest = text.slice(item.end);
    if (/^ (?:more|extra) \S*(?:hole|slot)/.test(rest)) item.role = 'count';
    if (rest.startsWith('处') && (before?.kind === 'role' || (item.quantity?.value ?? 0) > 12)) continue;
    if (next?.kind === 'counter' && !(next.is === 'sections' && (item.quantity?.value ?? 0) > 9)) {
      // Beside rows, lines are the other way.
      const isLines = /^line/.test(text.slice(next.start)) && /\d rows\b/.test(text);
      Object.assign(item, { role: isLines ? 'columns' : next.is, end: next === items[at + 1] ? next.end : item.end });
      next.kind = 'idle';
    } else if (/^(?:个|一?[排行])/.test(rest)) item.role = 'count';
    else if (isInChain || isLabelled) continue;
    else if (
      (!/\d/.test(text.slice(item.start, item.end)) &&
        !(next?.kind === 'role' && !/^(diameter|from)$/.test(next.is))) ||
      (text[item.start - 1] === '(' && rest.startsWith(')')) ||
      (/^ ?[-x]? ?(?:[øφ⌀∅ф]|[mrc]\d|dia\w* ?\d+(?![\d.]| ?(?:mm )?(?:deep|long|high|thick|tall)))/.test(rest) &&
        before?.kind !== 'role' &&
        (next?.kind !== 'role' || rest.startsWith('-') || next.end - next.start === 1 || /^ ?x/.test(rest))) ||
      (/^ ?-/.test(rest) && isFigure(third)) ||
      (isFigure(next) && !next.role && /^(diameter|hole)$/.test(third?.is ?? '') && before?.kind !== 'role') ||
      (/^x /.test(rest) && !isFigure(third)) ||
      (next?.is === 'hole' &&
        /^ holes/.test(rest) &&
        !/(?:no\.?|x|off|\)|[a-z]{3}(?<=one|two|ree|our|ive|six|ven|ght|ine|ten)) ?$/.test(text.slice(0, item.start)) &&
        !isFigure(before) &&
        (item.quantity?.value ?? 0) <= 12 &&
        before?.kind !== 'role')
    )
      item.role = 'count';
  }
}

function accepts(figure: Item | undefined, { is }: Item): figure is Item {
  if (!isFigure(figure)) return false;
  if (figure.role === 'diameter') return ROUND.includes(is as Role);
  if (is === 'count') return isWhole(figure) || figure.role === 'count';
  if (figure.role === 'angle') return is === 'pitch';
  return figure.role === undefined || (figure.role === 'radius' && (is === 'radius' || is === 'circle'));
}

/** The cheapest way to give each word a neighbouring number of its own. */
export function bindRoles(items: Item[], text: string, isBound: (word: Item) => boolean): void {
  const near = (at: number, step: number): number => {
    let next = at + step;
    while (
      items[next]?.kind === 'idle' ||
      (step > 0 && /^(axis|article)$/.test(items[next]?.kind ?? '')) ||
      /^(each|change|respectively|through|blind|toCentre|toEdge)$/.test(items[next]?.is ?? '')
    )
      next += step;
    return next;
  };
  const words = [...items.entries()].filter(([, item]) => item.kind === 'role' && isBound(item));
  const isChained = (at: number, step: number): boolean =>
    items[at + step]?.kind === 'by' && isFigure(items[at + 2 * step]);
  type Way = { cost: number; last: number; pairs: [Item, Item][] };
  let ways: Way[] = [{ cost: 0, last: -1, pairs: [] }];
  for (const [at, word] of words) {
    const said = text.slice(word.start, word.end);
    const follows = FOLLOWS.test(said) || (word.is === 'from' && /\b(from|off?)\b/.test(said));
    const [cheapest] = ways as [Way];
    const next = [{ ...cheapest, cost: cheapest.cost + UNBOUND }];
    for (const step of [-1, 1]) {
      const place = near(at, step);
      const figure = items[place];
      const way = ways.find(({ last }) => last !== place);
      if (!way || !accepts(figure, word)) continue;
      // "Centres 30 in from the edge" are no pitch.
      if (step > 0 && word.is === 'pitch' && items[place + 1]?.is === 'from') continue;
      if (step < 0 && said === '@') continue;
      // "From the top 30 deep" and "long sides 20" lead to no number.
      if (
        step > 0 &&
        follows &&
        word.is === 'from' &&
        !/^(edges|ends?|corners|west|east|north|south)$/.test(word.places?.[0] ?? '')
      )
        continue;
      // The 450 of "from the end of a 450 x 50 bar" is the bar's.
      if (
        step > 0 &&
        /^(from|bore|outer)$/.test(word.is) &&
        items.slice(at, place).some(({ kind }) => kind === 'article')
      )
        continue;
      // "30 x 30 square" only says what the figures show.
      if (
        word.is === 'side' &&
        isChained(place, step) &&
        (isChained(place + 2 * step, step) || items[place + 2 * step]?.quantity?.value === figure.quantity?.value)
      )
        continue;
      if (
        /^(overall|outer)$/.test(word.is) &&
        isChained(place, step) &&
        (word.is === 'overall' || isChained(place + 2 * step, step))
      )
        continue;
      // "For the top 20" leads to its figure, and "the same radius" has none.
      if ((step < 0 && /^for /.test(said)) || /same $/.test(text.slice(0, word.start))) continue;
      const isPair = /^(pitch|from|gap)$/.test(word.is);
      const cost =
        Number(follows !== step < 0) * (follows ? 1 : 0.5) +
        Number(!isPair && isChained(place, step)) * 1.25 +
        items
          .slice(Math.min(at, place) + 1, Math.max(at, place))
          .filter(({ start }) => start < figure.start || start >= figure.end).length *
          0.75 +
        Number(figure.role !== undefined) * 0.25 +
        // The 4 of "PCD 4 holes" is the holes'.
        Number(step > 0 && word.is !== 'diameter' && /^ holes/.test(text.slice(figure.end))) * 1.5;
      next.push({ cost: way.cost + cost, last: place, pairs: [...way.pairs, [word, figure]] });
    }
    ways = next.sort((a, b) => a.cost - b.cost);
  }
  for (const [word, figure] of ways[0]?.pairs ?? []) {
    Object.assign(figure, {
      isRadius:
        figure.role === 'radius' || (word.is !== 'radius' && /radius|半径/.test(text.slice(word.start, word.end))),
      ...(figure.role === 'angle' ? { places: ['apart'] } : { role: word.is, places: word.places }),
      start: Math.min(figure.start, word.start),
      end: Math.max(figure.end, word.end),
    });
    if (word.start < figure.end && word.end < figure.end && /^cent/.test(text.slice(word.start)))
      figure.label = 'centres';
    word.kind = 'idle';
  }
}
