// From tokens to items in their phrases, with each figure bound to its words.
import { fold } from '../../words/tokens.ts';
import { changeBy, movesBy } from '../change-by.ts';
import { bindRoles, markCounts } from './bind-roles.ts';
import {
  bindAxes,
  joinChains,
  listAfterDatum,
  listAngles,
  listDistances,
  markEitherSide,
  markOffsets,
  markPairs,
  markSizedAxes,
  shareByAxes,
  shareRoles,
} from './figure-groups.ts';
import { figuresOf, type Item, isCount, isFigure } from './figures.ts';
import type { Token } from './scan.ts';

function itemsOf(tokens: Token[], text: string): Item[] {
  let [edition, sentence, phrase] = [0, 0, 0];
  return tokens.map((said, at): Item => {
    const isInList = tokens[at - 1]?.kind === 'point' && tokens[at + 1]?.kind === 'point' && said.is !== 'stop';
    const isLabel =
      text[said.start] === ':' &&
      (/^(role|distance|lead)$/.test(tokens[at - 1]?.kind ?? '') ||
        /\bfrom [a-z -]+$/.test(text.slice(0, said.start))) &&
      tokens[at - 1]?.is !== 'side';
    // Brackets round a word or two end no phrase: 端距(到孔中)70.
    const inside = {
      '(': /^\(([^()\d]{1,14})\)/.exec(text.slice(said.start)),
      ')': /\(([^()\d]{1,14})\)$/.exec(text.slice(0, said.end)),
    }[text.charAt(said.start)];
    const token: Token =
      (isInList || isLabel || inside) && /^(pause|joint)$/.test(said.kind) ? { ...said, kind: 'idle' } : said;
    if (token.kind === 'revision') edition++;
    if (token.kind === 'revision' || (token.is === 'stop' && token.kind === 'pause' && text[token.start] !== ':'))
      sentence++;
    if (/^(pause|joint|revision)$/.test(token.kind)) phrase++;
    const like = { countersink: 'counterbore', countersunk: 'counterbored' }[token.is];
    return {
      ...token,
      ...(like && { is: like, places: ['cone'] }),
      edition,
      sentence,
      isPlural: token.kind === 'feature' && /[^s]s$/.test(text.slice(token.start, token.end)),
      phrase,
      ...(token.sign && { label: 'sign' as const }),
      ...(token.isForBolt && { places: ['bolt'] }),
      role: token.quantity?.unit === 'deg' ? 'angle' : token.sign,
    };
  });
}

/** "From the left and bottom edges" becomes one word. */
function withDistances(items: Item[], text: string): Item[] {
  const passed = new Set<Item>();
  for (const [at, item] of items.entries()) {
    if (item.kind === 'distance') Object.assign(item, { kind: 'role', is: 'from', places: [item.is] });
    if (item.kind !== 'from') continue;
    const places: Item[] = [];
    for (const [step, next] of items.slice(at + 1).entries()) {
      const after = items.slice(at + step + 2).filter(({ kind }) => kind !== 'idle');
      const isListed =
        (next.is === 'and' || (next.kind === 'pause' && next.end - next.start === 1 && next.is === '')) &&
        [places.at(-1), after[0]].every((one) => /^(west|east|north|south|top|bottom)$/.test(one?.is ?? ''));
      if (places.length > 0 && /\bits $/.test(text.slice(0, next.start))) break;
      if (next.kind === 'place' && !(places.length > 0 && /^centre/.test(next.is))) places.push(next);
      else if (
        !isListed &&
        !/^(idle|body|everyday|article)$/.test(next.kind) &&
        next.is !== 'each' &&
        !(next.kind === 'number' && places.length === 0 && /^(two|四|两)/.test(text.slice(next.start)))
      )
        break;
      else if (places.length > 0 && !isListed && next.kind !== 'idle') break;
    }
    const last = places.at(-1);
    // "Along the south edge, 40 up from it".
    const edge = items
      .slice(0, at)
      .findLast(
        ({ kind, is, sentence }) =>
          kind === 'place' && sentence === item.sentence && /^(north|south|east|west)$/.test(is),
      );
    if (!last && edge && /^ it\b/.test(text.slice(item.end))) {
      Object.assign(item, { kind: 'role', is: 'from', places: [edge.is] });
      continue;
    }
    if (!last) {
      item.kind = 'idle';
      continue;
    }
    for (const one of items) if (one.start > item.start && one.end <= last.end) passed.add(one);
    // "From the middle of the north edge" also says where along it.
    const middle = places.length > 1 && places[0]?.is === 'centre' ? places.shift() : undefined;
    if (middle) passed.delete(middle);
    const named = places.map(({ is }) => is).filter((is, index) => index === 0 || !/^(edges|corner)$/.test(is));
    Object.assign(item, { kind: 'role', is: 'from', places: named, end: last.end });
  }
  return items.filter((item) => !passed.has(item));
}

