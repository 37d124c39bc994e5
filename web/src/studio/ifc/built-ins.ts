// Which value of the file each built-in parameter takes. What the file states wins over what is measured from it.
import type { BuildingElement, BuiltIn } from '../building.ts';
import type { Entity, Plain } from './ifc-file.ts';
import type { Material, Property } from './properties.ts';
import { FUNCTIONS, NAMES } from './property-names.ts';
import { tidy } from './units.ts';

/** Taken from an element's geometry, in mm, m² and m³. */
export type Measured = Partial<
  Record<'length' | 'width' | 'height' | 'base' | 'area' | 'perimeter' | 'volume' | 'diameter', number | undefined>
>;

export interface Facts {
  entity: Entity | undefined;
  material: Material;
  measured: Measured;
  /** For a program that names its elements one by one, as ArchiCAD does, where Revit would mark them. */
  ownName: string | undefined;
  system: string | undefined;
  /** From the storey that holds the element up to the level that Revit measured its offset from, in mm. */
  rise: number;
  /** Millimetres in one of the file's length units. */
  scale: number;
}

interface Rule {
  key: BuiltIn;
  kind: Property['kind'];
  names: string[];
  /** An attribute of the record. It ranks below a parameter of Revit's own and above any other property. */
  attribute?: (facts: Facts) => Plain | undefined;
  measure?: keyof Measured;
}

/** These belong to the type wherever its instances agree on them. */
export const OF_TYPE: BuiltIn[] = [
  'ALL_MODEL_TYPE_MARK',
  'ALL_MODEL_TYPE_COMMENTS',
  'ALL_MODEL_DESCRIPTION',
  'ALL_MODEL_MANUFACTURER',
  'ALL_MODEL_MODEL',
  'FIRE_RATING',
  'FUNCTION_PARAM',
  'WALL_ATTR_WIDTH_PARAM',
  'FLOOR_ATTR_DEFAULT_THICKNESS_PARAM',
  'FAMILY_WIDTH_PARAM',
  'FAMILY_HEIGHT_PARAM',
];

const text = (key: BuiltIn, names: string[], attribute?: Rule['attribute']): Rule => ({
  key,
  kind: 'text',
  names,
  attribute,
});
const length = (key: BuiltIn, names: string[], measure?: keyof Measured, attribute?: Rule['attribute']): Rule => ({
  key,
  kind: 'length',
  names,
  measure,
  attribute,
});
const area = (key: BuiltIn, ...quantities: string[]): Rule => ({
  key,
  kind: 'area',
  names: [...NAMES.area, ...quantities],
  measure: 'area',
});
const volume = (key: BuiltIn): Rule => ({ key, kind: 'volume', names: NAMES.volume, measure: 'volume' });
const structural = (key: BuiltIn): Rule => ({ key, kind: 'yesno', names: NAMES.structural });

const layers: Rule['attribute'] = ({ material }) => material.thickness;
const overall =
  (name: string): Rule['attribute'] =>
  ({ entity, scale }) =>
    tidy((entity?.number(name) ?? 0) * scale) || undefined;

const fireRating = text('FIRE_RATING', NAMES.fireRating);
const solid = volume('HOST_VOLUME_COMPUTED');
const plate = [
  area('HOST_AREA_COMPUTED', 'NetArea', 'GrossArea', 'TotalArea'),
  length('HOST_PERIMETER_COMPUTED', NAMES.perimeter, 'perimeter'),
  solid,
];
const opening = [
  fireRating,
  length('FAMILY_WIDTH_PARAM', NAMES.width, 'width', overall('OverallWidth')),
  length('FAMILY_HEIGHT_PARAM', NAMES.height, 'height', overall('OverallHeight')),
  length('INSTANCE_SILL_HEIGHT_PARAM', NAMES.sill, 'base'),
];
const member = [length('INSTANCE_LENGTH_PARAM', NAMES.length, 'length'), solid];
const run = [
  length('CURVE_ELEM_LENGTH', NAMES.length, 'length'),
  text('RBS_SYSTEM_CLASSIFICATION_PARAM', NAMES.systemClass),
  text('RBS_SYSTEM_NAME_PARAM', NAMES.systemName, ({ system }) => system),
];

const ANY: Rule[] = [
  text('ALL_MODEL_INSTANCE_COMMENTS', NAMES.comments),
  text('IFC_GUID', ['IfcGUID'], ({ entity }) => entity?.text('GlobalId')),
];

const ANY_WITH_TYPE: Rule[] = [
  text('ALL_MODEL_MARK', NAMES.mark, ({ ownName }) => ownName),
  text('ALL_MODEL_TYPE_MARK', NAMES.typeMark),
  text('ALL_MODEL_TYPE_COMMENTS', NAMES.typeComments),
  text('ALL_MODEL_DESCRIPTION', NAMES.description),
  text('ALL_MODEL_MANUFACTURER', NAMES.manufacturer),
  text('ALL_MODEL_MODEL', NAMES.model),
];

