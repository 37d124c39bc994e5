// Whether the body is flat or turned, by its noun and its first sizes.
import { isBody } from './asides.ts';
import { figuresOf, type Item, isCount, isFigure, says } from './figures.ts';
import type { Shape } from './lexicon.ts';
import { modifiersOf } from './noun-phrases.ts';
import { ROUND_SHAPES } from './sizes.ts';

/** The items that are about the body: those before the first feature, or else those round its noun. */
function ownOf(items: Item[], text: string): Item[] {
  const phraseOf = (noun: Item): Item[] => items.filter(({ phrase }) => phrase === noun.phrase);
  const feature = items.find((item) => item.kind === 'feature' && item.is !== 'boss');
  const start = feature && (modifiersOf(feature, phraseOf(feature), text)[0] ?? feature).start;
  const before = items.filter((item) => item.start < (start ?? Infinity));
  const noun = items.find((item) => isBody(item) && !before.includes(item));
  if (
    !noun ||
    before.some((item) => isFigure(item) && !isCount(item) && item.role !== 'thread' && item.role !== 'depth')
  )
    return before;
  const rest = items.filter(({ start }) => start >= noun.start);
  const end = rest.findIndex(({ kind }) => kind === 'feature');
  return [
    ...before.filter(isBody),
    ...modifiersOf(noun, phraseOf(noun), text),
    ...rest.slice(0, end < 0 ? undefined : end),
  ];
}

/** "90 across" is the diameter of what is round. */
function measureAcross(own: Item[], text: string): void {
  if (!own.some((item) => item.is === 'round' || (isBody(item) && ROUND_SHAPES.includes(item.is as Shape)))) return;
  for (const item of figuresOf(own, undefined))
    if (item.axis === 'across' && text.startsWith(' across', item.end))
      Object.assign(item, { role: 'diameter', axis: undefined });
}

export function shapeOf(items: Item[], text: string): Shape {
  const own = ownOf(items, text);
  measureAcross(own, text);
  const sizes = own.filter((item) => isFigure(item) && !isCount(item));
  const nouns = own.filter(isBody);
  // A noun in talk before the description may be of something else.
  const named = (nouns.some(({ isTalk }) => !isTalk) ? nouns.filter(({ isTalk }) => !isTalk) : nouns).map(
    ({ is }) => is as Shape,
  );
  // "Flange plate" is a plate, and "spacer sleeve" a sleeve.
  const shape =
    (named[0] === 'tube' && /^(flange|any)$/.test(named[1] ?? '') ? named[1] : undefined) ??
    named.find(
      (one) =>
        /^(cone|frustum)$/.test(one) &&
        own.indexOf(nouns.find(({ is }) => is === one) as Item) < own.indexOf(sizes[0] as Item),
    ) ??
    named.find(
      (one, at) =>
        one !== 'any' &&
        !(
          /^(flange|ring|tube|shaft|rod)$/.test(one) &&
          /^(plate|block)$/.test(named[at + 1] ?? '') &&
          (nouns[at + 1]?.start ?? 0) < (sizes[0]?.start ?? Infinity)
        ),
    ) ??
    'any';
  const isOfCorners = ({ phrase }: Item): boolean => own.some((one) => one.is === 'corners' && one.phrase === phrase);
  const [first] = sizes.filter(
    (item) =>
      !/^(thickness|height|length|overall)$/.test(item.role ?? '') && !(item.role === 'radius' && isOfCorners(item)),
  );
  const chain = first?.chain ?? [];
  if (ROUND_SHAPES.includes(shape)) {
    const isEven = chain.length === 3 && !chain[0]?.role && chain[0]?.quantity?.value === chain[1]?.quantity?.value;
    const isSquare =
      isEven || says(own, 'square', 'rectangular') || own.some(({ is, role }) => is === 'side' || role === 'side');
    const isOblong = figuresOf(own, 'length').length > 0 && figuresOf(own, 'width').length > 0;
    return (isSquare && /^(ring|flange|tube)$/.test(shape)) || (isOblong && first?.role === 'width') ? 'plate' : shape;
  }
  const isPlanned =
    sizes.some((item) => item.start < (first?.start ?? 0) && item.role === 'length') &&
    sizes.some(({ role }) => role === 'width');
  const isTurned =
    !isPlanned && chain.length < 3 && chain.some(({ role }) => /^(diameter|radius|outer)$/.test(role ?? ''));
  const isSaidRound =
    says(own, 'round') &&
    chain.length < 3 &&
    !(first?.role === 'width' || first?.role === 'side') &&
    own.some(({ is, start }) => is === 'round' && start < (sizes[1]?.start ?? Infinity));
  const isTapered = says(own, 'truncated') && figuresOf(own, 'diameter').length > 0;
  if (isTurned || isSaidRound || isTapered || (figuresOf(own, 'outer').length > 0 && chain.length < 3)) return 'disc';
  return shape === 'any' ? (figuresOf(own, 'height').length > 0 || chain.length === 3 ? 'block' : 'plate') : shape;
}
