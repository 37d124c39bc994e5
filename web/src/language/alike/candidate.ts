// One sequence as a request would have it: the values from the words, the answers and a past job, and what is missing.
import { groupsOf, isCalledFor, isNeeded } from '../../bridge/needed.ts';
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolParameter } from '../../bridge/tool.ts';
import { chosenIds, levelChoices, typeChoices } from '../choices.ts';
import { TOPICS } from '../draft.ts';
import type { Answers, Argument, Candidate, PastJob, Question, Vocabulary } from '../reading.ts';
import type { Filling } from './filling.ts';
import { leftOverIn, quoted } from './left-over.ts';
import { topOf } from './read-levels.ts';
import { typesFor } from './read-types.ts';

type Arguments = Record<string, Argument>;

export const LEFT_OVER = 'left-over';
/** The words that a correction passed over, kept among the answers so that they are still shown. */
export const PASSED_OVER = 'passed-over';
/** A correction that could not be made, which is asked about as left-over words are. */
export const UNPLACED = 'unplaced';
export const answerId = ({ name }: Pick<ToolParameter, 'name'>): string => `argument:${name}`;

const valuesOf = (given: Arguments): Record<string, Json> =>
  Object.fromEntries(Object.entries(given).map(([name, { value }]) => [name, value]));
const rivalsOf = ({ oneOf }: Tool, name: string): string[] => oneOf.find((group) => group.includes(name)) ?? [name];
const isOff = (argument?: Argument): boolean => ['no', 'none', 0].includes(argument?.value as string);

/** An answer that was given to another sequence holds only if this one could have asked it. */
function takes(parameter: ToolParameter, value: Json, vocabulary: Vocabulary): boolean {
  if (parameter.type === 'type')
    return typesFor({ ...parameter, name: '' }, vocabulary).some(({ id }) => id === chosenIds(value)[0]);
  return !parameter.options || String(value) in parameter.options;
}

function addAnswers(filling: Filling, answers: Answers): void {
  const { tool, doubts, vocabulary } = filling;
  for (const [id, value] of Object.entries(answers)) {
    const parameter = tool.parameters.find((one) => answerId(one) === id);
    if (parameter && value === null) filling.doubt([parameter.name], [], doubts.get(parameter));
    if (!parameter || value === null || !takes(parameter, value, vocabulary)) continue;
    for (const rival of tool.parameters.filter(({ name }) => rivalsOf(tool, parameter.name).includes(name))) {
      delete filling.arguments[rival.name];
      doubts.delete(rival);
    }
    filling.arguments[parameter.name] = { value, source: 'answer' };
  }
}

/** A beam type means beams, and "no beams" drops it. */
function followSwitches(filling: Filling): void {
  const { tool, doubts, arguments: given } = filling;
  for (const parameter of tool.parameters.filter((one) => one.when && (given[one.name] || doubts.has(one)))) {
    const leader = tool.parameters.find(({ name }) => name === parameter.when?.[0]);
    if (
      !leader ||
      leader.default === undefined ||
      doubts.has(leader) ||
      isCalledFor({ ...parameter, unless: [] }, tool, valuesOf(given))
    )
      continue;
    if (isOff(given[leader.name])) {
      delete given[parameter.name];
      doubts.delete(parameter);
    } else if (leader.options?.yes) given[leader.name] = { value: 'yes', source: 'words' };
    else doubts.set(leader, {});
  }
}

/** Where it stands, and what it is called, are never taken over: the copy would lie on the original. */
function addPast(filling: Filling, { values }: PastJob): void {
  const { tool, arguments: given } = filling;
  for (const parameter of tool.parameters) {
    const value = values[parameter.name];
    const isPlace =
      /^(points?|elements|host)$/.test(parameter.type) || /^(names[XY]?|number|elevations?)$/.test(parameter.name);
    const isSaid = rivalsOf(tool, parameter.name).some(
      (name) => given[name] || filling.doubts.get(filling.slot(name) as ToolParameter)?.words,
    );
    const isIdle = parameter.when?.every((name) => isOff(given[name]));
    if (
      value === undefined ||
      value === null ||
      isPlace ||
      isSaid ||
      isIdle ||
      value === parameter.default ||
      !takes(parameter, value, filling.vocabulary)
    )
      continue;
    given[parameter.name] = { value, source: 'past' };
    filling.doubts.delete(parameter);
  }
}

