import type { Box, Entity, Lettering } from '../../documents/drawings/drawing.ts';
import { boxOf, byLayer, middleOf } from '../../documents/drawings/entities.ts';
import { isRoomLayer } from '../../documents/drawings/names.ts';
import { sheetTitles } from '../../documents/drawings/plans.ts';
import type { RoomName } from './floor.ts';
import { boxRound, clustersOf, cornersOf, times } from './plane.ts';

const ROOM_WORD =
  /\b(rooms?|rm|bed(room)?|bdrm|bath(room)?|kitchen|living|dining|hall(way)?|lobby|entry|entrance|foyer|vestibule|corridor|office|stor(e|age)|closet|w\.?i\.?c|pantry|laundry|util(ity)?|garage|toilets?|wc|restroom|stairs?|lounge|study|den|porch|balcony|classroom|reception|meeting|workshop|plant|suite)\b|[室厅房间库廊厕卧厨堂]$|[室厅房间卧]\d+$|走道|过道|阳台|玄关|楼梯|电梯|办公/i;
/** An area or the room's sizes. */
const MEASURE =
  /(?:\b[AS] ?[=:] ?)?\d[\d.,]* ?(?:m ?2?|sf|sq\.? ?(?:ft|m)\.?|平方?米)(?![a-z])|\d[\d.'"\- ]*[x×] ?\d[\d.'"\- ]*/gi;
const [LONGEST_NAME, MOST_WORDS] = [40, 4];
const FEWEST_NAMES = 3;

type Written = Entity & { text: Lettering; box: Box };
type Found = Omit<RoomName, 'id'>;

/** Chinese has no spaces, also where a number meets it. */
const run = (parts: string[]): string =>
  parts
    .join(' ')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{sc=Han}) | (?=\p{sc=Han})/gu, '')
    .trim();

/** A name is often several texts: one a line, or a number beside a word. */
function nameOf(texts: Written[]): string {
  const rows = clustersOf(texts, ({ box, text }) => boxRound([[0, middleOf(box)[1]]], text.height / 3))
    .map((row) => row.sort((a, b) => a.box.west - b.box.west))
    .sort(([a], [b]) => (b?.box.north ?? 0) - (a?.box.north ?? 0));
  const lines = rows.flatMap((row) =>
    row
      .map(({ text }) => text.value.normalize('NFKC'))
      .join(' ')
      .split('\n'),
  );
  return run(lines.map((line) => line.replace(MEASURE, '')).filter((line) => /\p{sc=Han}|\p{L}\.?\p{L}/u.test(line)));
}

function labelsOf(entities: Entity[], mmPerUnit: number): Found[] {
  const titles = new Set(sheetTitles(entities));
  const texts = entities.filter((one): one is Written => !!one.text && !!one.box && !titles.has(one));
  return clustersOf(texts, ({ box, text }) => boxRound(cornersOf(box), text.height / 2))
    .map((cluster) => ({ name: nameOf(cluster), at: times(middleOf(boxOf(cluster) as Box), mmPerUnit) }))
    .filter(({ name }) => name !== '');
}

const isShort = ({ name }: Found): boolean => name.length <= LONGEST_NAME && name.split(' ').length <= MOST_WORDS;
const saysRoom = (label: Found): boolean => isShort(label) && ROOM_WORD.test(label.name);

export function holdsRoomNames(entities: Entity[]): boolean {
  const labels = labelsOf(entities, 1);
  const names = labels.filter(saysRoom).length;
  return names >= FEWEST_NAMES && names * 4 >= labels.length;
}

/** On a layer of notes, only texts that are lettered like its known names count. Known names come first, to win a room. */
export function findRoomNames(entities: Entity[], mmPerUnit: number): Found[] {
  const labels = byLayer(entities).flatMap(([layer, held]) => {
    const heights = new Set(
      held.flatMap(({ text }) => (text && saysRoom({ name: text.value, at: text.at }) ? text.height : [])),
    );
    const isMixed = !isRoomLayer(layer) && heights.size > 0;
    return labelsOf(isMixed ? held.filter(({ text }) => text && heights.has(text.height)) : held, mmPerUnit);
  });
  return labels.filter(isShort).sort((a, b) => +saysRoom(b) - +saysRoom(a));
}
