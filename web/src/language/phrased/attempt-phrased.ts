// Reads a request as a call of a tool that brings its own words. They take the place of the glossary's verbs and roles.
import type { ParameterType, Tool, ToolParameter } from '../../bridge/tool.ts';
import { type Attempt, concluded } from '../attempt.ts';
import { COST, Draft, type Situation } from '../draft.ts';
import { fillAngle, fillOffset, fillPoints } from '../filling/geometry.ts';
import { fillCategory } from '../filling/options.ts';
import { fillHost } from '../filling/placing.ts';
import { passRemarks } from '../remarks.ts';
import { Sentence } from '../sentence.ts';
import { is, LEVELS, SHEETS, type Tag } from '../tag.ts';
import type { Tagging } from '../tagging/taggings.ts';
import { askingTags, asksAbout, isNoun } from './asking.ts';
import { claimBareFields, claimLedFields, claimOwnValue, settleFields } from './fill-fields.ts';
import { fillNamed } from './fill-named.ts';
import { fillRule } from './fill-rule.ts';
import { fillSets } from './fill-sets.ts';
import { fillBareText, fillLedText, fillNameAfterNoun } from './fill-texts.ts';
import {
  claimOwnType,
  fillBareLength,
  fillLedLength,
  fillOption,
  fillOwnCount,
  fillOwnLevel,
  fillShaped,
  mayBeLeftOut,
} from './fill-values.ts';
import { passAsides, passIdleWords } from './idle-words.ts';
import { plays } from './leads.ts';

function fill(draft: Draft): void {
  const each = <Rest>(step: (draft: Draft, parameter: ToolParameter) => Rest, ...types: ParameterType[]): Rest[] =>
    draft.tool.parameters
      .filter((parameter) => types.includes(parameter.type) && !draft.isSettled(parameter))
      .map((parameter) => draft.claiming(parameter, () => step(draft, parameter)));
  const fields = new Map<ToolParameter, Tag[]>();

  // What a word leads to goes first, so that it is taken for nothing else.
  each((_, parameter) => fields.set(parameter, claimLedFields(draft, parameter)), 'field', 'fields');
  each((_, parameter) => fillShaped(draft, parameter, true), 'count', 'text');
  each(fillLedLength, 'length');
  each(fillLedText, 'text');
  each((_, parameter) => fillShaped(draft, parameter, false), 'count', 'text');
  each(fillOwnCount, 'count');
  each(fillNameAfterNoun, 'text');
  each(fillOption, 'choice');
  const values = each(claimOwnValue, 'value');
  each(fillNamed, 'named');
  each(fillRule, 'choice');
  each(fillPoints, 'point', 'points');
  each(fillOffset, 'offset');
  each(fillAngle, 'angle');
  each(fillOwnLevel, 'level');
  each(fillHost, 'host');
  const types = each(claimOwnType, 'type');
  each(fillBareText, 'text');
  const open = [...fields]
    .filter(([parameter, tags]) => tags.length === 0 && !draft.isSettled(parameter))
    .map(([parameter]) => parameter);
  for (const parameter of open) {
    const isNext = parameter === open[0] || !mayBeLeftOut(parameter);
    fields.set(parameter, claimBareFields(draft, parameter, isNext));
  }

  // In "fill in the comments from the host", one parameter is both read and written.
  const [first, second] = [...fields.keys()];
  const isLoneTarget =
    second?.name === 'target' &&
    first &&
    !fields.get(first)?.length &&
    draft.sentence.tags.some((tag) => plays(tag, 'option'));
  if (isLoneTarget) fields.set(first, fields.get(second) ?? []);

  fillSets(draft);
  draft.sentence.take(...draft.sentence.free('category').filter((tag) => plays(tag, 'ask') || plays(tag, 'idle')));
  each((_, parameter) => {
    fillCategory(draft, parameter);
    const category = draft.arguments[parameter.name]?.value;
    if (typeof category === 'string' && draft.categories.length === 0) draft.categories = [category];
  }, 'category');
  // The fields of a sheet list are those of sheets.
  if (draft.categories.length === 0 && Object.values(draft.arguments).some(({ value }) => value === 'sheets'))
    draft.categories = [SHEETS];
  each(fillBareLength, 'length');
  for (const settle of types) settle();
  for (const [parameter, tags] of fields) settleFields(draft, parameter, tags);
  for (const settle of values) settle();
}

export function attemptPhrased(
  text: string,
  tagging: Tagging,
  tool: Tool,
  situation: Situation,
  isChosen = false,
): Attempt | undefined {
  const draft = new Draft(tool, new Sentence(text, tagging.tags), situation);
  passRemarks(draft.sentence);
  passAsides(draft);
  const asking = askingTags(draft);
  if (!asking && !isChosen) return undefined;
  draft.asking = asking ?? [];
  draft.hasVerb = asking !== undefined;
  // The "sheets" of "list the sheets" and the "marks" of "duplicate marks" may have more to say.
  draft.sentence.take(...draft.asking.filter((tag) => !isNoun(tag) && !plays(tag, 'value')));
  // Of two tools that fit, the one that names more of the request is meant.
  draft.cost -= COST.slight * (3 + draft.asking.length + Number(draft.asking.some((tag) => !isNoun(tag))));
  // An elevation is more often a height than a view, and a section a beam's.
  if (tagging.tags.some((tag) => is(tag, 'category') && /^(elevation|section)s?$/.test(tag.key)))
    draft.cost += COST.unclear;
  // Such tools are seldom about levels, so "the floors" are slabs.
  if (tagging.tags.some((tag) => is(tag, 'category') && tag.ids[0] === LEVELS && tag.key.startsWith('floor')))
    draft.cost += COST.slight;
  // To a tool that takes a point, 5000,8000 is one.
  if (
    draft.takes('point', 'points') &&
    tagging.tags.some((tag) => is(tag, 'quantity') && /\d,\d{4}|\d{4},\d/.test(tag.text))
  )
    draft.cost += COST.leftOver;
  fill(draft);
  const isOrder = tool.effect === 'write' || tool.effect === 'file';
  if ((draft.isMisread || (isOrder && asksAbout(draft.sentence))) && !isChosen) return undefined;
  return concluded(draft, tagging, passIdleWords);
}
