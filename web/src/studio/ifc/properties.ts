import type { OtherParameter } from '../building.ts';
import type { Entity, Plain } from './ifc-file.ts';
import { first } from './relations.ts';
import type { Source } from './source.ts';
import { type Dimension, scaleOf, tidy } from './units.ts';

/** Where a property comes from, most trusted first. ArchiCAD's own sets use common words in senses of their own. */
const ORIGINS = ['revit', 'standard', 'other', 'archicad'] as const;

/** IFC's flows are read as plain numbers. */
type Kind = Exclude<OtherParameter['kind'], 'airflow'>;

export interface Property extends OtherParameter {
  set: string;
  origin: (typeof ORIGINS)[number];
  isOfType: boolean;
}

const QUANTITIES: Record<string, [attribute: string, kind: Kind]> = {
  IfcQuantityLength: ['LengthValue', 'length'],
  IfcQuantityArea: ['AreaValue', 'area'],
  IfcQuantityVolume: ['VolumeValue', 'volume'],
  IfcQuantityCount: ['CountValue', 'number'],
  IfcQuantityWeight: ['WeightValue', 'number'],
};

const KINDS: [RegExp, Kind][] = [
  [/^IFC(POSITIVE|NONNEGATIVE)?LENGTHMEASURE$/, 'length'],
  [/^IFCAREAMEASURE$/, 'area'],
  [/^IFCVOLUMEMEASURE$/, 'volume'],
  [/^IFC(POSITIVE)?PLANEANGLEMEASURE$/, 'angle'],
  [/^IFC(BOOLEAN|LOGICAL)$/, 'yesno'],
  [/^IFC(POSITIVE)?INTEGER$/, 'integer'],
];

/** Reads property sets and quantities, each once, in mm, m², m³ and degrees. */
export class Properties {
  private readonly sets = new Map<number, Property[]>();
  private readonly values = new Map<number, OtherParameter | undefined>();

  constructor(private readonly source: Source) {}

  /** Most trusted first; within one origin an instance's come before its type's. */
  of(instance: Entity | undefined, type: Entity | undefined): Property[] {
    const related = (entity: Entity | undefined): number[] =>
      this.source.relations.propertySets.get(entity?.id ?? 0) ?? [];
    const own = related(instance).flatMap((id) => this.set(id));
    const inherited = [...(type?.ids('HasPropertySets') ?? []), ...related(type)]
      .flatMap((id) => this.set(id))
      .filter(({ set, name }) => !own.some((property) => property.name === name && property.set === set))
      .map((property) => ({ ...property, isOfType: true }));
    return [...own, ...inherited].sort((a, b) => ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin));
  }

  private set(id: number): Property[] {
    let properties = this.sets.get(id);
    if (!properties) {
      const entity = this.source.file.get(id);
      const set = entity?.text('Name') ?? '';
      // Early Revit exports repeat a type's parameters on each instance, in sets named so.
      const about = { set, origin: this.originOf(set), isOfType: set.startsWith('PSet_Revit_Type_') };
      const members = [...(entity?.ids('HasProperties') ?? []), ...(entity?.ids('Quantities') ?? [])];
      properties = members.flatMap((member) => {
        if (!this.values.has(member)) this.values.set(member, this.read(this.source.file.get(member)));
        const parameter = this.values.get(member);
        return parameter ? [{ ...parameter, ...about }] : [];
      });
      this.sets.set(id, properties);
    }
    return properties;
  }

  private originOf(set: string): Property['origin'] {
    if (/^(Pset_|Qto_|BaseQuantities$)/.test(set)) return 'standard';
    if (/^(AC_|ArchiCAD)/i.test(set)) return 'archicad';
    return this.source.isFromRevit ? 'revit' : 'other';
  }

  private read(property: Entity | undefined): OtherParameter | undefined {
    const name = property?.text('Name');
    if (!property || !name) return undefined;
    const list = [...property.values('EnumerationValues'), ...property.values('ListValues')];
    if (list.length > 0) return { name, kind: 'text', value: list.join(', ') };

    const [attribute, quantityKind] = QUANTITIES[property.kind] ?? ['NominalValue'];
    if (!quantityKind && property.kind !== 'IfcPropertySingleValue') return undefined;
    const [value] = property.values(attribute);
    const kind =
      quantityKind ??
      KINDS.find(([types]) => types.test(property.typeOf(attribute) ?? ''))?.[1] ??
      (typeof value === 'number' ? 'number' : 'text');
    if (kind === 'text') return { name, kind, value: textOf(name, value) };
    if (kind === 'yesno') return { name, kind, value: typeof value === 'boolean' ? value : null };
    if (typeof value !== 'number' || !Number.isFinite(value)) return { name, kind, value: null };
    if (kind === 'integer') return { name, kind: value === (value | 0) ? kind : 'number', value };
    if (kind === 'number') return { name, kind, value };
    return { name, kind, value: this.convert(value, kind, property.one('Unit')) };
  }

  private convert(value: number, dimension: Dimension, unit: Entity | undefined): number {
    return tidy(value * (scaleOf(unit, dimension) ?? this.source.scales[dimension]), dimension);
  }
}

/** Handover templates fill a field with its own name ("Fire Rating") until someone gives it a value. */
function textOf(name: string, value: Plain | undefined): string | null {
  const text = String(value ?? '').trim();
  return text === '' || text.replaceAll(' ', '') === name.replaceAll(' ', '') ? null : text;
}

export interface Material {
  name: string | undefined;
  /** Of all its layers, in mm. */
  thickness: number | undefined;
}

export function materialOf({ file, relations, scales }: Source, ...owners: (Entity | undefined)[]): Material {
  const assigned = file.get(owners.map((owner) => first(relations.material, owner?.id)).find(Boolean));
  const set = assigned?.one('ForLayerSet') ?? assigned?.one('ForProfileSet') ?? assigned;
  if (!set) return { name: undefined, thickness: undefined };
  const layers = set.many('MaterialLayers');
  const parts = [...layers, ...set.many('MaterialProfiles'), ...set.many('MaterialConstituents')];
  const materials = [set, ...set.many('Materials'), ...parts.map((part) => part.one('Material'))];
  const names = materials.flatMap((material) => (material?.kind === 'IfcMaterial' && material.text('Name')) || []);
  const thickness = layers.reduce((sum, layer) => sum + (layer.number('LayerThickness') ?? 0), 0) * scales.length;
  return { name: [...new Set(names)].join(', ') || undefined, thickness: tidy(thickness) || undefined };
}

/** Adds what an element is made of, unless a property says so already. */
export function withMaterial(properties: Property[], { name: value }: Material): Property[] {
  if (!value || properties.some((property) => property.name === 'Material' && property.value !== null))
    return properties;
  return [...properties, { name: 'Material', kind: 'text', value, set: '', origin: 'standard', isOfType: true }];
}
