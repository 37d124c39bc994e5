import { categoryOf, isPieceOf } from './categories.ts';
import type { Entity } from './ifc-file.ts';
import { first } from './relations.ts';
import type { Source } from './source.ts';

/** A record that becomes an element. */
export interface Product {
  entity: Entity;
  category: string;
  type: Entity | undefined;
  /** The records that are only pieces of it. */
  pieces: Entity[];
}

/** By record number. The number of a piece leads to its whole. */
export function findProducts({ file, relations }: Source, types: Map<number, Entity>): Map<number, Product> {
  const entities = new Map([...file.all('IfcElement'), ...file.all('IfcSpace')].map((entity) => [entity.id, entity]));
  const products = new Map<number, Product>();
  const pieces: [piece: Entity, whole: Entity][] = [];
  for (const entity of entities.values()) {
    const type = types.get(first(relations.type, entity.id) ?? 0);
    const whole = entities.get(first(relations.whole, entity.id) ?? 0);
    const category = categoryOf(entity, type, whole);
    if (whole && isPieceOf(entity, whole)) pieces.push([entity, whole]);
    else if (category) products.set(entity.id, { entity, category, type, pieces: [] });
  }
  // Layers go last, since their whole may itself be a piece: the slab of a roof.
  const isLayer = ([piece]: [Entity, Entity]): number => Number(piece.kind === 'IfcBuildingElementPart');
  for (const [piece, whole] of pieces.sort((a, b) => isLayer(a) - isLayer(b))) {
    const product = products.get(whole.id);
    if (!product) continue;
    product.pieces.push(piece);
    products.set(piece.id, product);
  }
  return products;
}
