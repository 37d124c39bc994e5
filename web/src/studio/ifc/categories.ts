import type { Entity } from './ifc-file.ts';

/** IFC classes, without `Ifc`, by Revit category. `Class.KIND` is a class with that predefined type. */
const CLASSES: Record<string, string> = {
  OST_Walls: 'Wall',
  OST_Doors: 'Door',
  OST_Windows: 'Window',
  OST_Rooms: 'Space',
  OST_Floors: 'Slab',
  OST_Roofs: 'Roof Slab.ROOF',
  OST_Ceilings: 'Covering.CEILING',
  OST_Stairs: 'Stair StairFlight Slab.LANDING',
  OST_Ramps: 'Ramp RampFlight',
  OST_StairsRailing: 'Railing',
  OST_CurtaSystem: 'CurtainWall',
  OST_StructuralColumns: 'Column',
  OST_StructuralFraming: 'Beam',
  OST_StructuralFoundation: 'Footing Pile Slab.BASESLAB',
  OST_Rebar: 'ReinforcingBar ReinforcingMesh',
  OST_Furniture: 'FurnishingElement Furniture SystemFurnitureElement',
  OST_PipeCurves: 'PipeSegment',
  OST_PipeFitting: 'PipeFitting',
  OST_PipeAccessory: 'Valve',
  OST_PlumbingFixtures: 'SanitaryTerminal WasteTerminal',
  OST_Sprinklers: 'FireSuppressionTerminal',
  OST_DuctCurves: 'DuctSegment',
  OST_DuctFitting: 'DuctFitting',
  OST_DuctAccessory: 'Damper DuctSilencer',
  OST_DuctTerminal: 'AirTerminal',
  OST_MechanicalEquipment:
    'AirTerminalBox Boiler Chiller Coil Compressor CoolingTower EnergyConversionDevice Fan FlowMovingDevice ' +
    'FlowStorageDevice HeatExchanger Pump SpaceHeater Tank UnitaryEquipment',
  OST_LightingFixtures: 'LightFixture Lamp',
  OST_ElectricalFixtures: 'Outlet SwitchingDevice',
  OST_ElectricalEquipment: 'ElectricDistributionBoard ElectricDistributionPoint Transformer',
  OST_CableTray: 'CableCarrierSegment',
  OST_CableTrayFitting: 'CableCarrierFitting',
  OST_SpecialityEquipment: 'ElectricAppliance TransportElement',
};

const CATEGORIES = new Map(
  Object.entries(CLASSES).flatMap(([category, classes]) => classes.split(' ').map((name) => [name, category] as const)),
);

const CURTAIN_PARTS: Record<string, string> = { Plate: 'OST_CurtainWallPanels', Member: 'OST_CurtainWallMullions' };

/** Holes, markers and groupings, which Revit does not count as elements of the building. */
const NOT_BUILT = /^(Opening|OpeningElement|VirtualElement|VoidingFeature|SurfaceFeature|ElementAssembly)$/;

/** `IfcWall`, `IfcWallStandardCase` and `IfcWallType` are all `Wall`. */
export function classOf(entity: Entity): string {
  return entity.kind.replace(/^Ifc|(StandardCase|ElementedCase|Type|Style)$/g, '');
}

function predefined(entity: Entity | undefined): string | undefined {
  const kind = entity?.text('PredefinedType');
  return kind === 'NOTDEFINED' ? undefined : kind;
}

/** IFC2x3 has one class for pipes and ducts, and so on: there the type tells which it is. */
export function knownCategory(entity: Entity, type?: Entity): string | undefined {
  const kind = predefined(entity) ?? predefined(type);
  const isGeneral = /^(Flow|Distribution|EnergyConversion)/.test(classOf(entity));
  const classes = type && isGeneral ? [classOf(type), classOf(entity)] : [classOf(entity)];
  return classes.map((name) => CATEGORIES.get(`${name}.${kind}`) ?? CATEGORIES.get(name)).find(Boolean);
}

export function categoryOf(entity: Entity, type: Entity | undefined, whole: Entity | undefined): string | undefined {
  if (NOT_BUILT.test(classOf(entity))) return undefined;
  const curtainPart = whole && classOf(whole) === 'CurtainWall' ? CURTAIN_PARTS[classOf(entity)] : undefined;
  return curtainPart ?? knownCategory(entity, type) ?? 'OST_GenericModel';
}

/** A stair's flights, a roof's slabs and a wall's layers are records of their own, but one element in Revit. */
export function isPieceOf(entity: Entity, whole: Entity): boolean {
  if (classOf(entity) === 'BuildingElementPart') return !NOT_BUILT.test(classOf(whole));
  if (!/^(Stair|Ramp|Roof)$/.test(classOf(whole))) return false;
  return /^(StairFlight|RampFlight|Slab|Member)$/.test(classOf(entity)) && predefined(entity) !== 'FLOOR';
}

/** Revit's system families, which a file from another program does not name. */
export const SYSTEM_FAMILIES: Record<string, string> = {
  OST_Walls: 'Basic Wall',
  OST_Floors: 'Floor',
  OST_Roofs: 'Basic Roof',
  OST_Ceilings: 'Compound Ceiling',
  OST_PipeCurves: 'Pipe Types',
  OST_DuctCurves: 'Duct',
};
