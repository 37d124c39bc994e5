import type { Entity } from './drawing.ts';
import { blockName, flattened } from './entities.ts';
import { isOtherThing, isWallLayer, type Opening, openingNamed, openingTagged } from './names.ts';

export interface Openings {
  /** The blocks that are counted. */
  blocks: Entity[];
  /** Those of them that only their own name or tag tells, not their layer. */
  named: Entity[];
  /** Blocks on a layer for both doors and windows, which do not say which they are. */
  undecided: Entity[];
  /** Lines and arcs on the same layers that are in no such block. They cannot be counted. */
  loose: Entity[];
}

const LINEWORK = ['LINE', 'ARC', 'CIRCLE', 'ELLIPSE', 'LWPOLYLINE', 'POLYLINE', 'SPLINE'];
/** A door's block may carry its jambs on a wall layer. One with more wall than this is a piece of plan. */
const MOST_WALL_LINES = 12;

function isPieceOfPlan({ parts = [] }: Entity): boolean {
  const kindOf = (part: Entity) => part.type === 'INSERT' && openingNamed(blockName(part));
  const held = flattened(parts);
  const walls = held.filter(({ layer }) => isWallLayer(layer) && !openingNamed(layer));
  return walls.length > MOST_WALL_LINES || parts.filter(kindOf).length > 2;
}

/** A block's name outranks its layer, since Tianzheng keeps doors on the layer WINDOW. */
function kindOf(block: Entity): Opening | 'either' | undefined {
  const [byName, byLayer] = [openingNamed(blockName(block)), openingNamed(block.layer)];
  if (!byLayer && (!byName || isOtherThing(block.layer))) return undefined;
  if (!byName && isOtherThing(blockName(block))) return undefined;
  if (!block.copies && isPieceOfPlan(block)) return undefined;
  if (byName && byName !== 'either') return byName;
  const byTag = block.attributes?.map(({ value }) => openingTagged(value)).find(Boolean);
  return byLayer === 'door' ? byLayer : (byTag ?? byLayer ?? byName);
}

/** Looks inside the blocks that are not doors or windows themselves, as a whole floor may be one block. */
export function findOpenings(entities: Entity[], kind: Opening): Openings {
  const found: Openings = { blocks: [], named: [], undecided: [], loose: [] };
  function look(entity: Entity): void {
    const byLayer = openingNamed(entity.layer);
    if (entity.type !== 'INSERT') {
      if (LINEWORK.includes(entity.type) && (byLayer === kind || byLayer === 'either')) found.loose.push(entity);
      return;
    }
    const own = kindOf(entity);
    if (own === kind) found.blocks.push(entity);
    if (own === kind && byLayer !== kind) found.named.push(entity);
    if (own === 'either') found.undecided.push(entity);
    if (!own && !isOtherThing(blockName(entity))) entity.parts?.forEach(look);
  }
  entities.forEach(look);
  return found;
}
