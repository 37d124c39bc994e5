// Figures that belong together or share a word: sizes joined by x, lists, and pairs along and across.
import { type Item, isCount, isFigure, isWhole } from './figures.ts';

export function joinChains(items: Item[]): void {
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
export function bindAxes(items: Item[], text: string): void {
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
export function shareRoles(items: Item[], text: string): void {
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
export function listDistances(items: Item[]): void {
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

/** "At 30, 150 and 270 degrees" says its unit once. */
export function listAngles(items: Item[]): void {
  for (const [at, last] of items.entries()) {
    if (last.role !== 'angle' || items[at - 1]?.is !== 'and') continue;
    for (let next = at - 2; isWhole(items[next]) && /^(pause|joint)$/.test(items[next + 1]?.kind ?? ''); next -= 2)
      Object.assign(items[next] as Item, { role: 'angle' });
  }
}

/** "From the north edge, the rows are at 50, 150 and 240". */
export function listAfterDatum(items: Item[]): void {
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

/** Words that change the figure beside them. "Its centre 50 from the end" does not put a hole in the middle. */
export function markPairs(items: Item[], text: string): void {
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
export function shareByAxes(items: Item[]): void {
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
export function markSizedAxes(items: Item[], text: string): void {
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
export function markEitherSide(items: Item[]): void {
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
export function markOffsets(items: Item[], text: string): void {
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
