// Conditions on a number: "wider than 900", "between 2 and 3 m long", 宽度不到1米.
import type { Comparison, Filter } from '../../bridge/element-set.ts';
import type { Field, Value } from '../../bridge/model.ts';
import { tidy } from '../../words/numbers.ts';
import type { Draft } from '../draft.ts';
import { type FieldWords, fieldWordsOf, needField } from '../filling/fields.ts';
import { isUnusual, unusualValue } from '../filling/plausible.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, isWholeNumber, ROOMS, type Tag, type TagOf } from '../tag.ts';
import { quantityAs, UNIT_OF } from '../typed-value.ts';
import { type Condition, claim } from './condition.ts';

type Amount = TagOf<'quantity'>;

/** A number and the words that compare with it. */
interface Compared {
  how: Comparison;
  /** The upper end of a range. */
  upper?: Amount;
  comparison?: TagOf<'comparison'>;
  /** In order. Only the number, if nothing compares. */
  tags: Tag[];
}

const OPPOSITE: Partial<Record<Comparison, Comparison>> = {
  '=': '!=',
  '!=': '=',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
};

function rangeFrom(sentence: Sentence, lower: Amount): Compared | undefined {
  const upper = sentence.after(lower, 'and', 'to');
  if (!is(upper, 'quantity') || !sentence.isFree(upper)) return undefined;
  const between = [sentence.before(lower), sentence.after(upper)].find((tag) => has(tag, 'between'));
  const isRange = between ?? has(sentence.after(lower), 'to');
  const tags = [lower, upper, ...(between ? [between] : [])].sort((a, b) => a.start - b.start);
  return isRange ? { how: '>=', upper, tags } : undefined;
}

function comparedAt(sentence: Sentence, amount: Amount): Compared {
  const range = rangeFrom(sentence, amount);
  if (range) return range;
  const lead = sentence.before(amount, 'than', 'is', 'in');
  if (is(lead, 'comparison') && !lead.follows && sentence.isFree(lead)) {
    return { how: lead.is, comparison: lead, tags: [lead, amount] };
  }
  const next = sentence.after(amount);
  const trail = is(next, 'property') ? sentence.after(next) : next;
  if (is(trail, 'comparison') && trail.follows) return { how: trail.is, comparison: trail, tags: [amount, trail] };
  // "900 or wider" has no number after its comparison.
  const inclusive = has(trail, 'or', 'and') ? sentence.after(trail) : undefined;
  if (
    is(inclusive, 'comparison') &&
    /^[<>]$/.test(inclusive.is) &&
    !is(sentence.after(inclusive, 'than'), 'quantity')
  ) {
    return { how: inclusive.is === '<' ? '<=' : '>=', comparison: inclusive, tags: [amount, trail as Tag, inclusive] };
  }
  return { how: '=', tags: [amount] };
}

/** The word that says what is measured: "900 wide", "width is 900", "wider than 900". */
function measuredBy(sentence: Sentence, { tags, comparison }: Compared, opening: Tag): Tag | undefined {
  const before = sentence.before(opening, 'is', 'in');
  const isNamedBefore = is(before, 'property', 'field') && sentence.isFree(before);
  const after = tags
    .map((tag) => (sentence.after(tag)?.key === 'in' ? sentence.after(tag, 'in') : sentence.after(tag)))
    .find((tag) => is(tag, 'property') && sentence.isFree(tag));
  // In "width 900 height 2100", "height" belongs to the number after it.
  const leadsAnother = is(sentence.after(after, 'is'), 'quantity') && !(is(after, 'property') && after.isAdjective);
  if (is(after, 'property') && (after.isAdjective || !isNamedBefore) && !leadsAnother) return after;
  if (isNamedBefore) return before;
  if (comparison?.properties) return comparison;
  // "Rooms with 12 or more seats" counts seats, and is no area.
  const counted = sentence.tags[sentence.tags.indexOf(tags.at(-1) as Tag) + 1];
  const isBare = comparison && tags.every((tag) => !is(tag, 'quantity') || !tag.quantity.unit);
  if (isBare && is(counted, 'field', 'unknown') && sentence.isFree(counted)) return counted;
  const isStated = tags.length > 1 || has(sentence.before(opening), 'is');
  return isStated && is(before, 'unknown') && sentence.isFree(before) ? before : undefined;
}

/** "Pipes under 6 ft" are short. Under 50 mm they may be thin instead, so that is asked. */
function isLengthOfRun({ categories }: Draft, { quantity: { value, typedIn } }: Amount): boolean {
  const areRuns = categories.length > 0 && categories.every((id) => /Curves|Framing|CableTray|Conduit/.test(id));
  return (
    areRuns && value >= (categories.includes('OST_DuctCurves') ? 1000 : 300) && (typedIn === 'm' || typedIn === 'ft')
  );
}

