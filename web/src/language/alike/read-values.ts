// Reads a message for one sequence. The names of its parameters say which readers it needs.
import type { Tool } from '../../bridge/tool.ts';
import type { Argument } from '../reading.ts';
import { itemsOf } from './clauses.ts';
import { Filling } from './filling.ts';
import { type Item, isThing } from './items.ts';
import { labelNumbers } from './labels.ts';
import { checkRestated, passOverUnknown } from './left-over.ts';
import { outlineOf } from './outline.ts';
import { readArray } from './read-array.ts';
import { readLevels } from './read-levels.ts';
import { readCount, readRing, readRow, readWall } from './read-lines.ts';
import { readOwnWords, readRoomName } from './read-names.ts';
import { readElevations, readLevelNames } from './read-new-levels.ts';
import { readOpenings, readRowSides } from './read-openings.ts';
import { readCentres, readOptions, readThings } from './read-options.ts';
import { readCorners, readOrigin } from './read-points.ts';
import { readHeights, readOffices, readSizes } from './read-sizes.ts';
import { readTypes, tellFurniture } from './read-types.ts';
import type { Scanner } from './scanner.ts';
import { sidesAsWays } from './ways.ts';

/** A user's own sequence, or one with nothing to set out. */
function readAny(filling: Filling): void {
  if (filling.slot('count')) readCount(filling, ...filling.outline.marks);
  for (const item of filling.free(({ label, shape }) => label && !shape))
    if (!/^(width|depth|length|size)$/.test(item.label?.aspect ?? ''))
      filling.putLength([item.label?.aspect ?? ''], item);
  readSizes(filling);
}

/** The first whose parameter the sequence has. */
const LAYOUTS: [parameters: string[], (filling: Filling) => void][] = [
  [['baysX', 'countX'], readArray],
  [['startAngle'], readRing],
  [['start'], readWall],
  [['direction'], readRow],
  [['corridor'], readOffices],
  [['elevation'], readElevations],
];

/** "Beams run north-south only". */
function readBeamWay(filling: Filling): void {
  const isValue = (one: Item): boolean => one.kind === 'length' || one.kind === 'count' || isThing(one, 'bay', 'beam');
  for (const word of filling.free(({ axis }) => axis && filling.slot('beamsAlong'))) {
    const owner = filling.nearest(word, isValue);
    if (owner?.thing !== 'beam' || owner.clause !== word.clause || owner.isDenied) continue;
    const ways = new Set(
      filling
        .around(word, 'clause')
        .flatMap((one) => (one.axis && filling.nearest(one, isValue) === owner ? one.axis : [])),
    );
    filling.put(['beamsAlong'], ways.size > 1 ? 'both' : (word.axis ?? ''), [word]);
  }
}

export function readValues(scanner: Scanner, tool: Tool, earlier?: Record<string, Argument>, isStep = false): Filling {
  const { text, vocabulary } = scanner;
  const items = itemsOf(scanner, outlineOf(tool).own);
  tellFurniture(items, vocabulary);
  const filling = new Filling(tool, text, items, vocabulary, earlier, isStep);
  // Desks stand in rows and columns.
  if (filling.slot('countX') && !filling.slot('columnType'))
    for (const item of items) if (item.thing === 'column' && filling.mentions('row')) item.thing = 'file';
  readOwnWords(filling);
  readCentres(filling);
  labelNumbers(filling);
  readTypes(filling);
  if (filling.slot('names', 'sheetType')) readLevelNames(filling);
  else if (!filling.slot('namesX')) readRoomName(filling);
  passOverUnknown(filling);

  sidesAsWays(filling);
  readBeamWay(filling);
  readOptions(filling);
  if (!filling.slot('elevation')) {
    readLevels(filling);
    readHeights(filling);
    readCorners(filling);
  }
  if (filling.slot('corridor')) readRowSides(filling);
  (LAYOUTS.find(([keys]) => filling.slot(...keys))?.[1] ?? readAny)(filling);
  readOpenings(filling);
  readOrigin(filling);
  readThings(filling);
  checkRestated(filling);
  return filling;
}
