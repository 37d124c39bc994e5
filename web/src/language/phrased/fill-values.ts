// Options, figures, levels and types of a tool that brings its own words.
import type { ToolParameter } from '../../bridge/tool.ts';
import { levelChoices } from '../choices.ts';
import type { Draft } from '../draft.ts';
import { settleType } from '../filling/new-type.ts';
import { optionOf } from '../filling/options.ts';
import { fillCount, fillLength, fillLevel, giveLength } from '../filling/placing.ts';
import { describesType, isTypeName, typesFitting, typesOf } from '../filling/types.ts';
import { has, is, isLength, isLevel, isWholeNumber, type Tag, type TagOf } from '../tag.ts';
import { isVerbOf } from './asking.ts';
import { following, leadsTo, plays, takeLed } from './leads.ts';
import { phrasesOf } from './phrases.ts';

/** Among an option's words, it stands for two or more of the others. As the parameter's words, they leave it out. */
const SEVERAL = '<several>';

export const mayBeLeftOut = ({ optional, default: rule }: ToolParameter): boolean =>
  optional === true || rule !== undefined;

export const isActiveViewByDefault = ({ default: rule }: ToolParameter): boolean =>
  JSON.stringify(rule) === '{"activeView":true}';

export const twinsOf = ({ tool }: Draft, { type }: ToolParameter): ToolParameter[] =>
  tool.parameters.filter((other) => other.type === type);

/** A second option is left over, and so is asked about. */
export function fillOption(draft: Draft, parameter: ToolParameter): void {
  if (parameter.roles?.includes('test') && !parameter.optionWords) return;
  const { sentence } = draft;
  const optionIn = (tag: Tag): string | undefined => {
    const own = tag.own?.find((role) => role.is === 'option' && role.parameter === parameter.name);
    if (own?.is === 'option') return own.option;
    const verb = phrasesOf(draft.tool).byVerb.find((one) => one.parameter === parameter.name && isVerbOf(one, tag));
    if (verb) return verb.option;
    return parameter.optionWords || !sentence.isFree(tag) ? undefined : optionOf(parameter, tag);
  };
  const tags = sentence.tags.filter(
    (tag) => optionIn(tag) && !sentence.newText.includes(tag) && !sentence.isRemark(tag),
  );
  // In "hide them for good", the verb only says which option is usual.
  const meant = tags.filter((tag) => !plays(tag, 'idle') && !/^的/.test(sentence.text.slice(tag.end)));
  const said = meant.find((tag) => !plays(tag, 'ask')) ?? meant[0] ?? tags[0];
  const several = Object.entries(parameter.optionWords ?? {}).find(([, words]) => words.includes(SEVERAL))?.[0];
  const isSeveral = (several !== undefined || parameter.words === SEVERAL) && new Set(tags.map(optionIn)).size > 1;
  const key = isSeveral ? several : said && optionIn(said);
  sentence.take(...tags.filter((tag) => isSeveral || optionIn(tag) === key));
  if (key) draft.give(parameter, key);
}

