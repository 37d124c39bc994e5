import type { BuildingElement } from '../building.ts';
import type { IfcFile } from './ifc-file.ts';

/** Revit writes an element's id in its Tag, and that is the number which its users know it by. */
export function withRevitIds(file: IfcFile, elements: BuildingElement[], others: { id: number }[]): BuildingElement[] {
  const taken = new Set([...elements, ...others].map(({ id }) => id));
  const ids = new Map<number, number>();
  for (const { id } of elements) {
    const tag = file.get(id)?.text('Tag') ?? '';
    // The parts of a stair share its tag, and only the first can have it.
    if (!/^[1-9]\d{0,8}$/.test(tag) || taken.has(Number(tag))) continue;
    taken.add(Number(tag));
    ids.set(id, Number(tag));
  }
  return elements.map((element) => ({
    ...element,
    id: ids.get(element.id) ?? element.id,
    ...(element.host && { host: ids.get(element.host) ?? element.host }),
  }));
}
