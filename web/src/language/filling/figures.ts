// Which figure a question wants, and of which parameter.
import type { ToolParameter } from '../../bridge/tool.ts';
import { COST, type Draft } from '../draft.ts';
import { has, is, type Tag } from '../tag.ts';
import { UNIT_OF } from '../typed-value.ts';
import { fieldWordsOf, needField } from './fields.ts';

const ADDS_UP = ['length', 'area', 'volume', 'perimeter'];

/** "Pipe length" is a total. "Pipe lengths", "the length of each pipe" and "list the length" are not. */
function impliesTotal(draft: Draft, tag: Tag): boolean {
  const { sentence } = draft;
  if (is(tag, 'unit') || sentence.tags.some(({ key }) => key.startsWith('how much'))) return true;
  if (!is(tag, 'property') || !ADDS_UP.includes(tag.property)) return false;
  const isGrouped = sentence.tags.some((other) => has(other, 'group') && !sentence.isFree(other));
  const isOfEach =
    sentence.asksTo('list') ||
    sentence.cued('group').length > 0 ||
    (tag.key.endsWith('s') && !sentence.asksTo('count')) ||
    draft.isAboutNamed;
  return isGrouped || !isOfEach || sentence.asksTo('sum');
}

/** What "how much" of a category is measured in. Of walls it could be any of three things. */
const AMOUNTS: [RegExp, string[]][] = [
  [/Curves|Framing|CableTray|Conduit|Railing/, ['length']],
  [/Rooms|Floors|Ceilings|Roofs/, ['area']],
  [/Walls/, []],
];

function fillAmountOf(draft: Draft, parameter: ToolParameter): boolean {
  const verb = draft.sentence.tags.find(({ key }) => key === 'how much');
  const properties = AMOUNTS.find(([categories]) => categories.test(draft.categories[0] ?? ''))?.[1];
  if (!verb || !properties) return false;
  const field = needField(draft, verb, properties.length > 0 ? { properties } : {}, ({ kind }) => kind in UNIT_OF);
  draft.implied.options.push('sum');
  if (field) draft.give(parameter, field.key);
  else draft.defer(parameter);
  return true;
}

export function fillMeasuredField(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const [extreme] = sentence.free('extreme');
  // "How many metres of pipe" names a length by its unit.
  const unit = sentence.free('unit').find((tag) => {
    const lead = sentence.before(tag, 'with');
    return is(lead, 'option') || (is(lead, 'action') && sentence.asksTo('count')) || sentence.after(tag)?.key === 'of';
  });
  const run = sentence.cued('geometry').find((tag) => tag.key === 'run' && is(sentence.before(tag), 'option'));
  const tag = sentence.free('property', 'field')[0] ?? extreme ?? unit ?? run;
  if (!tag && fillAmountOf(draft, parameter)) return;
  const isStated = sentence.free('option').some(({ option }) => option === 'sum' || option === 'mean');
  if (!tag || !(extreme || isStated || impliesTotal(draft, tag))) return;

  const words = is(tag, 'unit', 'cue') ? { properties: ['length'] } : fieldWordsOf(tag);
  const field = needField(draft, tag, words, ({ kind }) => !['text', 'yesno', 'element'].includes(kind));
  sentence.take(
    tag,
    extreme,
    ...sentence.free('property').filter(({ property }) => property === words.properties?.[0]),
  );
  if (extreme || !isStated) draft.implied.options.push(extreme?.which ?? 'sum');
  // A list can say which element is the longest as well as how long it is.
  draft.cost += extreme ? COST.unclear : -2 * COST.slight;
  if (field?.kind === 'text') draft.isMisread = true;
  if (field) draft.give(parameter, field.key);
  else draft.defer(parameter);
}

/** With no parameter to add up, "in total" and 一共 only stress the count. */
export function fillCounting(draft: Draft, parameter: ToolParameter): void {
  const { sentence, tool } = draft;
  const totals = sentence.free('option').filter(({ option }) => option === 'sum');
  const isGrouped = tool.parameters.some(({ name, roles }) => roles?.includes('group') && name in draft.arguments);
  sentence.take(...totals);
  if (totals.length > 0) draft.cost -= COST.slight;
  if (totals.length > 0 || sentence.asksTo('count')) draft.give(parameter, 'count');
  else if (!isGrouped && !draft.actions.includes('sum')) draft.cost += COST.unclear;
  // Nobody counts one door that they have named.
  if (draft.isAboutNamed && !isGrouped) draft.cost += COST.unsaid / 2;
}
