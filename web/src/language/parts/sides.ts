// Which sides or corners of a plate the words name.
import type { Source } from '../reading.ts';
import type { Outline } from './body.ts';
import { amountOf, figuresOf, type Item, says } from './figures.ts';
import type { Place } from './lexicon.ts';
import { CORNERS, ENDS, SIDES } from './pattern.ts';
import type { Thing } from './sharing.ts';
import { latest, type Working } from './working.ts';

/** The sides or corners that the words name. Where any one would do, a rule takes the south or the west. */
export function sidesOf(work: Working, thing: Thing, { long }: Outline): [string[], Source] {
  const [ends, edges] =
    long === 'x'
      ? [
          ['west', 'east'],
          ['south', 'north'],
        ]
      : [
          ['south', 'north'],
          ['west', 'east'],
        ];
  const words = latest(thing.items.filter(({ kind }) => kind === 'place')).map(({ is }) => is as Place);
  const named = words.filter((place) => ENDS[place] && place !== 'top' && place !== 'bottom');
  // "The top" is the north edge only where no other is named.
  const sides =
    named.length > 0
      ? named
      : words.flatMap((place) =>
          place === 'top' && words.some((one) => /^(ends?|longEdges?|corner)$/.test(one))
            ? []
            : ({ top: ['north'], bottom: ['south'] }[place as string] ?? []),
        );
  work.takes(
    thing,
    ...SIDES,
    ...CORNERS,
    'top',
    'corners',
    'corner',
    'ends',
    'end',
    'longEdges',
    'longEdge',
    'edges',
    'each',
  );
  if (named.length === 0) work.takes(thing, 'bottom');
  const isAtCorners = words.includes('corners') || words.includes('corner');
  if (sides.length > 0 && isAtCorners && !sides.some((side) => CORNERS.includes(side as 'southWest')))
    return [CORNERS.filter((corner) => sides.some((side) => corner.toLowerCase().includes(side))), 'words'];
  if (sides.length > 0) return [[...new Set(sides)], 'words'];
  const isSeveral = says(thing.items, 'each') || amountOf(figuresOf(thing.items, 'count')[0]) === 2;
  if (words.includes('corners')) return [[...CORNERS], 'words'];
  if (words.includes('corner')) return [['southWest'], 'rule'];
  for (const [all, one, some] of [
    ['ends', 'end', ends],
    ['longEdges', 'longEdge', edges],
  ] as [Place, Place, string[]][]) {
    const word = thing.items.find(({ is }) => is === all);
    if (word && (isSeveral || /s$|each|[两各每]/i.test(work.said(word)))) return [some, 'words'];
    if (word || words.includes(one)) return [some.slice(0, 1), 'rule'];
  }
  return [[], 'words'];
}

export function checkCount(work: Working, thing: Thing, count: number): void {
  const said = work.size(thing, 'count');
  const place = thing.items.find(({ kind }) => kind === 'place');
  if (said && said.value !== 1 && said.value !== count) {
    const figure = figuresOf(thing.items, 'count')[0] as Item;
    if (place && !/corners/.test(place.is)) work.conflict(figure, place);
    work.unmade(...thing.items.filter((item) => item === figure || item === place || item.kind === 'feature'));
  }
}
