// One of the things that a project holds by name: a view, a template, a workset.
import type { NamedThing } from '../../bridge/model.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { namedChoices, nearestFirst } from '../choices.ts';
import type { Draft } from '../draft.ts';
import { has, is, isLevel, SCHEDULES, type Tag, type TagOf, VIEWS } from '../tag.ts';
import { mayBeLeftOut } from './fill-values.ts';
import { following, leadsTo, plays, takeLed } from './leads.ts';
import { stemOf } from './phrases.ts';

const CAN_BE_ACTIVE = ['view', 'sheet', 'schedule'];

/** "The Level 2 plan" is the one plan of that level, whatever it is called. */
function viewDescribed({ sentence }: Draft, things: NamedThing[]): [Tag[], NamedThing[]] | undefined {
  const noun = sentence.free('category').find(({ ids }) => ids.includes(VIEWS));
  const near = [sentence.before(noun, 'of'), sentence.after(noun, 'in', 'named')];
  const name = near.find((tag) => sentence.isFree(tag) && (isLevel(tag) || is(tag, 'thing')));
  if (!noun || (!name && !noun.viewKinds)) return undefined;
  const fits = ({ id, viewKind, level }: NamedThing): boolean =>
    (noun.viewKinds?.includes(viewKind ?? '') ?? true) &&
    (!is(name, 'named', 'thing') || name.ids.includes(is(name, 'thing') ? id : (level ?? '')));
  return [[noun, ...(name ? [name] : [])].sort((a, b) => a.start - b.start), things.filter(fits)];
}

/** 门明细表 is the one schedule of doors. */
function scheduleDescribed({ sentence }: Draft, things: NamedThing[]): [Tag[], NamedThing[]] | undefined {
  const noun = sentence.free('category').find(({ ids }) => ids.includes(SCHEDULES));
  const listed = sentence.before(noun, 'of');
  if (!noun || !is(listed, 'category') || !sentence.isFree(listed)) return undefined;
  return [[listed, noun], things.filter(({ category }) => listed.ids.includes(category ?? ''))];
}

/** Words beside the kind's noun, or after a lead. Part of a name is enough if it fits one. */
function partlyNamed(
  { sentence }: Draft,
  parameter: ToolParameter,
  things: NamedThing[],
): [Tag[], NamedThing[]] | undefined {
  // Capitals show a name in "the Tender Plan template", whatever else its words mean.
  const isWord = (tag: Tag): boolean =>
    (is(tag, 'unknown', 'value', 'quantity', 'trait') && tag.key !== '一') ||
    tag.isQuoted === true ||
    (is(tag, 'boundary', 'category', 'property') &&
      tag.start > 0 &&
      /^[A-Z][a-z]/.test(tag.text) &&
      !plays(tag, 'noun'));
  const fitting = (run: Tag[]): NamedThing[] => {
    const words = stemOf(sentence.textOf(run)).match(/(?:\p{Script=Han} ?)+|\S+/gu) ?? [];
    return things.filter(({ names }) =>
      words.every((word) => ` ${stemOf(names.join(' '))} `.includes(` ${word.trim()} `)),
    );
  };
  const isAtNoun = (run: Tag[]): boolean =>
    [sentence.before(run[0], 'named'), sentence.after(run.at(-1), 'of')].some((tag) => plays(tag, 'noun', parameter));
  const isLed = (run: Tag[]): boolean =>
    leadsTo(sentence, parameter).some(
      (lead) => following(sentence, lead).at(-1) === run[0] && (!is(lead, 'cue') || fitting(run).length > 0),
    );
  const run = sentence.runs(isWord).find((one) => isAtNoun(one) || isLed(one));
  return run && [run, fitting(run)];
}

export function fillNamed(draft: Draft, parameter: ToolParameter): void {
  const { sentence, vocabulary, tool } = draft;
  const things = (vocabulary.named ?? []).filter(({ kind }) => kind === parameter.kind);
  const mayBeActive = CAN_BE_ACTIVE.includes(parameter.kind ?? '');
  const fits = (tag: Tag): tag is TagOf<'thing' | 'named' | 'cue'> =>
    (is(tag, 'thing') && tag.of === parameter.kind) ||
    (mayBeActive && is(tag, 'named') && tag.of === 'element' && things.some(({ id }) => tag.ids.includes(id))) ||
    (mayBeActive && has(tag, 'activeView'));
  // In "align the sheets to A101", only the lead tells the one sheet from the others.
  const needsLead =
    mayBeActive &&
    parameter.words !== undefined &&
    tool.parameters.some(({ categories }) => categories?.some((id) => /^OST_(Views|Sheets|Schedules)$/.test(id)));
  const describe = { view: viewDescribed, schedule: scheduleDescribed }[parameter.kind as string];
  const described = needsLead ? undefined : describe?.(draft, things);
  const tag = described
    ? undefined
    : (takeLed(sentence, parameter, fits) ?? (needsLead ? undefined : sentence.remaining().find(fits)));
  const byName = (ids: string[]): NamedThing[] => things.filter(({ id }) => ids.includes(id));
  const [tags, fitting] =
    described ??
    (tag ? [[tag], byName(is(tag, 'thing', 'named') ? tag.ids : [])] : partlyNamed(draft, parameter, things)) ??
    [];
  const beside = [sentence.before(tags?.[0], 'named'), sentence.after(tags?.at(-1), 'of')];
  sentence.take(...(tags ?? []), ...beside.filter((other) => plays(other, 'noun', parameter)));
  if (tags && has(sentence.before(tags[0]), 'named')) sentence.take(sentence.before(tags[0]));

  const [only, ...others] = fitting ?? [];
  const words = tags && sentence.textOf(tags);
  // The fields that follow are those of what a schedule lists.
  if (only?.category && others.length === 0) draft.categories = [only.category];
  if (has(tag, 'activeView')) draft.give(parameter, { activeView: true });
  else if (only && others.length === 0) draft.give(parameter, { id: only.id });
  else if (only) draft.askFor(parameter, { reason: 'several', words, choices: namedChoices([only, ...others]) });
  else if (words)
    draft.askFor(parameter, { reason: 'unknown', words, choices: nearestFirst(namedChoices(things), words) });
  else if (!mayBeLeftOut(parameter)) draft.askFor(parameter, { choices: namedChoices(things) });
}
