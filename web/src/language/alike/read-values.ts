// Reads a message for one sequence, and says what is left that it has no place for.
import type { Tool } from '../../bridge/tool.ts';
import type { Argument } from '../reading.ts';
import { Filling } from './filling.ts';
import type { Item, Scanner } from './items.ts';
import { markOf, outlineOf } from './outline.ts';
import { readCounts } from './read-counts.ts';
import { labelsOf, readLengths } from './read-lengths.ts';
import { readNames, readOwnWords } from './read-names.ts';
import { readDirections, readLevels, readPoints, readRun } from './read-places.ts';
import { isMainFurniture, readTypes, tellFurniture } from './read-types.ts';
import { inRuns } from './runs.ts';
import { onPlan } from './ways.ts';

/** True of whatever has no such choice. */
const PLAIN_OPTIONS = ['placing even', 'placing middle', 'measured centres', 'slabEdge centres', 'corridorEnds closed'];
const SWITCHES: Record<string, string> = { gridline: 'grids', grid: '' };

/** Said of a room's size and not of its openings, "on centres" is how it is measured. */
function readCentres(filling: Filling): void {
  for (const item of filling.items.filter(({ aspect, key }) => aspect === 'spacing' && /cent|^c c$/.test(key))) {
    const clause = filling.around(item, 'clause');
    const isOfOpening = clause.some(({ thing }) => thing === 'door' || thing === 'window');
    const isOfSize = clause.some(
      ({ aspect, link, shape, thing }) =>
        /^(width|depth)$/.test(aspect ?? '') || link === 'square' || shape === 'product' || thing === 'wall',
    );
    if (isOfSize && !isOfOpening && filling.slot('measured')) filling.imply('measured', 'centres');
  }
}

function readOptions(filling: Filling): void {
  readCentres(filling);
  for (const item of filling.free(({ option }) => option)) {
    const [key = '', option = ''] = item.option ?? [];
    if (key === 'outline') continue;
    const isOfOpening = filling.around(item, 'phrase').some(({ thing }) => thing === 'door' || thing === 'window');
    const host = filling.tool.parameters.find(({ type }) => type === 'host');
    if (key === 'placing' && option === 'middle' && isOfOpening) filling.imply(key, option);
    const isPut =
      key === 'host'
        ? filling.put([host?.name ?? ''], { selection: true }, [])
        : key !== 'placing' && filling.put([key], option, []);
    const isOfSlab =
      key === 'measured' &&
      option === 'centres' &&
      filling.around(item, 'clause').some(({ thing }) => thing === 'slab');
    if (isOfSlab) filling.put(['slabEdge'], option, []);
    if (isPut || PLAIN_OPTIONS.includes(`${key} ${option}`) || (key === 'split' && filling.slot('storeyHeight')))
      filling.use(item);
  }
}

/** A thing that is said is built, and one after "no" is not. */
function readThings(filling: Filling): void {
  const isOnly = filling.items.some(({ link }) => link === 'only');
  for (const item of filling.items.filter(({ thing }) => thing)) {
    const thing = item.thing ?? '';
    const parameter = isMainFurniture(filling, thing) ? undefined : filling.slot(SWITCHES[thing] ?? `${thing}s`, thing);
    const isSwitch = parameter?.type === 'choice' || (parameter?.type === 'count' && parameter.default === 0);
    if (filling.isDenied(item)) {
      const off = parameter?.type === 'count' ? 0 : parameter?.options?.none ? 'none' : 'no';
      const words = [item, ...filling.around(item, 'clause').filter(({ link }) => link === 'no')];
      if (isSwitch) filling.put([parameter.name], off, words);
      else if (!filling.slot(`${thing}Type`)) filling.use(...words);
    } else if (isSwitch) {
      const isSaid = filling.value(parameter.name) && filling.value(parameter.name) !== 'none';
      if (parameter.options?.yes) filling.imply(parameter.name, 'yes');
      else if (!isSaid && !filling.doubts.has(parameter)) filling.doubt([parameter.name], []);
      if (item.kind === 'word') filling.use(item);
    } else if (
      item.kind === 'word' &&
      !item.count &&
      (filling.outline.marks.has(thing) || (filling.slot('furnitureType') && isMainFurniture(filling, thing)))
    )
      filling.use(item);
  }
  const listsParts = filling.mentions('column') && filling.mentions('slab');
  if (filling.items.some(({ implies }) => implies === 'beam') && !isOnly && !filling.earlier)
    listsParts && !filling.value('beams') ? filling.doubt(['beams'], []) : filling.imply('beams', 'yes');
}

