// What stands on a body: its bosses, and the heights of them all.
import { groupsOf } from '../../words/groups.ts';
import { amountOf, figuresOf, type Item, isFigure, says } from './figures.ts';
import type { Role } from './lexicon.ts';
import { DIAMETERS, type Section } from './sections.ts';
import type { Thing } from './sharing.ts';
import type { Things } from './things.ts';
import { derived, differ, refuse, type Size, type Working } from './working.ts';

/** Says what each figure of a turned piece is, where it has no word. */
export function labelRound(figures: Item[], shape: string, isHollow: boolean): void {
  const has = (...roles: Role[]): boolean => figuresOf(figures, ...roles).length > 0;
  const isLong = (): boolean => has('length', 'height');
  // Of a tube, or of what has a length as well, the thickness is the wall's.
  if (shape === 'tube' || (isHollow && isLong() && !has('bore', 'wall')))
    for (const item of figuresOf(figures, 'thickness'))
      if (item.edition === 0 || has('length', 'height')) item.role = 'wall';
  for (const chain of new Set(figures.map((item) => item.chain ?? [item]))) {
    const bare = chain.filter(({ role }) => !role);
    const sizes = (): Item[] => figuresOf(chain, 'diameter', 'outer', 'radius');
    const [first] = bare;
    if (
      first &&
      sizes().length === 0 &&
      (chain.length > 1
        ? !has('outer')
        : !has('diameter', 'outer', 'radius') ||
          (/cone|frustum/.test(shape) && has('height', 'length')) ||
          (/cone|frustum/.test(shape) && figures.at(-1) !== first))
    )
      first.role = 'diameter';
    for (const item of bare.filter(({ role }) => !role)) {
      const outside = amountOf(sizes()[0] ?? figuresOf(figures, 'diameter', 'outer')[0]);
      const isTall = has('length', 'height', 'thickness') || item !== chain.at(-1);
      const lacksBore = isHollow && !has('bore', 'wall') && figuresOf(figures, 'diameter', 'outer').length < 2;
      const isWall = shape === 'tube' && amountOf(item) * 2 < outside;
      if (lacksBore && (isTall || isWall)) item.role = isWall ? 'wall' : 'diameter';
      else if (/cone|frustum/.test(shape) && isTall) item.role = 'diameter';
      else if (chain.length > 1 || !has('length', 'height', 'thickness')) item.role = 'height';
    }
  }
  const [outer, inner, ...more] = figuresOf(figures, 'diameter', 'outer').sort((a, b) => amountOf(b) - amountOf(a));
  if (isHollow && outer && inner?.role === 'diameter' && more.length === 0 && !has('bore', 'wall')) inner.role = 'bore';
}

/** Heights that are missing come from an overall height, or are asked for. */
export function stackHeights(
  work: Working,
  body: Thing,
  stack: Pick<Section, 'thing' | 'height'>[],
  isThin: boolean,
): Size[] {
  const overall = work.size(body, 'overall');
  const missing = stack.filter(({ height }) => !height);
  const sum = stack.reduce((total, { height }) => total + (height?.value ?? 0), 0);
  if (overall && (missing.length === 0 ? differ(sum, overall.value) : sum >= overall.value))
    refuse(
      `The heights come to ${work.length(sum)}, and the overall height is ${work.length(overall.value)}.`,
      'Correct one of them, or leave one out.',
    );
  return stack.map(
    ({ thing, height }, at) =>
      height ??
      (overall && missing.length === 1
        ? derived(overall.value - sum)
        : work.ask(thing, at === 0 && isThin ? 'thickness' : 'height')),
  );
}

export function bossesOf(work: Working, { features, isRound }: Things): Section[] {
  const bosses = features.filter(
    ({ kind, items }) => kind === 'boss' && (!isRound || items.some(isFigure) || !/head|头/i.test(work.said(...items))),
  );
  return bosses.map((thing) => {
    const { items } = thing;
    const isBelow = says(items, 'bottom') || /on (?:its|the) head|head down|[头肩]部?朝下/i.test(work.text);
    const shaped = items.filter(
      (item) =>
        /^(rectangular|square|side|cone|frustum)$/.test(item.is) ||
        (item.is === 'bottom' && !isRound) ||
        (item.role === 'count' && amountOf(item) !== 1),
    );
    if (shaped.length > 0) work.unmade(...items.filter((item) => item.kind === 'feature' || shaped.includes(item)));
    for (const figures of groupsOf(items.filter(isFigure), ({ edition }) => edition).values())
      labelRound(figures, 'disc', false);
    work.takes(thing, 'top', 'bottom', 'centre', 'round');
    work.size(thing, 'count');
    const diameter = work.diameter(figuresOf(items, ...DIAMETERS)) ?? work.ask(thing, 'diameter');
    return {
      thing,
      diameter,
      height: work.size(thing, 'height', 'length', 'thickness'),
      end: isBelow ? 'bottom' : 'top',
    };
  });
}
