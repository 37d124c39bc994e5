import type { OtherParameter } from '../building.ts';
import type { Property } from './properties.ts';
import { RESTATED } from './property-names.ts';

export interface Scoped {
  parameter: OtherParameter;
  isOfType: boolean;
}

/** Properties as project parameters, one to a name. One that contradicts an earlier namesake takes its set's name too. */
export function asParameters(properties: Property[]): Scoped[] {
  const byName = new Map<string, Scoped>();
  for (const { name: own, kind, value, set, origin, isOfType } of properties) {
    const namesake = byName.get(own)?.parameter;
    // ArchiCAD's "Ebene" is a layer, not a level.
    const isRestated = RESTATED.has(own) && !(origin === 'archicad' && own === 'Ebene');
    if (isRestated || (namesake && (value === null || value === namesake.value))) continue;
    const name = namesake && namesake.value !== null ? `${own} (${set})` : own;
    byName.set(name, { parameter: { name, kind, value }, isOfType });
  }
  return [...byName.values()];
}
