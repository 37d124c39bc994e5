import type { Building, BuildingElement, BuildingLevel } from '../building.ts';
import { chooseBuiltIns, type Facts } from './built-ins.ts';
import { classOf, knownCategory } from './categories.ts';
import { FamilyTypes, isRevitName, type Member, type TypeName, typeNameOf } from './family-types.ts';
import type { Entity } from './ifc-file.ts';
import { openingShaper } from './openings.ts';
import { asParameters } from './parameters.ts';
import { findProducts, type Product } from './products.ts';
import { materialOf, type Properties, type Property, withMaterial } from './properties.ts';
import { NAMES } from './property-names.ts';
import { first, holdersOf, hostOf } from './relations.ts';
import { findRooms } from './rooms.ts';
import { bodyOf, type Shape, shapeOf, shaperFor } from './shapes.ts';
import type { Source } from './source.ts';

const isOpening = ({ category }: Product): boolean => category === 'OST_Doors' || category === 'OST_Windows';

/** Reads every element and type of a file. */
export class ElementReader {
  private readonly levels: Map<number, BuildingLevel>;
  private readonly typeRecords: Map<number, Entity>;
  private readonly products: Map<number, Product>;
  private readonly systems: Map<number, string | undefined>;
  private readonly shapes = new Map<number | undefined, Shape>();
  private readonly familyTypes = new FamilyTypes();
  private measuredRooms = 0;
  private measuredPipes = 0;

  constructor(
    private readonly source: Source,
    private readonly properties: Properties,
    levels: BuildingLevel[],
  ) {
    this.levels = new Map(levels.map((level) => [level.id, level]));
    this.typeRecords = new Map([...source.file.all('IfcTypeObject')].map((type) => [type.id, type]));
    this.systems = new Map(
      [...source.file.all('IfcSystem')]
        .filter(({ kind }) => kind !== 'IfcZone')
        .map((system) => [system.id, system.text('Name')]),
    );
    this.products = findProducts(source, this.typeRecords);
  }

  read(onProgress: (share: number) => void): Pick<Building, 'types' | 'elements'> {
    // Doors and windows are drawn in their hosts, so those come first.
    const products = [...new Set(this.products.values())].sort((a, b) => Number(isOpening(a)) - Number(isOpening(b)));
    const elements = products.map((product, index) => {
      onProgress(index / products.length);
      return this.element(product);
    });
    this.addUnusedTypes();
    findRooms(elements);
    this.report(elements);
    const { api, model } = this.source.file;
    return { types: this.familyTypes.settle(api.GetMaxExpressID(model) + 1), elements };
  }

  private element(product: Product): BuildingElement {
    const { entity, category, type } = product;
    const holders = holdersOf(this.source.relations, entity.id);
    const properties = this.properties.of(entity, type);
    const baseLevel = this.statedLevel(properties, NAMES.level);
    const level = holders.map((id) => this.levels.get(id)).find(Boolean) ?? baseLevel;
    const room =
      category === 'OST_Rooms' ? undefined : holders.find((id) => this.products.get(id)?.category === 'OST_Rooms');
    const host = this.products.get(hostOf(this.source.relations, entity.id) ?? 0)?.entity.id;
    const { measured, ...drawn } = this.shape(product, level, host);
    const topLevel = this.statedLevel(properties, NAMES.topLevel)?.id;
    const rise = level && baseLevel ? baseLevel.elevation - level.elevation : 0;

    const { typeName, ...member } = this.describe(category, entity, type, properties, { measured, rise });
    const element = Object.assign(
      member.element,
      drawn,
      level && { level: level.id },
      topLevel && { topLevel },
      host && { host },
      room && { room },
    );
    if (category === 'OST_Rooms') element.others = member.parameters.map(({ parameter }) => parameter);
    else this.familyTypes.add(category, typeName, member);
    return element;
  }