const RULES: Record<string, Rule[]> = {
  OST_Walls: [
    fireRating,
    length('CURVE_ELEM_LENGTH', NAMES.length, 'length'),
    length('WALL_USER_HEIGHT_PARAM', [...NAMES.wallHeight, 'Height', 'NominalHeight'], 'height'),
    length('WALL_BASE_OFFSET', NAMES.baseOffset, 'base'),
    length('WALL_ATTR_WIDTH_PARAM', [...NAMES.width, '厚度'], 'width', layers),
    area('HOST_AREA_COMPUTED', 'NetSideArea', 'NetSideAreaLeft', 'GrossSideArea'),
    structural('WALL_STRUCTURAL_SIGNIFICANT'),
    solid,
  ],
  OST_Floors: [
    fireRating,
    ...plate,
    length('FLOOR_ATTR_DEFAULT_THICKNESS_PARAM', NAMES.thickness, 'width', layers),
    length('FLOOR_HEIGHTABOVELEVEL_PARAM', NAMES.floorOffset, 'base'),
    structural('FLOOR_PARAM_IS_STRUCTURAL'),
  ],
  OST_Roofs: plate,
  OST_Ceilings: plate,
  OST_Doors: opening,
  OST_Windows: opening,
  OST_Rooms: [
    text('ROOM_NAME', NAMES.roomName, ({ entity }) => entity?.text('LongName')),
    text('ROOM_NUMBER', NAMES.roomNumber, ({ entity }) => entity?.text('Name')),
    text('ROOM_DEPARTMENT', NAMES.department),
    text('ROOM_OCCUPANCY', NAMES.occupancy),
    text('ROOM_FINISH_FLOOR', NAMES.floorFinish),
    text('ROOM_FINISH_WALL', NAMES.wallFinish),
    text('ROOM_FINISH_CEILING', NAMES.ceilingFinish),
    area('ROOM_AREA', 'NetFloorArea', 'GrossFloorArea', 'GSA BIM Area', 'GSA Space Areas'),
    length('ROOM_PERIMETER', NAMES.perimeter, 'perimeter'),
    length('ROOM_HEIGHT', [...NAMES.roomHeight, 'Height', 'NominalHeight'], 'height'),
    volume('ROOM_VOLUME'),
  ],
  OST_StructuralColumns: [
    ...member,
    length('FAMILY_BASE_LEVEL_OFFSET_PARAM', NAMES.baseOffset, 'base'),
    length('FAMILY_TOP_LEVEL_OFFSET_PARAM', NAMES.topOffset),
  ],
  OST_StructuralFraming: member,
  OST_PipeCurves: [...run, length('RBS_PIPE_DIAMETER_PARAM', NAMES.diameter, 'diameter')],
  OST_DuctCurves: [
    ...run,
    length('RBS_CURVE_WIDTH_PARAM', NAMES.width),
    length('RBS_CURVE_HEIGHT_PARAM', NAMES.height),
    length('RBS_CURVE_DIAMETER_PARAM', NAMES.diameter, 'diameter'),
  ],
};

const HAS_FUNCTION = new Set(['OST_Walls', 'OST_Floors', 'OST_Doors', 'OST_Windows']);
/** For these the record's attribute is the definition, whatever the properties say. */
const ALWAYS_ATTRIBUTE: BuiltIn[] = ['IFC_GUID', 'ROOM_NAME', 'ROOM_NUMBER'];

/** Quantities that a user may ask for by name, so they stay beside the built-in parameter. */
const OWN_MEANING = /^(Net|Gross|Span)/;
const FROM_THE_LEVEL: BuiltIn[] = [
  'WALL_BASE_OFFSET',
  'FAMILY_BASE_LEVEL_OFFSET_PARAM',
  'FLOOR_HEIGHTABOVELEVEL_PARAM',
];

export interface Chosen {
  builtIn: BuildingElement['builtIn'];
  /** The properties that no built-in parameter stands for. */
  rest: Property[];
  measuredKeys: BuiltIn[];
}

export function chooseBuiltIns(category: string, properties: Property[], facts: Facts): Chosen {
  const builtIn: Chosen['builtIn'] = {};
  const measuredKeys: BuiltIn[] = [];
  const taken = new Set<string>();
  const candidates = properties.filter(({ origin, value }) => origin !== 'archicad' && value !== null);

  for (const rule of [...ANY, ...(category === 'OST_Rooms' ? [] : ANY_WITH_TYPE), ...(RULES[category] ?? [])]) {
    const stated = bestFor(rule, candidates);
    const attribute = rule.attribute?.(facts);
    const isStatedFirst = stated?.origin === 'revit' && !ALWAYS_ATTRIBUTE.includes(rule.key);
    const value = (isStatedFirst ? stated.value : attribute) ?? stated?.value;
    const measured = rule.measure && facts.measured[rule.measure];
    if (value != null) builtIn[rule.key] = FROM_THE_LEVEL.includes(rule.key) ? tidy(Number(value) + facts.rise) : value;
    else if (measured !== undefined && Number.isFinite(measured)) {
      builtIn[rule.key] = tidy(measured, rule.kind === 'length' ? 'length' : 'area');
      measuredKeys.push(rule.key);
    }
    // A twin would make the name ambiguous, and keep its old value after a change.
    for (const name of rule.names) if (!OWN_MEANING.test(name)) taken.add(name);
  }

  const use = HAS_FUNCTION.has(category) ? functionOf(candidates) : undefined;
  if (use !== undefined) {
    builtIn.FUNCTION_PARAM = use;
    for (const name of NAMES.use) taken.add(name);
  }
  return { builtIn, measuredKeys, rest: properties.filter(({ name }) => !taken.has(name)) };
}

/** Of the most trusted origin that has one, the property whose name comes first in the rule. */
function bestFor({ names, kind }: Rule, candidates: Property[]): Property | undefined {
  const fitting = candidates.filter((property) => property.kind === kind && names.includes(property.name));
  return fitting
    .filter(({ origin }) => origin === fitting[0]?.origin)
    .sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name))[0];
}

function functionOf(candidates: Property[]): number | undefined {
  const stated = candidates.find(({ name, origin }) => origin === 'revit' && NAMES.use.includes(name))?.value;
  const index = FUNCTIONS.findIndex((names, number) => stated === number || names.includes(String(stated)));
  if (index >= 0) return index;
  const isExternal = candidates.find(({ name, kind }) => name === 'IsExternal' && kind === 'yesno');
  return isExternal && Number(isExternal.value);
}
