// Settles the words that are about no size: a part's name, its material, what it is for.
import { fold } from '../../words/tokens.ts';
import { type Item, isCount, isFigure } from './figures.ts';

/** An unknown word before a noun names the part, unless it has the form of a word for a shape. */
const OF_SHAPE = /(?:ed|ar|ic|oid|al|shape|less|形|状|型|式)$|\d|[^\p{L} ]/u;
const LONGEST_NAME = 24;

export const isBody = (item: Item | undefined): item is Item & { kind: 'body' | 'everyday' } =>
  item?.kind === 'body' || item?.kind === 'everyday';

function passOverPurposes(items: Item[]): void {
  for (const [at, item] of items.entries()) {
    if (item.kind !== 'purpose') continue;
    // "Ø30 for the first 50" is a section of a shaft.
    const rest = items
      .slice(at + 1)
      .filter(({ kind, phrase }) => phrase === item.phrase && kind !== 'idle' && kind !== 'trait');
    const [length] = rest;
    if (items[at - 1]?.role === 'diameter' && rest.length === 1 && isFigure(length) && length.role !== 'thread') {
      length.role ??= 'length';
      item.kind = 'idle';
      continue;
    }
    const hasBody = items.slice(0, at).some(isBody);
    item.kind = 'aside';
    for (const next of items.slice(at + 1)) {
      const isOfHole = items.slice(0, at).some(({ is, role }) => is === 'hole' || role === 'count');
      const isLoose =
        isFigure(next) && (next.role ? next.role === 'thread' && !isOfHole : (next.chain?.length ?? 0) < 3);
      if (next.phrase !== item.phrase) break;
      // "For M16 bolts" says what goes through a hole, and not how wide that is.
      if (next.role === 'thread' || isLoose) items.push({ ...item, kind: 'trait', is: 'clearance', isUsed: true });
      if (next.role === 'thread') next.places = ['bolt'];
      const isNoun = hasBody && (next.kind === 'everyday' || next.is === 'bottom');
      if (!(isLoose || isNoun || /^(unknown|foreign|idle|article|aside|by)$/.test(next.kind))) break;
      if (next.kind !== 'idle') Object.assign(item, { end: next.end });
      next.kind = 'idle';
    }
  }
  items.sort((a, b) => a.start - b.start);
}

/** Marks the asides, and gives what the part is called: "base plate", 预埋板. */
export function settleAsides(items: Item[], typed: string): string | undefined {
  const text = fold(typed);
  passOverPurposes(items);
  // "A dowel hole" says what goes in the hole, and is no second body.
  for (const [at, item] of items.entries()) {
    const isFitting = isBody(item) && /^(rod|shaft|tube|ring)$/.test(item.is) && items.slice(0, at).some(isBody);
    if (isFitting && /^(hole|slot)$/.test(items[at + 1]?.is ?? '')) Object.assign(item, { kind: 'aside' });
  }
  // "Hub: a Ø120 flange with…" starts with its name.
  if (items[0]?.kind === 'feature' && text[items[0].end] === ':') items[0].kind = 'idle';
  // Any word will do for the noun, where three sizes and a feature follow.
  const [word, sizes] = items.filter(({ kind }) => !/^(idle|article|aside|pause)$/.test(kind));
  const isNoun =
    word?.kind === 'unknown' && !OF_SHAPE.test(text.slice(word.start, word.end)) && sizes?.chain?.length === 3;
  if (isNoun && !items.some(isBody) && items.some(({ kind }) => kind === 'feature'))
    Object.assign(word, { kind: 'everyday', is: 'block' });
  let name: string | undefined;
  for (const [at, noun] of items.entries()) {
    const isPart = isBody(noun);
    if (!isPart && noun.is !== 'hole') continue;
    if (isPart && isBody(items[at + 1]) && items[at + 1]?.phrase === noun.phrase) continue;
    let first = noun;
    for (const word of items.slice(Math.max(at - 3, 0), at).reverse()) {
      const said = text.slice(word.start, word.end);
      const isNamer =
        (word.kind === 'unknown' && !OF_SHAPE.test(said) && said.length <= LONGEST_NAME) ||
        (isPart &&
          name === undefined &&
          (noun.kind === 'body' || noun.is === 'block') &&
          (word.kind === 'foreign' ? word.is === '' : word.kind === 'role' && word.is === 'wall')) ||
        (isPart &&
          name === undefined &&
          word.kind === 'place' &&
          /^(base|top|bottom|end|back|corner|edge|side|upper|lower|front)$/.test(said));
      if (!isNamer && !(isPart && isBody(word))) break;
      if (isNamer) word.kind = isPart && name === undefined ? 'idle' : 'aside';
      first = word;
    }
    if (isPart)
      name ??= /^(pl|plt|fl|fb|chs)$/.test(text.slice(first.start, noun.end)) ? '' : typed.slice(first.start, noun.end);
  }
  // One of them is no count: "1 no. base plate".
  const body = items.findIndex(isBody);
  for (const item of items.slice(0, Math.max(body, 0)))
    if (isCount(item) && item.quantity?.value === 1 && !items.slice(0, body).some(({ kind }) => kind === 'feature'))
      item.kind = 'idle';
  return name || undefined;
}
