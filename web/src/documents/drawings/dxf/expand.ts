import { Unreadable } from '../../blocks.ts';
import type { Entity } from '../drawing.ts';
import { boxOf, boxOfPoints } from '../entities.ts';
import { DEGREE } from './curves.ts';
import { cornersOf, lineOfText } from './lettering.ts';
import { IN_PLACE, ownPlane, type Placement, placed, placedArc, placedText, within } from './placement.ts';
import type { DxfRecord } from './records.ts';
import { hasOwnPlane, type Shape, shapeOf } from './shapes.ts';
import type { Tables } from './tables.ts';

export const DEEPEST_NESTING = 32;
export const MOST_ENTITIES = 500_000;
const MOST_POINTS = 4_000_000;
/** Each of these is drawn by the block that it names. */
const WITH_BLOCK = ['INSERT', 'DIMENSION', 'ARC_DIMENSION', 'LARGE_RADIAL_DIMENSION', 'ACAD_TABLE'];
const INVISIBLE = 60;

/** Turns records into entities, with every block's contents put where they are seen. */
export class Expansion {
  readonly missingBlocks = new Set<string>();
  readonly undrawn = new Map<string, number>();
  private readonly shapes = new Map<DxfRecord, Shape | undefined>();
  private readonly openBlocks: string[] = [];
  private entities = 0;
  private points = 0;

  constructor(private readonly tables: Tables) {}

  entity(record: DxfRecord, outer: Placement = IN_PLACE, outerLayer?: string): Entity {
    this.spend(1, 0);
    const ownLayer = this.tables.layerNamed(record.text(8) || '0');
    const entity: Entity = { type: record.type, layer: ownLayer === '0' ? (outerLayer ?? ownLayer) : ownLayer };
    if (outerLayer === undefined && record.has(5)) entity.handle = record.text(5);
    const placement = hasOwnPlane(record) ? within(outer, ownPlane(record)) : outer;
    if (WITH_BLOCK.includes(record.type)) this.addBlock(entity, record, placement, outer);
    else if (!record.number(INVISIBLE)) this.addShape(entity, record, placement);
    return entity;
  }

  private addShape(entity: Entity, record: DxfRecord, placement: Placement): void {
    if (!this.shapes.has(record)) this.shapes.set(record, shapeOf(record));
    const shape = this.shapes.get(record);
    if (!shape) this.undrawn.set(record.type, (this.undrawn.get(record.type) ?? 0) + 1);
    if (shape?.paths) entity.paths = shape.paths.map((path) => path.map((point) => placed(point, placement)));
    if (shape?.arcs?.length) entity.arcs = shape.arcs.map((arc) => placedArc(arc, placement));
    if (shape?.text?.value) entity.text = placedText(shape.text, placement);
    if (shape?.fill) entity.fill = shape.fill;
    if (shape?.viewport) entity.viewport = shape.viewport;
    const points = [...(entity.paths?.flat() ?? []), ...(entity.text ? cornersOf(entity.text) : [])];
    this.spend(0, points.length + (entity.text?.value.length ?? 0));
    entity.box = boxOfPoints(points);
  }

  private addBlock(entity: Entity, record: DxfRecord, placement: Placement, outer: Placement): void {
    const name = record.text(2);
    const block = this.tables.blockNamed(name);
    const isInsert = record.type === 'INSERT';
    const attributes = record.followers.filter(({ type }) => type === 'ATTRIB');
    if (isInsert) {
      entity.block = block?.name ?? name;
      entity.at = placed(record.point(10), placement);
      if (block?.madeFrom) entity.madeFrom = block.madeFrom;
      if (attributes.length > 0)
        entity.attributes = attributes.map((one) => ({ tag: one.text(2), value: lineOfText(one).value }));
      if (!block || block.isExternal) this.missingBlocks.add(name);
    } else if (!block) this.undrawn.set(record.type, (this.undrawn.get(record.type) ?? 0) + 1);

    if (this.openBlocks.includes(name)) throw new Unreadable('broken', `The block "${name}" contains itself.`);
    if (this.openBlocks.push(name) > DEEPEST_NESTING)
      throw new Unreadable('too-large', `Blocks are nested more than ${DEEPEST_NESTING} deep.`);
    // A dimension's block is drawn where it is seen.
    const copies = record.type.endsWith('DIMENSION') ? [IN_PLACE] : this.copiesOf(record, block?.base ?? [0, 0]);
    if (copies.length > 1) entity.copies = copies.length;
    // A dynamic block keeps the parts of its other states, invisible.
    const shown = block?.records.filter((one) => !one.number(INVISIBLE)) ?? [];
    this.spend(0, (block?.records.length ?? 0) - shown.length);
    entity.parts = [
      ...copies.flatMap((copy) => shown.map((one) => this.entity(one, within(placement, copy), entity.layer))),
      ...attributes.map((one) => this.entity(one, outer, entity.layer)),
    ];
    this.openBlocks.pop();
    entity.box = boxOf(entity.parts);
  }

  private copiesOf(record: DxfRecord, [baseX, baseY]: [number, number]): Placement[] {
    const [x, y] = record.point(10);
    if (record.type !== 'INSERT') return [[1, 0, 0, 1, x, y]];
    const [columns, rows] = [Math.max(record.number(70), 1), Math.max(record.number(71), 1)];
    this.spend(columns * rows - 1, 0);
    const [cos, sin] = [Math.cos(record.number(50) * DEGREE), Math.sin(record.number(50) * DEGREE)];
    const [wide, tall] = [record.number(41, 1), record.number(42, 1)];
    return Array.from({ length: columns * rows }, (_, index) => {
      const [right, up] = [(index % columns) * record.number(44), Math.floor(index / columns) * record.number(45)];
      return within([cos, sin, -sin, cos, x, y], [wide, 0, 0, tall, right - baseX * wide, up - baseY * tall]);
    });
  }

  private spend(entities: number, points: number): void {
    this.entities += entities;
    this.points += points;
    if (this.entities > MOST_ENTITIES || this.points > MOST_POINTS)
      throw new Unreadable(
        'too-large',
        `With its blocks expanded, the drawing has more than ${MOST_ENTITIES} entities or ${MOST_POINTS} points.`,
      );
  }
}
