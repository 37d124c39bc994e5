// A groove round the axis, in the top of a plain disc. The disc becomes a revolved shape that has it.
import type { Outline } from './body.ts';
import { figuresOf, says } from './figures.ts';
import type { Thing } from './sharing.ts';
import { derived, refuse, type Step, type Working } from './working.ts';

export function isRingGroove({ kind, items }: Thing): boolean {
  const has = (...roles: Parameters<typeof figuresOf>[1][]): boolean => figuresOf(items, ...roles).length > 0;
  return (
    kind === 'groove' && (has('bore', 'outer', 'circle') || says(items, 'hollow') || (has('diameter') && has('width')))
  );
}

export function ringGroove(work: Working, thing: Thing, { x: across, height }: Outline): void {
  const [{ tool, arguments: given }] = work.steps as [Step];
  if (tool !== 'create_cylinder' || given.topDiameter || work.steps.some((step) => step.tool === 'add_boss'))
    work.unmade(...thing.items.filter(({ kind }) => kind === 'feature'));
  const [inner, outer, middle] = [
    work.size(thing, 'bore'),
    work.size(thing, 'outer'),
    work.size(thing, 'circle', 'diameter'),
  ];
  const width =
    work.size(thing, 'width') ?? (inner && outer ? derived((outer.value - inner.value) / 2) : work.ask(thing, 'width'));
  const depth = work.size(thing, 'depth') ?? work.ask(thing, 'depth');
  const low =
    (inner?.value ??
      (outer ? outer.value - 2 * width.value : (middle ?? work.ask(thing, 'circle')).value - width.value)) / 2;
  const [high, floor] = [low + width.value, height - depth.value];
  const bore = given.wall ? across / 2 - Number(given.wall.value) : Number(given.bore?.value ?? 0) / 2;
  if (Number.isNaN(high + floor + bore)) return;
  if (floor <= 0 || low <= bore || high <= low || high >= across / 2)
    refuse('The groove does not fit between the bore, the rim and the underside.', 'Give a smaller one.');
  const value = [
    [bore, 0],
    [across / 2, 0],
    [across / 2, height],
    [high, height],
    [high, floor],
    [low, floor],
    [low, height],
    [bore, height],
  ];
  work.steps[0] = { tool: 'create_revolved', arguments: { profile: { value, source: 'words' } } };
}
