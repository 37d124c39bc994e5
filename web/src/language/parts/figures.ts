// Gives each number the words that say what it measures: "OD 60", "60 long", 距两边40, "4-φ18".
import { fold } from '../../words/tokens.ts';
import type { Place, Role, Trait } from './lexicon.ts';
import type { Token } from './scan.ts';

/** A token, or a number with its words. What nothing has used in the end is asked about. */
export interface Item extends Token {
  role?: Role;
  /** A `circle` given by its radius. */
  isRadius?: boolean;
  /** What a distance is measured from. */
  places?: string[];
  axis?: string;
  /** The figures that x joins, with itself. */
  chain?: Item[];
  /** 0 for the request, and one more for each message that changed it. */
  edition: number;
  sentence: number;
  phrase: number;
  /** Its role is that of a sign such as R, or of the word "centres" before it. */
  label?: 'sign' | 'centres';
  /** It is one of several figures that share their word. */
  isListed?: boolean;
  isPlural?: boolean;
  isUsed?: boolean;
}

const COUNTS: (Role | undefined)[] = ['count', 'rows', 'rowsOf', 'columns', 'sections'];
/** English puts these after their number. Chinese, and the rest of English, mostly put the word first. */
const FOLLOWS =
  /^(ligament|web|clear.*|edge.to.edge|of (?:metal|material).*|short.*|across|pattern|down|in|into.*|ends|floor|wall|long|lg|wide|thick|thk|high|tall|proud|deep|dp|dia|square|sq|cubed|apart|cent\w+s|crs|ctrs|c.c|o\.?c\.?|见方|圆周?上)$/;
const ROUND: (Role | undefined)[] = ['diameter', 'outer', 'bore', 'circle'];
const UNBOUND = 4;

export const isFigure = (item: Item | undefined): item is Item & { kind: 'number' } => item?.kind === 'number';
export const isCount = (item: Item | undefined): boolean => COUNTS.includes(item?.role);
export const says = (items: Item[], ...words: (Trait | Place)[]): boolean =>
  items.some(({ kind, is }) => (kind === 'trait' || kind === 'place') && words.includes(is as Trait));
export const figuresOf = (items: Item[], ...roles: (Role | undefined)[]): Item[] =>
  items.filter((item) => isFigure(item) && roles.includes(item.role));
const isWhole = (item: Item | undefined): boolean =>
  isFigure(item) && !item.role && !item.quantity?.unit && Number.isInteger(item.quantity?.value);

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

