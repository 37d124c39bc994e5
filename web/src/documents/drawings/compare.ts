import { groupsOf } from '../../words/groups.ts';
import type { Drawing, Entity, Point } from './drawing.ts';
import { blockName, flattened } from './entities.ts';

export type Aspect = 'layer' | 'block' | 'words' | 'place' | 'shape';

export interface Changed {
  before: Entity;
  after: Entity;
  aspects: Aspect[];
}

export interface SpaceChanges {
  name: string;
  added: Entity[];
  removed: Entity[];
  changed: Changed[];
  same: number;
}

export interface Differences {
  spaces: SpaceChanges[];
  addedLayers: string[];
  removedLayers: string[];
  isUnitChanged: boolean;
}

type Described = Record<Aspect | 'type' | 'handle', string> & { entity: Entity };

const ASPECTS: Aspect[] = ['layer', 'block', 'words', 'place', 'shape'];

/** To a thousandth of a unit, on a grid that round figures do not fall on the edges of. */
function rounded(value: number): number {
  return Math.floor(value * 1000 + 0.382);
}

export function wordsIn(entity: Entity): string {
  const values = entity.attributes?.map(({ value }) => value) ?? flattened([entity]).map(({ text }) => text?.value);
  return values.filter(Boolean).join(', ');
}

function describe(entity: Entity): Described {
  const all = flattened([entity]);
  const first = all.find(({ paths, text }) => text ?? paths?.[0]?.[0]);
  const [x, y] = entity.at ?? first?.text?.at ?? first?.paths?.[0]?.[0] ?? [0, 0];
  const from = (point: Point): string => `${rounded(point[0] - x)},${rounded(point[1] - y)}`;
  const outlines = all.flatMap(({ paths = [], text, viewport }) => [
    ...paths.map((path) => path.map(from).join(' ')),
    ...(text ? [`${from(text.at)} ${rounded(text.height)} ${rounded(Math.sin(text.angle))}`] : []),
    ...(viewport ? [`${viewport.looksAt.map(rounded)} ${viewport.scale.toPrecision(6)}`] : []),
  ]);
  return {
    entity,
    type: entity.type,
    handle: entity.handle ?? '',
    layer: entity.layer,
    // Anonymous blocks are numbered anew at each save.
    block: blockName(entity).replace(/^\*.*/, '*'),
    words: JSON.stringify([entity.attributes, all.flatMap(({ text }) => text?.value ?? [])]),
    place: `${rounded(x)},${rounded(y)}`,
    shape: outlines.sort().join('|'),
  };
}

function compareSpace(name: string, earlier: Entity[], later: Entity[]): SpaceChanges {
  const [before, after] = [new Set(earlier.map(describe)), new Set(later.map(describe))];

  /** Takes out the entities that agree in `keys`, one for one. */
  function pair(keys: (Aspect | 'handle')[], isEligible = (_: Described) => true): [Described, Described][] {
    const keyOf = (one: Described): string => [one.type, ...keys.map((key) => one[key])].join('\n');
    const waiting = groupsOf([...before].filter(isEligible).reverse(), keyOf);
    return [...after].flatMap((now): [Described, Described][] => {
      const was = waiting.get(keyOf(now))?.pop();
      if (!was) return [];
      before.delete(was);
      after.delete(now);
      return [[was, now]];
    });
  }

  const kept = pair([...ASPECTS, 'handle']);
  const renumbered = pair(ASPECTS);
  // An edit keeps an entity's handle, but an export numbers everything anew.
  const pairs = [
    ...(kept.length > 9 * renumbered.length ? pair(['handle'], ({ handle }) => handle !== '') : []),
    ...pair(['block', 'words', 'place', 'shape']),
    ...pair(['layer', 'place'], ({ entity }) => Boolean(entity.text ?? entity.block)),
  ];
  return {
    name,
    added: [...after].map(({ entity }) => entity),
    removed: [...before].map(({ entity }) => entity),
    changed: pairs.map(([was, now]) => ({
      before: was.entity,
      after: now.entity,
      aspects: ASPECTS.filter((aspect) => was[aspect] !== now[aspect]),
    })),
    same: kept.length + renumbered.length,
  };
}

export function compareDrawings(before: Drawing, after: Drawing): Differences {
  const held = ({ spaces }: Drawing, name: string): Entity[] => spaces.find((one) => one.name === name)?.entities ?? [];
  const onlyIn = (one: Drawing, other: Drawing): string[] => {
    const known = new Set(other.layers.map(({ name }) => name));
    return one.layers.map(({ name }) => name).filter((name) => !known.has(name));
  };
  const names = new Set([...after.spaces, ...before.spaces].map(({ name }) => name));
  return {
    spaces: [...names].map((name) => compareSpace(name, held(before, name), held(after, name))),
    addedLayers: onlyIn(after, before),
    removedLayers: onlyIn(before, after),
    isUnitChanged: before.unitCode !== after.unitCode,
  };
}
