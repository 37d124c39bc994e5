// Reads one tagging of a request as a call of one tool. The parameters' types decide what fills what.
import { groupsOf, isNeeded } from '../bridge/needed.ts';
import type { Tool, ToolParameter } from '../bridge/tool.ts';
import { categoryChoices, levelChoices } from './choices.ts';
import { COST, Draft, type Situation, TOPICS } from './draft.ts';
import { fillElements } from './elements/fill-elements.ts';
import { claimAmount } from './filling/amount.ts';
import { fillMeasuredField } from './filling/figures.ts';
import { fillAngle, fillOffset, fillPoints } from './filling/geometry.ts';
import { claimGroups, claimSort, fillColumns, fillLimit } from './filling/groups.ts';
import { fillText } from './filling/new-name.ts';
import { claimNewType, fillMadeType } from './filling/new-type.ts';
import { claimValue } from './filling/new-value.ts';
import { fillCategory, fillChoice } from './filling/options.ts';
import { fillCount, fillHost, fillLength, fillLevel } from './filling/placing.ts';
import { fillWrittenField } from './filling/written-field.ts';
import { leftOver } from './left-over.ts';
import type { Question } from './reading.ts';
import { passRemarks } from './remarks.ts';
import { Sentence } from './sentence.ts';
import { is, type Tag } from './tag.ts';
import type { Tagging } from './tagging/taggings.ts';
import { isAskedFor } from './verbs.ts';

export interface Attempt {
  draft: Draft;
  tagging: Tagging;
  leftOver: Tag[];
  /** Nothing was left over, even before the user was asked. */
  isWhole: boolean;
  /** It was read by the tool's own words. */
  isPhrased?: boolean;
}

/** A step may return the rest of its work, which is done once the elements' categories are known. */
type Step = (draft: Draft, parameter: ToolParameter) => unknown;

/** Keyed by a parameter's type, or type and role. What a cue introduces goes first, so that it is no filter. */
const BEFORE_ELEMENTS: Record<string, Step> = {
  value: claimValue,
  'value amount': claimAmount,
  'type of': claimNewType,
  points: fillPoints,
  point: fillPoints,
  length: fillLength,
  text: fillText,
  count: fillCount,
  offset: fillOffset,
  angle: fillAngle,
  level: fillLevel,
  host: fillHost,
  'fields group': claimGroups,
  'field sort': claimSort,
  elements: fillElements,
  category: fillCategory,
  type: fillMadeType,
  field: (draft, parameter) => (draft.takes('value') ? fillWrittenField : fillMeasuredField)(draft, parameter),
};

const LAST: Record<string, Step> = { fields: fillColumns, 'count limit': fillLimit, choice: fillChoice };

function stepOf({ type, of, roles = [] }: ToolParameter): string {
  const role = [...roles, of && 'of'].find((name) => `${type} ${name}` in BEFORE_ELEMENTS || `${type} ${name}` in LAST);
  return role ? `${type} ${role}` : type;
}

function fill(draft: Draft, steps: Record<string, Step>): unknown[] {
  const names = draft.tool.parameters.map(stepOf);
  return Object.entries(steps).flatMap(([name, step]) =>
    draft.tool.parameters
      .filter((_, at) => names[at] === name)
      .map((parameter) => {
        const rest = draft.claiming(parameter, () => step(draft, parameter));
        return typeof rest === 'function' && (() => draft.claiming(parameter, rest as () => unknown));
      }),
  );
}

function choicesFor({ vocabulary }: Draft, { type, options = {} }: ToolParameter): Partial<Question> {
  if (type === 'level') return { choices: levelChoices(vocabulary) };
  if (type === 'category') return { choices: categoryChoices(vocabulary) };
  return type === 'choice' ? { choices: Object.entries(options).map(([value, label]) => ({ value, label })) } : {};
}

/** What the request left out comes from a written rule, or is asked for. */
function settleRest(draft: Draft): void {
  const { parameters } = draft.tool;
  for (const parameter of parameters.filter((one) => !draft.isSettled(one))) {
    if (parameter.default !== undefined) draft.give(parameter, parameter.default, 'rule');
    else if (!parameter.optional) draft.askFor(parameter, choicesFor(draft, parameter));
  }
  const values = Object.fromEntries(Object.entries(draft.arguments).map(([name, { value }]) => [name, value]));
  for (const parameter of parameters.filter((one) => one.when && !draft.isSettled(one))) {
    if (isNeeded(parameter, draft.tool, values)) draft.askFor(parameter, choicesFor(draft, parameter));
  }
  for (const names of groupsOf(draft.tool, values)) {
    const members = parameters.filter(({ name }) => names.includes(name));
    if (members.filter((member) => draft.isSettled(member)).length === 1) continue;
    for (const { name } of members) delete draft.arguments[name];
    const [first] = members;
    const answered = members.filter(({ name }) => `argument:${name}` in draft.situation.answers);
    for (const member of answered.length > 0 ? answered.slice(0, 1) : members) {
      draft.askFor(member, {
        ...choicesFor(draft, member),
        ...(first?.type === 'points' && { about: TOPICS[first.type] }),
        group: names.join(),
      });
    }
  }
}

export function attempt(
  text: string,
  tagging: Tagging,
  tool: Tool,
  situation: Situation,
  isChosen = false,
): Attempt | undefined {
  const draft = new Draft(tool, new Sentence(text, tagging.tags), situation);
  passRemarks(draft.sentence);
  if (!isAskedFor(draft) && !isChosen) return undefined;
  for (const rest of fill(draft, BEFORE_ELEMENTS)) if (typeof rest === 'function') rest();
  if (draft.isMisread && !isChosen) return undefined;
  fill(draft, LAST);
  return concluded(draft, tagging);
}

/** Settles what the request left out, and counts what it said in vain. */
export function concluded(draft: Draft, tagging: Tagging, passIdleWords?: (draft: Draft) => void): Attempt {
  settleRest(draft);
  passIdleWords?.(draft);
  const unexplained = leftOver(draft);
  // A reading that leaves out the verb is the furthest from what was meant.
  const verbs = unexplained.filter((tag) => is(tag, 'action'));
  draft.cost += tagging.doubt + (unexplained.length + verbs.length / 2) * COST.leftOver;
  return { draft, tagging, leftOver: unexplained, isWhole: unexplained.length === 0 };
}
