// IFC has no families, and often several type records, or none, for what Revit holds as one type.
import type { BuildingElement, BuildingType } from '../building.ts';
import { mapOutline, placeOutline } from '../plan-shapes.ts';
import { OF_TYPE } from './built-ins.ts';
import { SYSTEM_FAMILIES } from './categories.ts';
import type { Entity } from './ifc-file.ts';
import type { Scoped } from './parameters.ts';
import { append } from './relations.ts';

export interface TypeName {
  family: string;
  name: string;
}

/** Revit names an element `Family:Type:id`, and a type `Family:Type` or just `Type`. Neither may hold a colon. */
export function typeNameOf(
  category: string,
  entity: Entity | undefined,
  type: Entity | undefined,
  { isFromRevit, otherwise }: { isFromRevit: boolean; otherwise: string },
): TypeName {
  const [typeName, objectType, ownName] = [type?.text('Name'), entity?.text('ObjectType'), entity?.text('Name')];
  if (isFromRevit || isRevitName(ownName)) {
    const [family, name] =
      [typeName, objectType, ownName]
        .map((text) => text?.split(':').map((part) => part.trim()))
        .find((parts) => parts?.[0] && parts[1]) ?? [];
    if (family && name) return { family, name: typeName && !typeName.includes(':') ? typeName : name };
  }
  const name = typeName ?? objectType ?? otherwise;
  return { family: SYSTEM_FAMILIES[category] ?? name, name };
}

export function isRevitName(name: string | undefined): boolean {
  return /^[^:]+:.+:\d+$/.test(name ?? '');
}

/** An element, or a type that none uses, with all the values that it has or inherits. */
export interface Member {
  element: BuildingElement;
  parameters: Scoped[];
}

/** Gathers elements by family and type, then moves to each type what its elements have in common. */
export class FamilyTypes {
  private readonly members = new Map<string, Member[]>();

  add(category: string, { family, name }: TypeName, member: Member): void {
    append(this.members, JSON.stringify([category, family, name]), member);
  }

  has(category: string, { family, name }: TypeName): boolean {
    return this.members.has(JSON.stringify([category, family, name]));
  }

  settle(firstId: number): BuildingType[] {
    return [...this.members].map(([key, members], index) => {
      const [category, family, name] = JSON.parse(key) as [string, string, string];
      const type: BuildingType = { id: firstId + index, category, family, name, builtIn: {}, others: [] };
      liftBuiltIns(
        type,
        members.map(({ element }) => element),
      );
      liftParameters(type, members);
      const drawn = members.find(({ element }) => element.outline);
      const outline = drawn && outlineAtOrigin(drawn.element);
      for (const { element } of members) element.type = type.id;
      return outline ? { ...type, outline } : type;
    });
  }
}

function liftBuiltIns(type: BuildingType, elements: BuildingElement[]): void {
  for (const key of OF_TYPE) {
    // A thickness is the type's even where one curved wall could not be measured; a rating that one lacks is not.
    const values = elements.map(({ builtIn }) => builtIn[key]);
    const [value, ...others] = new Set(
      /WIDTH_PARAM|THICKNESS/.test(key) ? values.filter((each) => each !== undefined) : values,
    );
    if (value === undefined || others.length > 0) continue;
    type.builtIn[key] = value;
    for (const { builtIn } of elements) delete builtIn[key];
  }
}

function liftParameters(type: BuildingType, members: Member[]): void {
  const keyOf = ({ parameter }: Scoped): string => `${parameter.name}\n${parameter.value}`;
  const holders = new Map<string, number>();
  for (const { parameters } of members) {
    for (const scoped of parameters)
      if (scoped.isOfType) holders.set(keyOf(scoped), (holders.get(keyOf(scoped)) ?? 0) + 1);
  }
  const isShared = (scoped: Scoped): boolean => scoped.isOfType && holders.get(keyOf(scoped)) === members.length;
  type.others = members[0]?.parameters.filter(isShared).map(({ parameter }) => parameter) ?? [];
  for (const { element, parameters } of members) {
    element.others = parameters.filter((scoped) => !isShared(scoped)).map(({ parameter }) => parameter);
  }
}

function outlineAtOrigin({ location, outline }: BuildingElement): BuildingType['outline'] {
  if (!outline || !location || !('point' in location)) return undefined;
  const moved = mapOutline(outline, ([x, y]) => [x - location.point[0], y - location.point[1]]);
  return placeOutline(moved, [0, 0], -location.rotation);
}
