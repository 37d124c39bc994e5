// A turned body as its sections, from the bottom up. Each is a cylinder or a cone.
import { isBody } from './asides.ts';
import { figuresOf, type Item, says } from './figures.ts';
import type { Thing } from './sharing.ts';
import { derived, latest, type Size, type Working } from './working.ts';

export interface Section {
  /** It keys the section's questions. */
  thing: Thing;
  diameter: Size;
  /** Of a cone. */
  top?: Size;
  height?: Size;
  /** The end of the whole that it is said to be at. */
  end?: string;
}

export const DIAMETERS = ['diameter', 'outer', 'radius'] as const;
export const HEIGHTS = ['height', 'length', 'thickness', 'depth', 'width'] as const;

export const isTaper = ({ is, kind }: Item): boolean =>
  kind !== 'idle' && /^(cone|frustum|truncated|pointed)$/.test(is);

/** The ends that figures are said to be at, in their order. */
function endsOf(work: Working, body: Thing, figures: Item[]): (string | undefined)[] {
  const ends = body.items.filter(
    ({ kind, is, phrase }) =>
      kind === 'place' && /^(top|bottom)$/.test(is) && figures.some((one) => one.phrase === phrase),
  );
  work.takes(body, 'top', 'bottom');
  const isAlone = (phrase: number): boolean => figures.filter((one) => one.phrase === phrase).length === 1;
  return figures.map(
    (figure, at) =>
      (ends.length === figures.length
        ? ends[at]
        : ends.findLast(({ phrase }) => phrase === figure.phrase && isAlone(phrase))
      )?.is,
  );
}

export function coneOf(work: Working, body: Thing, isCut: boolean): Section {
  const diameters = figuresOf(body.items, ...DIAMETERS);
  const ends = endsOf(work, body, diameters);
  const isTopFirst = ends[0] === 'top' || (ends[1] === 'bottom' && ends[0] === undefined);
  const atTop = diameters.filter((_, at) => (ends[at] ? ends[at] === 'top' : at === (isTopFirst ? 0 : 1)));
  const isPointed = work.takes(body, 'pointed');
  const isTruncated = work.takes(body, 'truncated') || isCut;
  return {
    thing: body,
    diameter: work.diameter(diameters.filter((item) => !atTop.includes(item))) ?? work.ask(body, 'diameter'),
    top: work.diameter(atTop) ?? (isTruncated && !isPointed ? work.ask(body, 'topDiameter') : derived(0)),
    height: work.agreed(figuresOf(body.items, ...HEIGHTS)),
  };
}

/** A taper that comes after a whole section starts one of its own: "Ø200 x 800, then tapering to Ø120 over 100". */
export function laterTaperOf(body: Thing): Item | undefined {
  const [diameter, height] = [DIAMETERS, HEIGHTS].map((roles) => figuresOf(body.items, ...roles)[0]);
  const heights = latest(figuresOf(body.items, ...HEIGHTS, 'overall'));
  const start = Math.max(diameter?.start ?? Infinity, height?.start ?? Infinity);
  const [first] = body.items.filter(isTaper);
  return first && first.start > start && heights.length > 1 ? first : undefined;
}

function straightOf(work: Working, body: Thing, diameters: Item[], heights: Item[]): Section[] {
  const ends = endsOf(work, body, diameters);
  return diameters.map((item, at) => {
    const next = diameters[at + 1]?.start ?? Infinity;
    const own =
      heights.length === diameters.length
        ? heights.slice(at, at + 1)
        : heights.filter(({ start }) => start > item.start && start < next);
    const thing: Thing = at === 0 ? body : { ...body, kind: 'boss', number: 100 + at };
    return { thing, diameter: work.diameter([item]) as Size, height: work.agreed(own), end: ends[at] };
  });
}

export function stackOf(work: Working, body: Thing): Section[] {
  const taper = laterTaperOf(body);
  const [diameters = [], heights = []] = [DIAMETERS, HEIGHTS].map((roles) => figuresOf(body.items, ...roles));
  const isBefore = ({ start, phrase }: Item): boolean =>
    !taper || (start < taper.start && !(isBody(taper) && phrase === taper.phrase));
  const sections = straightOf(work, body, diameters.filter(isBefore), heights.filter(isBefore));
  if (taper) {
    const sizes = diameters.filter((item) => !isBefore(item)).map((item) => work.diameter([item]) as Size);
    const isPointed =
      work.takes(body, 'pointed') || (taper.is === 'cone' && sizes.length < 2 && !says(body.items, 'truncated'));
    const thing: Thing = { ...body, kind: 'boss', number: 100 + sections.length };
    work.takes(body, 'truncated');
    sections.push({
      thing,
      diameter: (sizes.length > 1 || isPointed ? sizes[0] : undefined) ?? (sections.at(-1)?.diameter as Size),
      top: isPointed ? derived(0) : (sizes.at(-1) ?? work.ask(thing, 'topDiameter')),
      height: work.agreed(heights.filter((item) => !isBefore(item))),
    });
  }
  const starts = body.items.find(
    ({ role, is, places }) => (role === 'from' || is === 'from') && /^(top|bottom)$/.test(places?.join() ?? ''),
  );
  if (starts) starts.isUsed = true;
  work.takes(body, 'upwards', 'first');
  const isDown =
    work.takes(body, 'downwards') ||
    starts?.places?.[0] === 'top' ||
    /\d\s*(?:mm )?(?:sitting )?(?:on top of|above|on) (?:an? )?[øφ⌀]/i.test(work.text) ||
    sections[0]?.end === 'top' ||
    sections.at(-1)?.end === 'bottom';
  return isDown && !taper ? sections.reverse() : sections;
}
