// Ids and results mean something in one model only, so a stored value never has them.
import { ElementSet, type Filter, Named } from '../bridge/element-set.ts';
import type { ElementType, Level, NamedKind, NamedThing, Room } from '../bridge/model.ts';
import type { Json } from '../bridge/run.ts';
import type { ParameterType } from '../bridge/tool.ts';

export interface ModelNames {
  levels: Level[];
  types: ElementType[];
  rooms: Room[];
  named?: NamedThing[];
}

const NO_NAMES: ModelNames = { levels: [], types: [], rooms: [] };

export type Kind = 'level' | 'type' | 'room' | NamedKind;

/** Each with its full name, as the host looks it up. */
function allOf(
  kind: Kind,
  { levels, types, rooms, named = [] }: ModelNames,
): { id: string; name: string; full: string }[] {
  if (kind === 'level') return levels.map((level) => ({ ...level, full: level.name }));
  if (kind === 'room') return rooms.map((room) => ({ ...room, full: `${room.name} ${room.number}`.trim() }));
  if (kind !== 'type')
    return named
      .filter((thing) => thing.kind === kind)
      .map(({ id, names: [full = '', name = full] }) => ({ id, name, full }));
  return types.map((type) => ({ ...type, full: type.family ? `${type.family}: ${type.name}` : type.name }));
}

function nameOf(kind: Kind, named: Named, model: ModelNames): string | undefined {
  if (typeof named === 'string') return named;
  const all = allOf(kind, model);
  const name = all.find(({ id }) => id === named.id)?.full;
  return name && all.filter(({ full }) => full === name).length === 1 ? name : undefined;
}

/** The way back: what a stored name fits in this model. */
export function idsNamed(kind: Kind, stored: string, model: ModelNames): string[] {
  return allOf(kind, model)
    .filter(({ name, full }) => [name, full].some((one) => one.toLowerCase() === stored.toLowerCase()))
    .map(({ id }) => id);
}

const isActiveView = (value: unknown): boolean => typeof value === 'object' && value !== null && 'activeView' in value;

function portableFilter(filter: Filter, model: ModelNames): Filter | undefined {
  if ('ids' in filter) return undefined;
  if ('field' in filter) return filter.field === '@id' ? undefined : filter;
  if ('category' in filter || ('view' in filter && isActiveView(filter.view))) return filter;
  if ('not' in filter || 'host' in filter || 'has' in filter) {
    const [[key, inner]] = Object.entries(filter) as [[string, Filter]];
    const named = portableFilter(inner, model);
    return named && ({ [key]: named } as Filter);
  }
  if ('and' in filter || 'or' in filter) {
    const parts = ('and' in filter ? filter.and : filter.or).map((part) => portableFilter(part, model));
    if (!parts.every((part) => part !== undefined)) return undefined;
    return 'and' in filter ? { and: parts } : { or: parts };
  }
  const [[kind, named]] = Object.entries(filter) as [[Kind, Named]];
  const name = nameOf(kind, named, model);
  return name === undefined ? undefined : ({ [kind]: name } as Filter);
}

function portableSet(set: ElementSet, model: ModelNames): ElementSet | undefined {
  if (!('filter' in set)) return 'selection' in set || 'activeView' in set ? set : undefined;
  const filter = portableFilter(set.filter, model);
  if (!set.within) return filter && { filter };
  const within = portableSet(set.within, model);
  return filter && within && { filter, within };
}

export function isPortable(set: ElementSet): boolean {
  return portableSet(set, NO_NAMES) !== undefined;
}

/** The argument with names in place of ids, or `undefined` if names cannot say it. */
export function portable(type: ParameterType, value: Json, model: ModelNames, kind?: NamedKind): Json | undefined {
  if (type === 'elements' || type === 'host') {
    const set = ElementSet.safeParse(value).data;
    return set && (portableSet(set, model) as Json | undefined);
  }
  if (type === 'table') return undefined;
  const of = type === 'level' || type === 'type' ? type : kind;
  if (!of || isActiveView(value)) return value;
  const named = Named.safeParse(value).data;
  return named && nameOf(of, named, model);
}