function impliedBy(draft: Draft, amount: Amount, isCompared: boolean): FieldWords | undefined {
  const { quantity, property } = amount;
  if (property) return { properties: [property] };
  if (isCompared && isLengthOfRun(draft, amount)) return { properties: ['length'] };
  if (quantity.unit === 'm3') return { properties: ['volume'] };
  const isArea = quantity.unit === 'm2' || (isCompared && !quantity.unit && draft.categories[0] === ROOMS);
  return isArea ? { properties: ['area'] } : undefined;
}

/** A number as a value of a field. A bare length that the field cannot mean is asked about. */
function valueFor(draft: Draft, field: Field, amount: Amount): Value | undefined {
  const value = quantityAs(field.kind, amount.quantity, draft.bareLength);
  const question = {
    id: `value:${amount.key}`,
    about: 'value',
    reason: 'unknown',
    words: amount.text,
    field,
  } as const;
  if (value === undefined) {
    return draft.ask({ ...question, parameter: { name: 'value', type: 'value', title: { en: field.name } } }) as Value;
  }
  if (amount.quantity.unit || !isUnusual(field, value)) return value;
  return draft.ask({ ...question, ...unusualValue(draft, field, amount) }) as Value;
}

/** In "between 2 and 3 m" the unit is that of both, but not in "between 800 and 1.2 m". */
function inUnitOf(upper: Amount | undefined, lower: Amount): Amount {
  const typed = Number.parseFloat(upper?.text.normalize('NFKC').replace(',', '.') ?? '');
  if (!upper?.quantity.unit || lower.quantity.unit || !(lower.quantity.value <= typed)) return lower;
  return {
    ...lower,
    quantity: { ...upper.quantity, value: tidy((lower.quantity.value * upper.quantity.value) / typed) },
  };
}

function filterOf(
  draft: Draft,
  field: Field,
  amount: Amount,
  { how, upper }: Compared,
  isNegated: boolean,
): Filter | undefined {
  const value = valueFor(draft, field, inUnitOf(upper, amount));
  const most = upper && valueFor(draft, field, upper);
  if (value === undefined || (upper && most === undefined)) return undefined;
  if (!upper) return { field: field.key, is: isNegated ? (OPPOSITE[how] ?? how) : how, value };
  const sizeOf = (one?: Value): number => Number(typeof one === 'object' ? one?.value : one);
  const [least, greatest] = sizeOf(value) > sizeOf(most) ? [most, value] : [value, most];
  const range: Filter = {
    and: [
      { field: field.key, is: '>=', value: least },
      { field: field.key, is: '<=', value: greatest },
    ],
  };
  return isNegated ? { not: range } : range;
}

export function conditionsByMeasure(draft: Draft): Condition[] {
  const { sentence } = draft;
  const conditions: Condition[] = [];
  // "Longer than 2 m but under 5" names its parameter once.
  let earlier: FieldWords | undefined;
  for (const amount of sentence.free('quantity')) {
    if (!sentence.isFree(amount)) continue;
    const compared = comparedAt(sentence, amount);
    // The two of "the area of the two kitchens" counts them.
    const isCount =
      isWholeNumber(amount) && compared.tags.length === 1 && is(sentence.after(amount), 'category', 'named');
    if (isCount && sentence.tags[sentence.tags.indexOf(amount) - 1]?.key.match(/^(the|these|those|all|of|这|那)$/))
      continue;
    const [first = amount, ...others] = compared.tags;
    const negation = sentence.cued('not', 'without').find((tag) => tag === sentence.before(first, 'is'));
    const source = measuredBy(sentence, compared, negation ?? first);
    const last = compared.upper ?? amount;
    const isCompared = others.length > 0;
    const words = source
      ? fieldWordsOf(source)
      : (impliedBy(draft, last, isCompared) ?? (isCompared ? earlier : undefined));
    if (!words && !isCompared) continue;

    const { unit } = last.quantity;
    const field = needField(draft, source ?? amount, words ?? {}, ({ kind }) =>
      unit ? UNIT_OF[kind] === unit : kind !== 'text',
    );
    if (field?.kind === 'text') continue;
    if (field) draft.mentioned.push(field.key);
    if (field && compared.how === '=') draft.tested.push(field);
    const filter = field && filterOf(draft, field, amount, compared, negation !== undefined);
    const family = compared.how === '=' && !negation ? field?.key : undefined;
    conditions.push(claim(draft, [...compared.tags, negation, source], filter, family));
    earlier = words;
  }
  return conditions;
}
