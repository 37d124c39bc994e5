// Whether a body or a feature has a place for a figure.
import { figuresOf, type Item, isCount, isFigure, says } from './figures.ts';
import type { Thing } from './sharing.ts';
import { CUTS, SIZES } from './sizes.ts';

const OF_PATTERN = ['circle', 'pitch', 'gauge', 'rows', 'rowsOf', 'columns'];

/** How many sizes some figures give. "200 square" is two. */
const sizesIn = (items: Item[]): number =>
  items.reduce(
    (sum, { role }) =>
      sum +
      (role === 'side' ? 2 : Number(!role || /^(length|width|thickness|height|depth|diameter|outer)$/.test(role))),
    0,
  );

function bodyTakes(said: Item[], item: Item, isRound: boolean): boolean {
  const { role, chain = [item] } = item;
  if (role && !SIZES[isRound ? 'turned' : 'flat'].includes(role)) return false;
  if (!isRound) return sizesIn(said) + sizesIn(chain) <= 3 && (!role || figuresOf(said, role).length === 0);
  const isHeight = (one: Item): boolean => /^(length|width|thickness|height|depth)$/.test(one.role ?? '');
  if (!role) return sizesIn(said) < 2;
  if (isHeight(item))
    return !said.some((one) => isHeight(one) || (!one.role && one !== one.chain?.[0])) && role !== 'depth';
  return (
    figuresOf(
      said,
      role,
      ...(role === 'diameter' || role === 'radius' ? (['outer', 'diameter', 'radius'] as const) : []),
    ).length === 0
  );
}

function holeTakes({ items }: Thing, said: Item[], item: Item, isRound: boolean): boolean {
  const { role = '', chain = [item] } = item;
  const most = items.some(({ is }) => is === 'counterbore' || is === 'counterbored') ? 2 : 1;
  const isSingle =
    says(items, 'centre') &&
    !items.some((one) => isCount(one) && one.quantity?.value !== 1) &&
    !says(items, 'grid', 'row') &&
    figuresOf(items, undefined).length < 2 &&
    !items.some(({ isPlural }) => isPlural);
  if (!role) return chain.length < 3;
  if (role === 'width') return most > 1 && figuresOf(said, 'diameter', 'width').length < 2;
  if (role === 'diameter' || role === 'depth') return figuresOf(said, role).length < most;
  if (role === 'radius')
    return (
      figuresOf(said, 'diameter', 'radius', 'thread').length === 0 ||
      isRound ||
      (!says(items, 'corners') && said.some((one) => isCount(one) || one.role === 'angle') && item.label !== 'sign')
    );
  if (OF_PATTERN.includes(role) && isSingle && !items.some(({ phrase }) => phrase === item.phrase)) return false;
  return (
    SIZES.hole.includes(item.role ?? 'count') &&
    (figuresOf(said, item.role).length === 0 || isCount(item) || /^(from|pitch|offset|angle)$/.test(role))
  );
}

/** A later message's figures replace earlier ones, so only those of its own message are in the way. */
export function takes(thing: Thing, item: Item, isRound: boolean): boolean {
  const { kind, items } = thing;
  const { role, chain = [item] } = item;
  const said = items.filter((one) => isFigure(one) && one.edition === item.edition && one.chain !== chain);
  if (kind === 'body') return bodyTakes(said, item, isRound);
  if (kind === 'hole') return holeTakes(thing, said, item, isRound);
  if (role && !SIZES[kind].includes(role)) return false;
  if (kind === 'rounding' || kind === 'chamfer')
    return role === 'count' || role === 'angle' || figuresOf(said, undefined, 'radius', 'chamfer').length === 0;
  if (kind === 'boss')
    return (
      role === 'count' ||
      (role === 'diameter'
        ? figuresOf(said, role).length === 0
        : figuresOf(said, undefined, 'height', 'length', 'thickness').length === 0)
    );
  if (!role) return chain.length === 1 || sizesIn(said) + chain.length <= 3;
  if (role === 'diameter' && CUTS.includes(kind) && figuresOf(said, undefined, 'width', 'side').length > 0)
    return false;
  return figuresOf(said, role).length === 0 || isCount(item) || /^(from|pitch|offset)$/.test(role);
}
