// Model space often holds several floors, or copies of one, side by side. A count of the whole file is then their sum.
import type { Box, Entity } from './drawing.ts';
import { boxOf, flattened, median, middleOf, sizeOf } from './entities.ts';
import { isWallLayer, openingNamed } from './names.ts';

export interface Plan {
  box: Box;
  title?: string;
}

type Boxed = Entity & { box: Box };

const TITLE = /(平面|立面|剖面|详|大样)图$|\b(plan|elevation|section)\b/i;
const LONGEST_TITLE = 40;
const FEWEST_PIECES = 8;
const MOST_CUTS = 6;

export function sheetTitles(entities: Entity[]): Entity[] {
  return entities.filter(
    ({ text }) =>
      text &&
      text.value.length <= LONGEST_TITLE &&
      TITLE.test(text.value) &&
      !/\b(see|refer|per)\b|见/i.test(text.value),
  );
}

function runs(pieces: Boxed[], from: 'west' | 'south', to: 'east' | 'north', gap: number): Boxed[][] {
  const found: Boxed[][] = [];
  let reach = -Infinity;
  for (const piece of pieces.toSorted((a, b) => a.box[from] - b.box[from])) {
    if (piece.box[from] - reach > gap) found.push([]);
    found.at(-1)?.push(piece);
    reach = Math.max(reach, piece.box[to]);
  }
  return found;
}

/** Cuts along each empty strip that runs right across, top to bottom and then left to right. */
function apart(pieces: Boxed[], gap: number, cuts = 0): Boxed[][] {
  const rows = runs(pieces, 'south', 'north', gap).reverse();
  const groups = rows.length > 1 ? rows : runs(pieces, 'west', 'east', gap);
  return groups.length > 1 && cuts < MOST_CUTS ? groups.flatMap((group) => apart(group, gap, cuts + 1)) : [pieces];
}

function distance(box: Box, to: Box): number {
  const [x, y] = middleOf(box);
  return Math.hypot(Math.max(to.west - x, 0, x - to.east), Math.max(to.south - y, 0, y - to.north));
}

/** The groups of walls and openings that stand more than two openings' widths from each other. */
export function findPlans(entities: Entity[], openings: Entity[]): Plan[] {
  const lines = flattened(entities).filter(({ paths, layer }) => paths && (isWallLayer(layer) || openingNamed(layer)));
  const gap = 2 * (median(openings.flatMap(({ box }) => (box ? [sizeOf(box)] : []))) ?? Infinity);
  return plansAmong([...lines, ...openings], gap, isWallLayer, entities);
}

/** The groups of pieces that are more than `gap` apart, each with its title among `entities`. */
export function plansAmong(
  pieces: Entity[],
  gap: number,
  isWall: (layer: string) => boolean,
  entities: Entity[],
): Plan[] {
  const boxed = pieces.filter((piece): piece is Boxed => piece.box !== undefined);
  const boxes = apart(boxed, gap)
    .filter((group) => group.filter(({ layer }) => isWall(layer)).length >= FEWEST_PIECES)
    .flatMap((group) => boxOf(group) ?? []);
  const titles = sheetTitles(entities).filter((title): title is Boxed => title.box !== undefined);
  return boxes.map((box) => {
    const near = titles.filter((title) => {
      const away = distance(title.box, box);
      return away < sizeOf(box) / 2 && boxes.every((other) => distance(title.box, other) >= away);
    });
    const values = new Set(near.map(({ text }) => text?.value));
    return { box, title: values.size === 1 ? [...values][0] : undefined };
  });
}

export function inPlan(entities: Entity[], plan: Plan): Entity[] {
  return entities.filter(({ box }) => box && distance(box, plan.box) === 0);
}