/** A value that is known by its look. With `needsLead`, only after one of its parameter's words. */
export function fillShaped(draft: Draft, parameter: ToolParameter, needsLead: boolean): void {
  const { sentence } = draft;
  const fits = (tag: Tag): tag is Tag => plays(tag, 'value', parameter);
  const tag = needsLead ? takeLed(sentence, parameter, fits) : sentence.remaining().find(fits);
  const own = tag?.own?.find((role) => role.is === 'value' && role.parameter === parameter.name);
  // In "named {level} - Fire", the shape is only the start of the text.
  const goesOn =
    parameter.type === 'text' && /^ (- )?[A-Z{]/.test(sentence.text.slice(tag?.end)) && /[{}]/.test(tag?.text ?? '');
  if (own?.is !== 'value' || !tag) return;
  if (goesOn && needsLead) {
    for (const other of [tag, ...leadsTo(sentence, parameter)]) sentence.release(other);
    return;
  }
  // "Five sheets, A301 to A305" says one figure twice.
  const echoes = sentence.free('quantity').filter(({ quantity }) => String(quantity.value) === own.value);
  sentence.take(tag, ...(parameter.name === 'count' ? echoes : []));
  draft.give(parameter, parameter.type === 'count' ? Number(own.value) : own.value);
}

export function fillOwnCount(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  // "10 blank A3 sheets" has words between its number and its noun.
  const counts = (tag: Tag): boolean => {
    const next = sentence.tags.slice(sentence.tags.indexOf(tag) + 1, sentence.tags.indexOf(tag) + 5);
    const end = next.findIndex((other) => plays(other, 'ask') || plays(other, 'option') || has(other, 'times'));
    return (
      end >= 0 &&
      next.slice(0, end).every((other) => !has(other, 'pause', 'in', 'to', 'with', 'group') && !is(other, 'quantity'))
    );
  };
  const counted = (): TagOf<'quantity'> | undefined => sentence.free('quantity').filter(isWholeNumber).find(counts);
  const tag = takeLed(sentence, parameter, isWholeNumber) ?? (parameter.name === 'count' ? counted() : undefined);
  // "One sheet for each plan" counts by the plans.
  if (tag?.quantity.value === 1 && parameter.name === 'count') sentence.take(tag, ...sentence.cued('times'));
  else if (tag) {
    sentence.take(tag, ...sentence.cued('times'));
    draft.give(parameter, tag.quantity.value);
  } else if (parameter.name === 'count' && sentence.cued('times').length > 0) fillCount(draft, parameter);
}

export function fillLedLength(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  // "Raise the cut plane on the Level 2 plan to 1500" has its value far from its word.
  const lead = leadsTo(sentence, parameter).find((tag) => !is(tag, 'cue'));
  const isSetTo = (tag: Tag): boolean =>
    isLength(tag) &&
    tag.start > (lead?.start ?? Infinity) &&
    /(\bto|[为成到至]) ?$/.test(sentence.text.slice(0, tag.start));
  const tag = takeLed(sentence, parameter, isLength) ?? sentence.free('quantity').find(isSetTo);
  sentence.take(tag);
  if (tag) giveLength(draft, parameter, tag);
  else if (parameter.roles) fillLength(draft, parameter);
}

/** What no condition has claimed. */
export function fillBareLength(draft: Draft, parameter: ToolParameter): void {
  const open = twinsOf(draft, parameter).filter((other) => !draft.isSettled(other));
  const owed = open.filter((other) => !mayBeLeftOut(other));
  const [tag, ...others] = draft.sentence.free('quantity').filter((one) => isLength(one) && /\d|米/.test(one.text));
  const [only, ...rivals] = owed.length > 0 ? owed : open;
  if (!tag || others.length + rivals.length > 0 || only !== parameter) return;
  if (mayBeLeftOut(parameter) && !tag.quantity.unit) return;
  draft.sentence.take(tag);
  giveLength(draft, parameter, tag);
}

export function fillOwnLevel(draft: Draft, parameter: ToolParameter): void {
  // "From the Level 3 walls" says which walls.
  const describesNoun = (one: Tag): boolean =>
    draft.takes('elements') && is(draft.sentence.after(one, 'of'), 'category');
  const tag = takeLed(draft.sentence, parameter, (one): one is TagOf<'named'> => isLevel(one) && !describesNoun(one));
  // Beside elements, a level that nothing leads to says where they are.
  if (!tag && !(draft.takes('elements') && mayBeLeftOut(parameter))) fillLevel(draft, parameter);
  if (!tag) return;
  const [id, ...others] = tag.ids;
  const choices = levelChoices(draft.vocabulary, tag.ids);
  if (id && others.length === 0) draft.give(parameter, { id });
  else draft.askFor(parameter, { reason: id ? 'several' : 'unknown', words: tag.text, choices });
}

/** The rest is done once the elements' categories are known. */
export function claimOwnType(draft: Draft, parameter: ToolParameter): () => void {
  const { sentence } = draft;
  const own = parameter.categories ?? [];
  const types = typesOf(draft, own);
  const led = leadsTo(sentence, parameter)
    .map((lead) => ({ lead, run: sentence.run(following(sentence, lead).at(-1), describesType) }))
    .find(({ lead, run }) => run.length > 0 && (!is(lead, 'cue') || typesFitting(types, run).length > 0));
  const isOwn = (run: Tag[]): boolean =>
    typesFitting(types, run).length > 0 &&
    (run.some(isTypeName) ||
      (own.length > 0 && plays(sentence.after(run.at(-1), 'of'), 'ask')) ||
      plays(sentence.after(run.at(-1), 'of'), 'lead', parameter) ||
      !draft.takes('elements'));
  const isUnled = !parameter.of && (own.length > 0 || !draft.takes('elements'));
  const tags = led?.run ?? (isUnled ? sentence.runs(describesType).find(isOwn) : undefined) ?? [];
  if (tags.length > 0) sentence.take(...tags, ...leadsTo(sentence, parameter), ...sentence.cued('type', 'family'));
  // The "door" of "door type 900 x 2100" says nothing more.
  const categories =
    tags.length > 0 && !draft.takes('elements') ? typesFitting(types, tags).map(({ category }) => category) : [];
  sentence.take(...sentence.free('category').filter(({ ids }) => ids.some((id) => categories.includes(id))));
  return () => {
    if (tags.length > 0 || !mayBeLeftOut(parameter))
      settleType(draft, parameter, parameter.of ? draft.categories : own, tags);
  };
}