/** "For the car park" and a heading such as "Cafe terrace:" say what it is for. They are shown. */
function passOver(filling: Filling): void {
  const isLoose = (item: Item): boolean =>
    filling.isFree(item) &&
    (item.kind === 'unknown' || item.thing !== undefined) &&
    !item.isOtherWork &&
    item.kind !== 'type';
  for (const lead of filling.items.filter(({ link, key }) => link === 'for' || key === ':')) {
    const rest =
      lead.key === ':' ? filling.before(lead) : filling.after(lead, 'phrase').filter(({ link }) => link !== 'a');
    const end = rest.findIndex((item) => !isLoose(item));
    const words = rest.slice(0, end < 0 ? undefined : end);
    if (words.length === 0 || (lead.key === ':' && (end >= 0 || filling.earlier))) continue;
    filling.use(...words);
    filling.passedOver.push(filling.wordsOf(words));
  }
}

function isIdle(filling: Filling, item: Item): boolean {
  const { kind, link, axis, side, aspect, anchor, thing, option, parameter } = item;
  if (kind === 'pause') return true;
  if (kind === 'unknown') return filling.outline.marks.has(markOf(item));
  if (thing === 'level' && kind === 'word' && !item.isPlural && !item.count && link !== 'each') return true;
  if (
    kind !== 'word' ||
    parameter ||
    (thing && link !== 'each') ||
    link === 'no' ||
    link === 'below' ||
    (link === 'above' && filling.beside(item, 1)?.kind === 'level')
  )
    return false;
  if (side === 'west' || side === 'south' || (side && !axis)) return false;
  // What grows east and north, or along its rows, has no need to be told so.
  if (axis)
    return (
      onPlan(filling, axis) !== 'y' ||
      (filling
        .around(item, 'phrase')
        .some((one) => one.thing === 'row' || one.axis === 'along' || one.axis === 'across') &&
        Boolean(filling.slot('spacingY')))
    );
  if (anchor) return Boolean(option) || (anchor[0] === 0 && anchor[1] === 0);
  if (option) return option[0] === 'outline' && filling.value('outline') !== undefined;
  if (item.key === 'or') return filling.around(item, 'clause').some((one) => one.link === 'no');
  // "A door at the end" is not centred, and does not say how far from there.
  const phrase = filling.around(item, 'phrase');
  if (
    (link === 'end' || /^(corner|角)$/.test(item.key)) &&
    phrase.some((one) => one.thing === 'door' || one.thing === 'window')
  )
    return phrase.some((one) => one.kind === 'length' || one.kind === 'point');
  // A measure with no value is asked for, unless the sequence could do without it.
  return aspect !== 'offset';
}

/** Unknown words that touch are quoted as one. */
export function quoted(filling: Filling, items: Item[]): string[] {
  const runs: Item[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && item.kind === 'unknown' && filling.beside(item, -1) === last.at(-1)) last.push(item);
    else runs.push([item]);
  }
  return runs.map((run) => filling.wordsOf(run));
}

export function leftOverIn(filling: Filling): Item[] {
  return filling.free((item) => !isIdle(filling, item));
}

export function readValues(scanner: Scanner, tool: Tool, earlier?: Record<string, Argument>): Filling {
  const { text, vocabulary } = scanner;
  const items = inRuns(scanner.items(outlineOf(tool).own), text, vocabulary);
  tellFurniture(items, vocabulary);
  const filling = new Filling(tool, text, items, vocabulary, earlier);
  // Desks stand in rows and columns.
  if (filling.slot('countX') && !filling.slot('columnType') && filling.mentions('row'))
    for (const item of items) if (item.thing === 'column') item.thing = 'file';
  readOwnWords(filling);
  readTypes(filling);
  readNames(filling);
  const labels = labelsOf(filling);
  readOptions(filling);
  if (filling.slot('runs', 'direction')) readDirections(filling);
  readLevels(filling);
  readCounts(filling);
  readLengths(filling, labels);
  readPoints(filling);
  readRun(filling);
  readDirections(filling);
  readThings(filling);
  passOver(filling);
  return filling;
}
