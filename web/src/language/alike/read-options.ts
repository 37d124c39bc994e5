// The choices: what is built with it, and how it is measured.
import type { Filling } from './filling.ts';
import { type Item, isOption, isThing, OPENINGS } from './items.ts';
import { isMainFurniture } from './read-types.ts';

/** True of whatever has no such choice. */
const PLAIN_OPTIONS = [
  'placing even',
  'placing middle',
  'measured centres',
  'slabEdge centres',
  'corridorEnds closed',
  'split yes',
  'split no',
];
/** Other readers see to these. */
const LATER = /^(outline|long|walls|windowSide|points|gap|laid|placing|extent)$/;
const SWITCHES: Record<string, string> = { gridline: 'grids', grid: '' };

/** Said of a room's size and not of its openings, "on centres" is how it is measured. */
export function readCentres(filling: Filling): void {
  for (const item of filling.free(({ aspect, key }) => aspect === 'spacing' && /cent|^c c$|中 到 中/.test(key))) {
    const isOfOpening = filling.around(item, 'clause').some((one) => isThing(one, ...OPENINGS) && !one.isDenied);
    if (!isOfOpening && filling.slot('measured'))
      Object.assign(item, { aspect: undefined, option: ['measured', 'centres'] });
  }
}

/** "They are internal" and "the corridor's outside wall" say nothing of sizes. */
function givesMeasure(filling: Filling, item: Item): boolean {
  const noun = filling.before(item, 'clause').find(({ thing }) => thing);
  if (isThing(noun, 'corridor', ...OPENINGS) && filling.beside(item, -1)?.kind !== 'length') return false;
  const isOfSize = filling.around(item, 'clause').some(({ kind, aspect }) => kind === 'length' || aspect === 'size');
  return (
    isOfSize ||
    !!filling.earlier ||
    /dim|measur|face|[尺皮面量按]/i.test(filling.text.slice(Math.max(item.start - 24, 0), item.end + 12))
  );
}

function readOption(filling: Filling, item: Item): boolean {
  const [key = '', option = ''] = item.option ?? [];
  const things = filling.before(item, 'sentence').filter(({ thing }) => thing && thing !== 'column');
  if (key === 'host')
    return filling.put(
      [filling.tool.parameters.find(({ type }) => type === 'host')?.name ?? ''],
      { selection: true },
      [],
    );
  if (key === 'slabEdge' && filling.lengths('overhang').length > 0) return false;
  if (key === 'split' && option === 'yes' && filling.items.some((one) => isOption(one, 'split', 'no'))) return true;
  // "Split into bays" is no split into storeys.
  if (key === 'split' && /^ (?:[^,.;]* )?into\b/.test(filling.text.slice(item.end))) return true;
  if (key === 'measured' && option === 'centres') {
    // "The centre lines meet at (0, 0)", beside sizes that are to faces.
    const isToFaces = filling.items.some(
      (one) => isOption(one, 'measured') && !isOption(one, 'measured', 'centres') && givesMeasure(filling, one),
    );
    const isOfCorner = filling
      .around(item, 'clause')
      .some(({ kind, anchor, link }) => kind === 'point' || anchor || link === 'point');
    if (isToFaces && isOfCorner) return filling.put(['cornerOn'], option, []);
    const isOfSlab =
      things[0]?.thing === 'slab' ||
      /edge|板边/.test(
        filling.wordsOf([
          ...filling
            .before(item, 'clause')
            .slice(-1)
            .map((one) => ({ ...one, start: Math.max(one.start - 8, 0) })),
          item,
        ]),
      );
    if (isOfSlab && filling.lengths('overhang', 'extension').length === 0 && filling.value('overhang') === undefined)
      filling.put(['slabEdge'], option, []);
  }
  if (key === 'measured' && option !== 'centres' && !givesMeasure(filling, item)) return true;
  return filling.put([key], option, []);
}

export function readOptions(filling: Filling): void {
  for (const item of filling.free(({ option }) => option)) {
    const isRead = !LATER.test(item.option?.[0] ?? '') && readOption(filling, item);
    // New levels repeat nothing.
    const isPlain =
      PLAIN_OPTIONS.includes(item.option?.join(' ') ?? '') && !(/^repeat/.test(item.key) && filling.slot('elevation'));
    if (isRead || isPlain) filling.use(item);
  }
}

/** "Some offices" are not one room. */
export const isSeveralRooms = (filling: Filling, item: Item): boolean =>
  item.thing === 'room' &&
  item.isPlural === true &&
  !filling.slot('count') &&
  filling.items.find(({ thing }) => thing) === item &&
  filling.outline.marks.has('room');

/** A thing that is said is built, and one after "no" is not. */
export function readThings(filling: Filling): void {
  const isOnly = filling.items.some(
    (item) => item.link === 'only' && filling.around(item, 'clause').some(({ thing }) => thing === 'column'),
  );
  for (const item of filling.items.filter(({ thing }) => thing)) {
    const thing = item.thing ?? '';
    const isMain = isMainFurniture(filling, thing) && !item.isDenied;
    const parameter = isMain ? undefined : filling.slot(SWITCHES[thing] ?? `${thing}s`, thing);
    const isSwitch = parameter?.type === 'choice' || (parameter?.type === 'count' && parameter.default === 0);
    if (item.isDenied) {
      const off = parameter?.type === 'count' ? 0 : parameter?.options?.none ? 'none' : 'no';
      // "No other doors" and "no slab at ground level" leave those that were asked for.
      const isBuiltAnyway =
        !isSwitch && ((thing === 'column' && filling.slot('columnType')) || filling.slot('elements'));
      if (isBuiltAnyway) continue;
      if (filling.mentions(thing)) filling.passOver(item);
      else if (isSwitch) filling.put([parameter.name], off, [item]);
      else filling.use(item);
    } else if (isSwitch) {
      const isSaid = filling.value(parameter.name) && filling.value(parameter.name) !== 'none';
      if (parameter.options?.yes) filling.imply(parameter.name, 'yes');
      else if (!isSaid && !filling.doubts.has(parameter)) filling.doubt([parameter.name], []);
      if (item.kind === 'word') filling.use(item);
    } else if (
      item.kind === 'word' &&
      !item.count &&
      !isSeveralRooms(filling, item) &&
      (filling.outline.marks.has(thing) || isMain)
    )
      filling.use(item);
  }
  const listsParts = filling.mentions('column') && filling.mentions('slab');
  if (filling.all.some(({ implies }) => implies === 'beam') && !isOnly && !filling.earlier)
    listsParts && !filling.value('beams') ? filling.doubt(['beams'], []) : filling.imply('beams', 'yes');
}