function questionFor(parameter: ToolParameter, vocabulary: Vocabulary, details: Partial<Question> = {}): Question {
  const choices =
    parameter.type === 'type'
      ? typeChoices(typesFor(parameter, vocabulary))
      : parameter.type === 'level'
        ? levelChoices(vocabulary)
        : parameter.options && Object.entries(parameter.options).map(([value, label]) => ({ value, label }));
  return {
    id: answerId(parameter),
    about: TOPICS[parameter.type],
    reason: 'missing',
    parameter,
    ...(choices && { choices }),
    ...details,
  };
}

/** All in one card: what waits on an open question is asked with it, as if that took its usual answer. */
function questionsOf(filling: Filling): Question[] {
  const { tool, doubts, vocabulary, arguments: given } = filling;
  const values = valuesOf(given);
  const asked = new Map<ToolParameter, Partial<Question>>();
  const ask = (parameter: ToolParameter, details: Partial<Question> = {}): void => {
    asked.set(parameter, details);
    values[parameter.name] = parameter.type === 'count' ? 2 : 'open';
  };
  for (const [parameter, details] of doubts) ask(parameter, details);
  for (const _ of tool.parameters) {
    for (const group of groupsOf(tool, values).filter((names) => names.every((name) => values[name] === undefined))) {
      const members = group.flatMap((name) => tool.parameters.filter((one) => one.name === name));
      const hasFollowers = tool.parameters.some(({ when }) => when?.some((name) => group.includes(name)));
      if (hasFollowers) ask(members[0] as ToolParameter);
      else for (const member of members) ask(member, { group: group.join() });
    }
    for (const parameter of tool.parameters)
      if (values[parameter.name] === undefined && isNeeded(parameter, tool, values)) ask(parameter);
  }
  return tool.parameters.filter((one) => asked.has(one)).map((one) => questionFor(one, vocabulary, asked.get(one)));
}

/** Uses the filling up. */
export function candidateOf(filling: Filling, answers: Answers, past?: PastJob): Candidate {
  const { tool, vocabulary, arguments: given } = filling;
  addAnswers(filling, answers);
  filling.placeAgain?.();
  topOf(filling);
  if (past) addPast(filling, past);
  followSwitches(filling);
  for (const parameter of tool.parameters.filter(
    (one) => one.type === 'type' && !given[one.name] && !filling.doubts.has(one),
  )) {
    const [only, ...others] = typesFor(parameter, vocabulary);
    if (only && others.length === 0 && isNeeded(parameter, tool, valuesOf(given)))
      given[parameter.name] = { value: { id: only.id }, source: 'model' };
  }
  // Both of two alternatives were said, and the sequence takes one.
  for (const group of tool.oneOf.filter((names) => names.filter((name) => given[name]).length > 1))
    for (const name of group) delete given[name];
  const left = leftOverIn(filling);
  const leftOver = [...quoted(filling, left), ...(answers[UNPLACED] ? [String(answers[UNPLACED])] : [])];
  const asides = filling.asides.filter((item) => !left.includes(item));
  const questions = questionsOf(filling);
  const words = leftOver.join(' … ');
  if (leftOver.length > 0 && !answers[LEFT_OVER])
    questions.push({
      id: LEFT_OVER,
      about: 'tool',
      reason: 'left-over',
      words,
      choices: [{ value: true, label: { phrase: 'go-on' } }],
    });
  const aside = [
    ...quoted(filling, asides),
    ...(answers[LEFT_OVER] ? leftOver : []),
    ...((answers[PASSED_OVER] ?? []) as string[]),
  ];
  return {
    id: past ? `${tool.name}/${past.id}` : tool.name,
    reading: { tool, arguments: given, ...(aside.length > 0 && { passedOver: aside }) },
    questions,
    leftOver,
    unread: asides.filter(({ isAside }) => !isAside).reduce((sum, { thing }) => sum + (thing ? 2 : 1), 0),
    ...(past && { past: { label: past.label, time: past.time } }),
  };
}
