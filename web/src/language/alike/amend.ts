// A typed message as answers to a sequence's questions, or as changes to its values.
import type { Json } from '../../bridge/run.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { keyOf } from '../../words/tokens.ts';
import { changeBy, movesBy } from '../change-by.ts';
import { chosenIds } from '../choices.ts';
import { isWithin } from '../filling/plausible.ts';
import { untied } from '../follow-up/ties.ts';
import { typedChoice } from '../follow-up/typed-answer.ts';
import type { Answers, Question, Reading, Vocabulary } from '../reading.ts';
import { readTyped } from '../typed-value.ts';
import { answerId, PASSED_OVER } from './candidate.ts';
import { leftOverIn, quoted } from './left-over.ts';
import { readValues } from './read-values.ts';
import { Scanner } from './scanner.ts';

function valueFor(parameter: ToolParameter, text: string, vocabulary: Vocabulary): Json | undefined {
  if (!/^(length|angle|count|points?|text)$/.test(parameter.type)) return undefined;
  const value = readTyped(parameter, text, vocabulary);
  if (typeof value !== 'number') return value;
  const { usual, min = -Infinity, max = Infinity } = parameter;
  return isWithin(value, usual ?? [min, max]) && !(parameter.type === 'length' && value > 0 && value < 20)
    ? value
    : undefined;
}

/** A value with no word before it answers the first open question that it could. */
function bareAnswer(text: string, questions: Question[], vocabulary: Vocabulary): Answers | undefined {
  const items = new Scanner(text, vocabulary).items().filter(({ kind }) => kind !== 'idle');
  const [only] = items;
  const isAlone = items.length === 1;
  for (const { id, parameter, choices } of questions) {
    if (!parameter) continue;
    const chosen = typedChoice([{ id, about: 'value', reason: 'missing', choices }], text);
    if (chosen && !/^(the )?(first|second|third)|^第/.test(text)) return chosen;
    if (isAlone && parameter.type === 'level' && only?.kind === 'level' && only.ids?.length === 1)
      return { [id]: { id: only.ids[0] ?? '' } };
    if (isAlone && only?.side && parameter.options?.[only.side]) return { [id]: only.side };
    const isPair = parameter.type !== 'point' || !/\d,\d{3}(?!\d)|^\S+ \S+$/.test(text) || /, /.test(text);
    const value = parameter.type === 'text' || !isPair ? undefined : valueFor(parameter, text, vocabulary);
    if (value !== undefined) return { [id]: value };
  }
  return typedChoice(questions, text);
}

/** "Wall type: Generic", by the title that the card shows. */
function titledAnswer(text: string, { tool }: Reading, vocabulary: Vocabulary): Answers | undefined {
  const [, label = '', rest = ''] = /^([^:：=]+)[:：=](.+)$/.exec(text) ?? [];
  const parameter = tool.parameters.find(({ title }) =>
    Object.values(title).some((one) => keyOf(one) === keyOf(label)),
  );
  const option = Object.entries(parameter?.options ?? {}).find(([key, names]) =>
    [key, ...Object.values(names)].some((one) => keyOf(one) === keyOf(rest)),
  )?.[0];
  const value =
    option ??
    (parameter && !parameter.roles?.includes('lengths') ? valueFor(parameter, rest.trim(), vocabulary) : undefined);
  return parameter && value !== undefined ? { [answerId(parameter)]: value } : undefined;
}

function answersIn(text: string, reading: Reading, questions: Question[], vocabulary: Vocabulary): Answers | undefined {
  const direct = bareAnswer(text, questions, vocabulary) ?? titledAnswer(text, reading, vocabulary);
  if (direct) return direct;
  // Said again, a level is no new base.
  const level = vocabulary.levels.find(({ name }) => keyOf(name) === keyOf(text));
  if (Object.values(reading.arguments).some(({ value }) => level && chosenIds(value)[0] === level.id)) return {};
  const filling = readValues(new Scanner(text, vocabulary), reading.tool, reading.arguments);
  const answers: Answers = Object.fromEntries(
    Object.entries(filling.arguments).map(([name, { value }]) => [answerId({ name }), value]),
  );
  let open = questions.filter(({ id }) => !(id in answers));
  for (const item of leftOverIn(filling)) {
    // A word before it says what it is for, and that is not what is asked.
    const isLabelled =
      filling.around(item, 'phrase').some(({ aspect }) => aspect && aspect !== 'spacing') ||
      (item.kind === 'count' && !!filling.beside(item, 1)?.thing && open[0]?.about !== 'count');
    const bare = item.kind === 'word' || isLabelled ? undefined : bareAnswer(item.text, open, vocabulary);
    const texts = open.filter(({ parameter }) => parameter?.type === 'text');
    if (
      !bare &&
      texts.length === 1 &&
      Object.keys(answers).length === 0 &&
      filling.items.length <= 3 &&
      !item.isOtherWork
    )
      return { [texts[0]?.id ?? '']: text };
    if (!bare) return undefined;
    Object.assign(answers, bare);
    open = open.filter(({ id }) => !(id in answers));
  }
  // What it leaves in doubt is open again, whatever the request had said.
  for (const { name } of filling.doubts.keys()) answers[answerId({ name })] = null;
  if (Object.keys(answers).length === 0 && !filling.items.some(({ option }) => option)) return undefined;
  const unknown = filling.asides.filter(({ kind }) => kind === 'unknown');
  return unknown.length > 0 ? { ...answers, [PASSED_OVER]: quoted(filling, unknown) } : answers;
}

export function amend(
  message: string,
  reading: Reading,
  questions: Question[],
  vocabulary: Vocabulary,
): Answers | undefined {
  // "Two more" is not "two".
  if (changeBy(message) || movesBy(message)) return undefined;
  const { text, tie } = untied(message);
  // The "no" of "no slab" is no tie.
  const said = tie === 'correction' && /^\S+\s*[,，]/.test(message) ? text : message;
  const changed = said.replace(/^(?:change|set)\b|[把将]|改[成为到]?|换成|\binstead\b/gi, ' ').trim();
  return answersIn(changed, reading, questions, vocabulary);
}