  private shape(product: Product, level: BuildingLevel | undefined, host: number | undefined): Shape {
    const { source } = this;
    const { entity, category, type, pieces } = product;
    const body =
      bodyOf(source, entity, [entity.id], level?.elevation) ??
      bodyOf(
        source,
        entity,
        pieces.map(({ id }) => id),
        level?.elevation,
      );
    if (!body) return { measured: {} };
    let shaper = shaperFor(category);
    if (isOpening(product)) {
      const opening = source.file.get(first(source.relations.opening, entity.id));
      const hole = opening && bodyOf(source, opening, [opening.id], level?.elevation);
      shaper = openingShaper({ isDoor: category === 'OST_Doors', type, hole, host: this.shapes.get(host) });
    }
    const shape = shapeOf(body, shaper);
    if (category === 'OST_Walls') this.shapes.set(entity.id, shape);
    return shape;
  }

  private describe(
    category: string,
    entity: Entity | undefined,
    type: Entity | undefined,
    properties: Property[],
    placed: Pick<Facts, 'measured' | 'rise'> = { measured: {}, rise: 0 },
  ): Member & { typeName: TypeName } {
    const { source } = this;
    const record = (entity ?? type) as Entity;
    const material = materialOf(source, entity, type);
    const reference = properties.find(({ name, origin }) => name === 'Reference' && origin === 'standard')?.value;
    const byLayers = material.name && material.thickness && `${material.name} ${material.thickness}`;
    const otherwise = String(reference || byLayers || classOf(record));
    const typeName = typeNameOf(category, entity, type, { isFromRevit: source.isFromRevit, otherwise });

    const name = entity?.text('Name');
    const ownName = source.isFromRevit || isRevitName(name) || name === typeName.name ? undefined : name;
    const system = source.relations.groups
      .get(record.id)
      ?.map((id) => this.systems.get(id))
      .find(Boolean);
    const facts = { ...placed, entity, material, ownName, system, scale: source.scales.length };
    const { builtIn, rest, measuredKeys } = chooseBuiltIns(category, properties, facts);
    if (measuredKeys.includes('ROOM_AREA')) this.measuredRooms++;
    if (measuredKeys.includes('RBS_PIPE_DIAMETER_PARAM')) this.measuredPipes++;

    const parameters = asParameters(withMaterial(rest, material));
    return { typeName, parameters, element: { id: record.id, category, builtIn, others: [] } };
  }

  /** Revit writes it as "Up to level: Level 2", in the user's language. */
  private statedLevel(properties: Property[], names: string[]): BuildingLevel | undefined {
    const stated = properties.find(({ name, origin }) => origin === 'revit' && names.includes(name));
    const name = String(stated?.value).split(/[:：]/).at(-1)?.trim();
    return stated && [...this.levels.values()].find((level) => level.name === name);
  }

  private addUnusedTypes(): void {
    const used = new Set([...this.source.relations.type.values()].flat());
    for (const type of this.typeRecords.values()) {
      const category = knownCategory(type);
      if (used.has(type.id) || !category || category === 'OST_Rooms' || !type.text('Name')) continue;
      const { typeName, ...member } = this.describe(category, undefined, type, this.properties.of(undefined, type));
      if (!this.familyTypes.has(category, typeName)) this.familyTypes.add(category, typeName, member);
    }
  }

  private report(elements: BuildingElement[]): void {
    const counts: [string, number][] = [
      [
        'Elements with no shape that Studio can draw, which count but are not on the plan',
        // A curtain wall is drawn by its panels and mullions.
        elements.filter(({ outline, category }) => !outline && category !== 'OST_CurtaSystem').length,
      ],
      ['Elements that the file puts on no storey', elements.filter(({ level }) => !level).length],
      ['Rooms whose area the file does not state, so that it is measured from their shape', this.measuredRooms],
      [
        'Pipes whose nominal size the file does not state, so that Diameter is their outside diameter',
        this.measuredPipes,
      ],
    ];
    for (const [what, count] of counts) if (count > 0) this.source.notes.push(`${what}: ${count}.`);
  }
}
