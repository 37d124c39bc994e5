// What a size with no unit is in. A part is drawn in mm or inches, whatever the building is in.
import { type LengthUnit, MM_PER } from '../../words/measure.ts';
import { isWithin } from '../filling/plausible.ts';
import { type Item, isCount, isFigure } from './figures.ts';
import type { Things } from './things.ts';
import type { Working } from './working.ts';

/** In mm: a part's largest size. */
const USUAL: [number, number] = [5, 20_000];

const isLength = (item: Item): boolean =>
  isFigure(item) && !isCount(item) && item.role !== 'angle' && item.role !== 'thread';

/** "200 x 150 x 10 mm" has one unit for all, but the 100 of "100 x 10 x 2 m" is not metres. */
function shareLastUnits(items: Item[]): void {
  for (const { chain = [] } of items) {
    // In "3/4 x 10 x 10" only the fraction shows that they are inches.
    const isFraction =
      chain.some(({ quantity }) => quantity?.typedIn === 'in') &&
      chain.every(({ quantity }) => quantity?.unit || (quantity?.value ?? 0) <= 48);
    const unit = chain.at(-1)?.quantity?.typedIn ?? (isFraction ? 'in' : undefined);
    const bare = chain.filter((item) => isLength(item) && !item.quantity?.unit);
    const isCounted =
      bare.length === 1 &&
      chain.length === 2 &&
      items.some(({ is, start, phrase }) => is === 'hole' && phrase === bare[0]?.phrase && start > bare[0].start);
    const isLong =
      (unit === 'm' || unit === 'ft') &&
      (chain.at(-1)?.role === 'length' && unit === 'm'
        ? bare.some(({ quantity }) => Number.isInteger(quantity?.value))
        : bare.some(({ quantity }) => (quantity?.value ?? 0) >= 10));
    if (!unit || isCounted || isLong) continue;
    for (const item of bare)
      item.quantity = { value: (item.quantity?.value ?? 0) * MM_PER[unit], unit: 'mm', typedIn: unit };
  }
}

/** Among inches, a bare .500 is no millimetres, and nor are the sizes in plan of "10 by 7, half an inch thick". */
function mayBeMetric(items: Item[], sizes: Item[]): boolean {
  const values = (some: Item[], isTyped: boolean): number[] =>
    some.flatMap(({ quantity }) => (quantity && Boolean(quantity.unit) === isTyped ? quantity.value : []));
  const typed = values(items.filter(isLength), true);
  const bare = values(items.filter(isLength), false).filter(
    (value) => !typed.some((mm) => Math.abs(mm - value * MM_PER.in) < 0.01),
  );
  const own = values(sizes, false).filter((value) => bare.includes(value));
  return (
    bare.length > 0 &&
    Math.min(...bare) >= 2 &&
    !(own.length > 1 && Math.max(...own) < 2 * Math.min(...values(sizes, true)))
  );
}

export function settleUnit(work: Working, items: Item[], { body }: Things, project: LengthUnit): void {
  shareLastUnits(items);
  const declared = items.findLast(({ kind }) => kind === 'unit');
  const sizes = body.items.filter(isLength);
  const typed = new Set(sizes.flatMap(({ quantity }) => quantity?.typedIn ?? []));
  const isImperial = project === 'ft' || project === 'in';
  const isInInches = typed.has('in') || typed.has('ft');
  const largest = Math.max(
    ...sizes.filter(({ quantity }) => !quantity?.unit).map(({ quantity }) => quantity?.value ?? 0),
  );
  const all: LengthUnit[] = [...new Set<LengthUnit>(isImperial ? [project, 'in', 'mm'] : [project, 'mm'])];
  const usual = all.filter((unit) => isWithin(largest * MM_PER[unit], USUAL));
  let units: LengthUnit[];
  if (declared) units = [declared.is as LengthUnit];
  else if (isInInches) units = isImperial || !mayBeMetric(items, sizes) ? ['in'] : ['in', 'mm'];
  else if (typed.size > 0) units = [typed.has('cm') && project === 'cm' ? 'cm' : 'mm'];
  else if (largest < 0 || sizes.every(({ role }) => role === 'thickness')) units = [isImperial ? 'in' : 'mm'];
  else if (usual.length === 0) units = largest < USUAL[0] ? ['m', 'in', 'mm'] : ['mm'];
  else units = project === 'in' && usual.includes('in') && largest < 60 ? ['in'] : usual;
  const bare = items.filter(
    (item) =>
      isLength(item) &&
      !item.quantity?.unit &&
      !(isInInches && /^ ?(?:x ?[\d.]|(?:[a-z]+ )?holes)/i.test(work.text.slice(item.end)) && !item.role),
  );
  const [only] = units;
  if (units.length === 1 || bare.length === 0)
    work.bare = { unit: only, source: declared || only === project ? 'words' : 'rule' };
  else work.bare = { unit: work.choose(body, 'unit', units), source: 'answer' };
}
