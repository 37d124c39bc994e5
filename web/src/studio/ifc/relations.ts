import type { IfcFile } from './ifc-file.ts';

/** Each leads from a record's number to the numbers of the records it is related to. */
export type Relations = Record<keyof typeof RELATIONS, Map<number, number[]>>;

/** The relation's class, the attribute that it leads from, and the one it leads to. */
const RELATIONS = {
  type: ['IfcRelDefinesByType', 'RelatedObjects', 'RelatingType'],
  propertySets: ['IfcRelDefinesByProperties', 'RelatedObjects', 'RelatingPropertyDefinition'],
  material: ['IfcRelAssociatesMaterial', 'RelatedObjects', 'RelatingMaterial'],
  container: ['IfcRelContainedInSpatialStructure', 'RelatedElements', 'RelatingStructure'],
  whole: ['IfcRelAggregates', 'RelatedObjects', 'RelatingObject'],
  opening: ['IfcRelFillsElement', 'RelatedBuildingElement', 'RelatingOpeningElement'],
  voided: ['IfcRelVoidsElement', 'RelatedOpeningElement', 'RelatingBuildingElement'],
  ports: ['IfcRelConnectsPortToElement', 'RelatedElement', 'RelatingPort'],
  nested: ['IfcRelNests', 'RelatingObject', 'RelatedObjects'],
  groups: ['IfcRelAssignsToGroup', 'RelatedObjects', 'RelatingGroup'],
} as const;

export function readRelations(file: IfcFile): Relations {
  const entries = Object.entries(RELATIONS).map(([name, [kind, from, to]]) => {
    const related = new Map<number, number[]>();
    for (const relation of file.all(kind)) {
      const targets = relation.ids(to);
      for (const id of relation.ids(from)) for (const target of targets) append(related, id, target);
    }
    return [name, related];
  });
  return Object.fromEntries(entries);
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function first(relation: Map<number, number[]>, id: number | undefined): number | undefined {
  return id === undefined ? undefined : relation.get(id)?.[0];
}

/** What holds a record, nearest first: its room, assembly or host, then storey, building and site. */
export function holdersOf(relations: Relations, id: number): number[] {
  const chain = new Set<number>();
  for (let at: number | undefined = id; at !== undefined && !chain.has(at); ) {
    chain.add(at);
    at = first(relations.container, at) ?? first(relations.whole, at) ?? hostOf(relations, at);
  }
  return [...chain].slice(1);
}

export function hostOf(relations: Relations, id: number): number | undefined {
  return first(relations.voided, first(relations.opening, id));
}
