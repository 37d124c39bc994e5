// What each layer holds: by its name, or by what is drawn on it where no name gives that role.
import type { Drawing, Entity } from '../../documents/drawings/drawing.ts';
import { byLayer, flattened } from '../../documents/drawings/entities.ts';
import { isOtherThing, isRoomLayer, isWallLayer, openingNamed, wordsOf } from '../../documents/drawings/names.ts';
import { NARROWEST_LEAF, swingRadius, WIDEST_LEAF } from '../../documents/drawings/units.ts';
import { findColumns } from './columns.ts';
import { type Layers, ROLES, type Role } from './floor.ts';
import { findGrids } from './grids.ts';
import { areParallel, between, boxRound, distance, distanceTo, finderOf, type Segment, segmentsOf } from './plane.ts';
import { holdsRoomNames } from './room-names.ts';

export interface LayerProposal {
  layer: string;
  count: number;
  roles: Role[];
  /** `shape` is what is drawn on it. A layer that is `off` gets no role. */
  reason?: 'name' | 'shape' | 'off';
}

/** Pinyin and its usual initials are here alone, as `men` is a word in block names too. */
const NAMED: [RegExp, ...Role[]][] = [
  [/\b(menchuang|men chuang|mc)\b/, 'doors', 'windows'],
  [/^(\S )?men( \d+)?$/, 'doors'],
  [/\bchuang(hu)?\b/, 'windows'],
  [/\b((nei|wai|ge)?qiang(ti|xian)?|qt)\b/, 'walls'],
  [/\b(col(s|u|umns?)?|pillars?|stützen?|poteaux?|zhu(zi)?|kz|gzz)\b|柱/, 'columns'],
  [/\b(grids?|gridlines?|ax[ie]s|dote|achsen?|zhou ?(xian|wang)|zx)\b|轴[线网]|柱网/, 'grids'],
];
const NOT_DRAWN_ELEMENT = /\b(hatch|patt|fill|ceiling|clng|demo|bz|biaozhu|tianchong)\b|填充|吊顶|拆除/;
const ROOM_NAMES = /\b(fang ?jian|fj|rm ?names?)\b|房名/;
const OTHER_TRADE =
  /\b(stairs?|strs|hral|rail\w*|beams?|roof|foot\w*|fndn|slab|pipes?|ducts?|topo|road|prkg|frame|border|defpoints|louti)\b|梯|梁|栏杆|管|屋面|道路|图框/;

function rolesNamed(layer: string, held: Entity[]): Role[] {
  const words = wordsOf(layer);
  if (isRoomLayer(layer) || ROOM_NAMES.test(words)) return held.some(({ text }) => text) ? ['rooms'] : [];
  if (isOtherThing(layer) || NOT_DRAWN_ELEMENT.test(words) || held.every(({ text }) => text)) return [];
  const opening = openingNamed(layer);
  if (opening) return opening === 'either' ? ['doors', 'windows'] : [`${opening}s`];
  if (isWallLayer(layer)) return ['walls'];
  const [, ...roles] = NAMED.findLast(([pattern]) => pattern.test(words)) ?? [];
  return roles;
}

/** In mm. */
const [THINNEST_WALL, THICKEST_WALL, SHORTEST_LINE, LEAST_WALL_LENGTH] = [60, 500, 400, 20_000];
const JAMB = 200;
const MOST_SAMPLED = 2000;

/** For some of the lines, their length and the distances to the parallel lines beside them. */
function neighbours(lines: Segment[]): { length: number; gaps: number[] }[] {
  const long = lines.filter((line) => distance(...line) >= SHORTEST_LINE);
  const near = finderOf(long, (line) => boxRound(line));
  const stride = Math.ceil(long.length / MOST_SAMPLED);
  return long
    .filter((_, at) => at % stride === 0)
    .map((line) => {
      const beside = near(boxRound([between(line)], THICKEST_WALL)).filter((other) => areParallel(line, other));
      const gaps = beside.map((other) => distanceTo(between(line), other));
      return { length: distance(...line) * stride, gaps: gaps.filter((gap) => gap > 1 && gap <= THICKEST_WALL) };
    });
}

const lengthOf = (lines: { length: number }[]): number => lines.reduce((sum, { length }) => sum + length, 0);