function markCounts(all: Item[], text: string): void {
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
    if (rest.startsWith('处') && (before?.kind === 'role' || (item.quantity?.value ?? 0) > 12)) continue;
    if (next?.kind === 'counter' && !(next.is === 'sections' && (item.quantity?.value ?? 0) > 9)) {
      Object.assign(item, { role: next.is, end: next === items[at + 1] ? next.end : item.end });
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
function bindRoles(items: Item[], text: string, isBound: (word: Item) => boolean): void {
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

function joinChains(items: Item[]): void {
  const solid = items.filter(({ kind }) => kind !== 'idle' && kind !== 'axis');
  for (const [at, item] of solid.entries()) {
    const [joint, before] = [solid[at - 1], solid[at - 2]];
    if (!isFigure(item)) continue;
    const isJoined = joint?.kind === 'by' && isFigure(before) && !isCount(before) && !isCount(item);
    item.chain = isJoined ? before.chain : [];
    item.chain?.push(item);
  }
  for (const item of solid) {
    const pair =
      item.chain?.length === 2 ? item.chain.find(({ role }) => role === 'pitch' || role === 'from') : undefined;
    if (pair && !item.role) Object.assign(item, { role: pair.role, places: pair.places });
  }
}

/** English says the direction after its figure, and Chinese before. */
function bindAxes(items: Item[], text: string): void {
  const solid = items.filter(({ kind }) => kind !== 'idle');
  for (const [at, word] of solid.entries()) {
    if (word.kind !== 'axis') continue;
    const isChinese = /\p{Script=Han}/u.test(text.slice(word.start, word.end));
    const before = /^(hole|edges)$/.test(solid[at - 1]?.is ?? '') ? solid[at - 2] : solid[at - 1];
    const isOfNoun = /^(running|pointing)/.test(text.slice(word.start));
    const figure = (isChinese ? [solid[at + 1], before] : isOfNoun ? [before] : [before, solid[at + 1]]).find(
      (one) =>
        isFigure(one) &&
        !one.axis &&
        !(one.role === 'count' && one.quantity?.value === 1) &&
        (isCount(one) || !/^(diameter|thread|depth|radius|angle)$/.test(one.role ?? '')),
    );
    if (
      !figure ||
      ((figure.chain?.length ?? 0) > 1 &&
        !solid.some((one) => one !== word && one.kind === 'axis' && one.phrase === word.phrase) &&
        !figure.chain?.some(({ axis }) => axis))
    )
      continue;
    figure.axis = word.is;
    word.kind = 'idle';
  }
}

/** 直径分别为40、55、30 says its word once. */
function shareRoles(items: Item[], text: string): void {
  const solid = items.filter(({ kind }) => kind !== 'idle');
  const isListing = items.some(({ is }) => is === 'respectively');
  for (const [at, item] of solid.entries()) {
    const [before, gap, after] = [solid[at - 2], solid[at - 1], solid[at + 1]];
    const isAlone =
      isFigure(item) && !item.role && /^(pause|joint)$/.test(gap?.kind ?? '') && after?.phrase !== item.phrase;
    if (!isAlone || !isFigure(before) || isCount(before) || item.axis) continue;
    const isPitch =
      before.role === 'pitch' &&
      before.quantity?.value !== item.quantity?.value &&
      /^(pitches|spacings)|^.{1,3}(依次|分别)/.test(text.slice(before.start));
    if (isPitch) before.isListed = true;
    if (isListing || /^(diameters|lengths|heights)/.test(text.slice(before.start)) || before.isListed)
      for (const one of before.role === 'from' ? [before, item] : [item])
        Object.assign(one, { role: before.role, places: before.places, isListed: true });
  }
}

/** "At 20, 90 and 160 from the end" are three places. */
function listDistances(items: Item[]): void {
  for (const [at, last] of items.entries()) {
    if (last.role !== 'from') continue;
    for (
      let next = at - 2;
      isFigure(items[next]) && !items[next]?.role && items[next]?.chain?.length === 1;
      next -= 2
    ) {
      if (!/^(and|)$/.test(items[next + 1]?.is ?? '') || !/^(pause|joint)$/.test(items[next + 1]?.kind ?? '')) break;
      if (
        !/^(idle|pause|joint)$/.test(items[next - 1]?.kind ?? '') ||
        last.places?.length !== 1 ||
        !/^(west|east|north|south|end)$/.test(last.places[0] ?? '')
      )
        break;
      Object.assign(items[next] as Item, { role: 'from', places: last.places, isListed: true });
      last.isListed = true;
    }
  }
}

/** "From the north edge, the rows are at 50, 150 and 240". */
function listAfterDatum(items: Item[]): void {
  for (const word of items.filter(
    ({ kind, is, places }) =>
      kind === 'role' && is === 'from' && /^(north|south|east|west)$/.test(places?.join() ?? ''),
  )) {
    const rest = items.filter((one) => one.start > word.start && one.sentence === word.sentence && isFigure(one));
    const end = rest.findIndex(({ role, chain }) => role !== undefined || chain?.length !== 1);
    const list = rest.slice(0, end < 0 ? undefined : end);
    if (list.length < 2 || list.some((one, at) => (one.quantity?.value ?? 0) <= (list[at - 1]?.quantity?.value ?? 0)))
      continue;
    for (const one of list) Object.assign(one, { role: 'from', places: word.places, isListed: true });
    word.kind = 'idle';
  }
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

/** Words that change the figure beside them. "Its centre 50 from the end" does not put a hole in the middle. */
function markPairs(items: Item[], text: string): void {
  const solid = items.filter(({ kind, is }) => kind !== 'idle' && is !== 'respectively' && is !== 'each');
  for (const [at, item] of solid.entries()) {
    const isOwn =
      /^(cent(re|er)e?d?|中心|圆心)$/.test(text.slice(item.start, item.end)) &&
      !/(in|on|at) the $/.test(text.slice(0, item.start));
    // "50 high overall" has two words.
    const measured = [solid[at - 1], solid[at + 1]].find(
      (one) => one?.phrase === item.phrase && /^(height|length|thickness)$/.test(one.role ?? ''),
    );
    if (item.kind === 'role' && item.is === 'overall' && measured) measured.places = ['overall'];
    // "Rows 120 apart".
    const next = solid.slice(at + 1).find(({ kind }) => kind !== 'pause' && kind !== 'axis');
    if (item.role === 'rows' && next?.role === 'pitch' && text.slice(0, next.end).endsWith('apart'))
      next.role = 'gauge';
    if (item.kind === 'counter' && item.is === 'rows' && solid[at + 1]?.role === 'pitch')
      Object.assign(solid[at + 1] as Item, { role: 'gauge' });
    if ((isOwn || item.is === 'pitch') && item.kind !== 'number' && solid[at + 1]?.role === 'from')
      Object.assign(item, { kind: 'trait', is: 'toCentre' });
  }
}

/** 孔距长向320、短向200 and "75 along by 110 across" say their word once. */
function shareByAxes(items: Item[]): void {
  const figures = items.filter(isFigure);
  for (const [at, item] of figures.entries()) {
    const pair = [figures[at - 1], figures[at + 1]].find(
      (one) =>
        one?.axis &&
        item.axis &&
        one.axis !== item.axis &&
        /^(pitch|from)$/.test(one.role ?? '') &&
        Math.abs(one.phrase - item.phrase) < 2,
    );
    if (pair && !item.role && (pair.start < item.start || pair.phrase === item.phrase))
      Object.assign(item, { role: pair.role, places: pair.places });
  }
}

/** "Along the 250" names a direction by the part's size that way. */
function markSizedAxes(items: Item[], text: string): void {
  const figures = items.filter(isFigure);
  for (const item of figures) {
    const isKnown = figures.some((one) => one.start < item.start && one.quantity?.value === item.quantity?.value);
    const isLed = /(?:(?:along|parallel to|with|in|down|on) the |沿着?|顺着)$/.test(text.slice(0, item.start));
    const rest =
      /^ ?(?:side|direction|dimension|way|length|edge|那个方向|方向|的?边)?/.exec(text.slice(item.end))?.[0] ?? '';
    const isNamed = /(?:along|to|沿着?|顺着)(?: the )?$/.test(text.slice(0, item.start)) || rest.trim() !== '';
    if (!isKnown || !isLed || !isNamed) continue;
    for (const word of items) if (word.start >= item.end && word.end <= item.end + rest.length) word.kind = 'idle';
    Object.assign(item, { kind: 'axis', is: `${item.quantity?.value}` });
  }
}

/** "80 either side of the middle" and 左右各80 are distances from there. */
function markEitherSide(items: Item[]): void {
  const solid = items.filter(({ kind }) => kind !== 'idle');
  for (const [at, word] of solid.entries()) {
    const figure = [solid[at - 1], solid[at + 1]].find(
      (one) =>
        isFigure(one) &&
        (!one.role || (one.role === 'pitch' && one.start < word.start && one.label === 'centres')) &&
        one.chain?.length === 1 &&
        one.phrase === word.phrase,
    );
    if (word.is === 'eitherSide' && figure)
      Object.assign(figure, { role: 'from', places: [solid[at + 1]?.is === 'centreline' ? 'centreline' : 'centre'] });
  }
}

/** "50 west and 20 south of the middle". */
function markOffsets(items: Item[], text: string): void {
  const solid = items.filter(({ kind }) => kind !== 'idle');
  for (const [at, item] of solid.entries()) {
    const [side, ...rest] = solid.slice(at + 1).filter(({ sentence }) => sentence === item.sentence);
    const datum = rest.find(({ kind, is }) => kind === 'feature' || /^centre/.test(is));
    const isOffset =
      isFigure(item) &&
      !item.role &&
      side?.kind === 'place' &&
      /^(north|south|east|west|left|right)$/.test(text.slice(side.start, side.end));
    const isOffCentre = items.some(
      (one) => one.is === 'offset' && one.sentence === item.sentence && one.start < item.start,
    );
    if (isOffset && (datum?.kind === 'place' || isOffCentre)) item.role = 'offset';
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
  listAfterDatum(items);
  markPairs(items, text);
  markEitherSide(items);
  markOffsets(items, text);
  // "It goes down 20 from the top".
  for (const item of figuresOf(items, 'from').filter(({ places }) => places?.join() === 'top'))
    if (/\b(down|deep)\b/.test(text.slice(item.start - 5, item.end)))
      Object.assign(item, { role: 'depth', places: undefined });
  joinOpenPhrases(items, text);
  joinAttributes(items, text);
  // The "out of" of "a notch out of the corner" is no second notch.
  for (const item of items.filter(({ kind, start }) => kind === 'feature' && text.startsWith('out of', start)))
    if (items.some((one) => one.kind === 'feature' && one.start < item.start && one.phrase >= item.phrase - 1))
      item.kind = 'idle';
  return items;
}