/** The comma of "a 20 wide, 10 deep groove" ends no phrase. */
function joinOpenPhrases(items: Item[], text: string): void {
  for (const [at, item] of items.entries()) {
    if (item.kind !== 'article' && item.role !== 'count' && !/[挖开打钻铣]$/.test(text.slice(item.start, item.end)))
      continue;
    const rest = items.slice(at + 1);
    const noun = rest.findIndex(
      (one) =>
        /^(feature|body|everyday|joint|revision|article|point|level)$/.test(one.kind) ||
        one.is === 'stop' ||
        isCount(one) ||
        (isFigure(one) && !/^(width|length|depth|height|overall|diameter|)$/.test(one.role ?? '')) ||
        (one.kind === 'pause' &&
          rest[rest.indexOf(one) - 1]?.kind !== 'number' &&
          rest[rest.indexOf(one) - 1]?.kind !== 'idle'),
    );
    const between = rest.slice(0, noun + 1);
    if (rest[noun]?.kind !== 'feature' || !between.some(isFigure)) continue;
    const last = (rest[noun] as Item).phrase;
    for (const one of between) if (one.kind === 'pause') one.kind = 'idle';
    for (const one of rest) if (one.phrase <= last) one.phrase = item.phrase;
  }
}

/** Nor does that of 直径20、深12的沉孔. */
function joinAttributes(items: Item[], text: string): void {
  const solid = items.filter(({ kind }) => kind !== 'idle');
  for (const [at, item] of solid.entries()) {
    const [pause, before] = [solid[at - 1], solid[at - 2]];
    const noun = solid.slice(at + 1).find(({ kind }) => kind !== 'trait');
    const isAttribute =
      isFigure(item) &&
      /^(feature|body|everyday)$/.test(noun?.kind ?? '') &&
      text[item.end] === '的' &&
      pause?.kind === 'pause' &&
      isFigure(before);
    const isOwned = solid.some((one) => one.phrase === before?.phrase && /^(feature|body|everyday)$/.test(one.kind));
    if (!isAttribute || isOwned || !/^(diameter|width|length|depth|)$/.test(before.role ?? '')) continue;
    pause.kind = 'idle';
    for (const one of items.filter(({ phrase }) => phrase === item.phrase)) one.phrase = before.phrase;
  }
}

/** A later message may change a size by its figure. One that moves a feature has no figure that can be placed. */
function markChanges(items: Item[], text: string): void {
  for (const [edition, message] of text.split('→').entries()) {
    const figures = items.filter((item) => edition > 0 && item.edition === edition && isFigure(item));
    const isNew =
      items.some((item) => item.edition === edition && item.is === 'another') &&
      !/加[厚长宽高深大]|[度径距]增加/.test(message);
    // "R15" or "make it 25" alone could be said of a hole as well as of the plate.
    const isVague =
      figures.length === 1 &&
      /^(radius|)$/.test(figures[0]?.role ?? '') &&
      !items.some((item) => item.edition === edition && /^(feature|place|body|everyday|axis)$/.test(item.kind)) &&
      items.some((item) => item.edition < edition && item.is === 'hole') &&
      !(
        figures[0]?.role &&
        items.some((item) => item.edition < edition && (item.role === 'radius' || item.is === 'rounding'))
      );
    for (const item of figures) {
      if (movesBy(message) || isVague) item.kind = 'unknown';
      else if (!isNew && !isCount(item)) item.by = changeBy(message);
    }
  }
}

export function figuresIn(tokens: Token[], typed: string): Item[] {
  const text = fold(typed);
  const items = withDistances(itemsOf(tokens, text), text);
  markSizedAxes(items, text);
  markCounts(items, text);
  // A circle or a bore may have a diameter, so they look for their figure when that has found its own.
  const isLate = ({ is }: Item): boolean => is === 'circle' || is === 'bore';
  const solid = items.filter(({ kind }) => kind !== 'idle');
  const isFree = (word: Item, at = solid.indexOf(word)): boolean =>
    !isLate(word) ||
    ![
      solid[at + 1],
      solid[at - 1],
      ...(word.is === 'circle' && isFigure(solid[at - 1]) ? solid.slice(Math.max(at - 2, 0), at) : []),
    ].some((one) => /^(diameter|radius)$/.test(one?.is ?? ''));
  const late = items.filter((word) => word.kind === 'role' && !isFree(word));
  bindRoles(items, text, (word) => !late.includes(word) && word.is !== 'overall');
  bindRoles(items, text, (word) => late.includes(word) || word.is === 'overall');
  joinChains(items);
  bindAxes(items, text);
  shareRoles(items, text);
  shareByAxes(items);
  listDistances(items);
  listAngles(items);
  listAfterDatum(items);
  markPairs(items, text);
  markEitherSide(items);
  markOffsets(items, text);
  // "It goes down 20 from the top".
  for (const item of figuresOf(items, 'from').filter(({ places }) => places?.join() === 'top'))
    if (/\b(down|deep|depth of)\b/.test(text.slice(Math.max(item.start - 9, 0), item.end)))
      Object.assign(item, { role: 'depth', places: undefined });
  joinOpenPhrases(items, text);
  joinAttributes(items, text);
  markChanges(items, text);
  // The "out of" of "a notch out of the corner" is no second notch.
  for (const item of items.filter(({ kind, start }) => kind === 'feature' && text.startsWith('out of', start)))
    if (items.some((one) => one.kind === 'feature' && one.start < item.start && one.phrase >= item.phrase - 1))
      item.kind = 'idle';
  return items;
}