/** A role, and how much of it the layer has. */
function roleDrawn(held: Entity[], texts: Entity[], mmPerUnit: number): [Role, number] | undefined {
  if (holdsRoomNames(held)) return ['rooms', 1];
  const drawn = held.filter(({ paths, fill }) => paths && fill !== 'pattern');
  const arcs = drawn.filter((entity) => entity.arcs?.length);
  const swings = arcs
    .map((arc) => swingRadius(arc) * mmPerUnit)
    .filter((mm) => mm >= NARROWEST_LEAF && mm <= WIDEST_LEAF);
  if (swings.length >= 2 && swings.length * 2 > arcs.length && swings.length * 25 > drawn.length) return ['doors', 1];

  const lines = segmentsOf(drawn, mmPerUnit);
  const sampled = neighbours(lines);
  const whole = lengthOf(sampled);
  const paired = lengthOf(sampled.filter(({ gaps }) => gaps.some((gap) => gap >= THINNEST_WALL)));
  const glazed = lengthOf(
    sampled.filter(({ gaps, length }) => length < 6000 && gaps.filter((gap) => gap < 210).length >= 2),
  );
  if (lines.length > 20 * MOST_SAMPLED) return paired > whole * 0.7 ? ['walls', paired] : undefined;

  const columns = findColumns(drawn, mmPerUnit).filter(
    ({ width, depth = width }) => width >= 200 && depth <= Math.min(2 * width, 1000),
  );
  const round = columns.reduce((sum, { width, depth = width }) => sum + 2 * (width + depth), 0);
  const all = lines.reduce((sum, line) => sum + distance(...line), 0);
  if (columns.length >= 4 && round > all * 0.8) return ['columns', 1];
  if (glazed > whole * 0.7 && sampled.length >= 6) return ['windows', 1];
  if (paired > whole * 0.7 && paired > LEAST_WALL_LENGTH) return ['walls', paired];
  const grids = findGrids(drawn, texts, mmPerUnit);
  const named = grids.filter(({ name }) => name).length;
  // Each name is given once, and a sheet may hold several plans.
  return named >= 4 && named * 5 >= grids.length ? ['grids', 1] : undefined;
}

/** Railings and parking bays have close lines too, but a window's run from the end of one wall to that of the next. */
function spanJambs(lines: Segment[], supports: Segment[]): boolean {
  const near = finderOf(supports.flat(), (end) => boxRound([end]));
  const long = lines.filter((line) => distance(...line) >= SHORTEST_LINE);
  return 2 * long.filter((line) => line.every((end) => near(boxRound([end], JAMB)).length > 0)).length > long.length;
}

/** Every layer that model space uses, those with a role first. */
export function proposeRoles({ layers, spaces: [model] }: Drawing, mmPerUnit: number): LayerProposal[] {
  const off = new Set(layers.flatMap(({ name, isOff }) => (isOff ? name : [])));
  const dimensions = new Set(flattened(flattened(model.entities).filter(({ type }) => type === 'DIMENSION')));
  const all = flattened(model.entities).filter((entity) => !dimensions.has(entity));
  const held = new Map(byLayer(all));
  const proposals = [...held].map(([layer, entities]): LayerProposal => {
    const roles = off.has(layer) ? [] : rolesNamed(layer, entities);
    return { layer, count: entities.length, roles, reason: off.has(layer) ? 'off' : roles[0] && 'name' };
  });

  const wanted = ROLES.filter((role) => !proposals.some(({ roles }) => roles.includes(role)));
  const texts = all.filter(({ text }) => text);
  const guesses = proposals.flatMap((proposal) => {
    const entities = held.get(proposal.layer) ?? [];
    if (proposal.reason || wanted.length === 0) return [];
    const isOther = isOtherThing(proposal.layer) || OTHER_TRADE.test(wordsOf(proposal.layer));
    const found = roleDrawn(isOther ? entities.filter(({ text }) => text) : entities, texts, mmPerUnit);
    return found && wanted.includes(found[0]) ? { proposal, role: found[0], amount: found[1] } : [];
  });
  const linesOn = (layer: string): Segment[] => segmentsOf(held.get(layer) ?? [], mmPerUnit);
  const supports = [...proposals, ...guesses.map(({ proposal, role }) => ({ ...proposal, roles: [role] }))]
    .filter(({ roles }) => roles.includes('walls') || roles.includes('columns'))
    .flatMap(({ layer }) => linesOn(layer));
  for (const { proposal, role, amount } of guesses) {
    if (role === 'windows' && !spanJambs(linesOn(proposal.layer), supports)) continue;
    // Stairs and worktops have parallel lines too, but far fewer.
    const isMinor = guesses.some((other) => other.role === role && other.amount > 3 * amount);
    if (!isMinor) Object.assign(proposal, { roles: [role], reason: 'shape' });
  }
  const rank = ({ roles: [role] }: LayerProposal): number => (role ? ROLES.indexOf(role) : ROLES.length);
  return proposals.sort((a, b) => rank(a) - rank(b));
}

export function layersOf(proposals: Pick<LayerProposal, 'layer' | 'roles'>[]): Layers {
  const having = (role: Role): string[] => proposals.flatMap(({ layer, roles }) => (roles.includes(role) ? layer : []));
  return Object.fromEntries(ROLES.map((role) => [role, having(role)])) as Layers;
}
