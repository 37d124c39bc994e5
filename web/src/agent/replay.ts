// A sequence in a model that lacks its levels or types: asks for this project's own, and puts the answers in their place.
import { asProblem } from '../bridge/problem.ts';
import type { Tool } from '../bridge/tool.ts';
import type { Answers, Question, Reading, Vocabulary } from '../language/reading.ts';
import { stepOf } from '../language/step-of.ts';
import { lackedBy, standInOf, standInsAmong } from '../tools/lacking.ts';
import type { Memory, Work } from './conversation.ts';
import type { TurnState } from './turn.ts';

/** The reading with what stands in for its names. */
export function answered(reading: Reading, answers: Answers): Reading {
  const { parameters, steps, lists, parts } = reading.tool;
  if (!steps) return reading;
  const given = { ...reading.arguments };
  for (const [argument, value] of Object.entries(standInsAmong(answers))) {
    // A name that only a parameter has is answered by that parameter, which can then be changed like any other.
    const quoted = JSON.stringify(standInOf(argument)?.name).slice(1, -1);
    const isRule = parameters.some((one) => `${one.type}:${one.default}` === argument);
    if (!isRule || JSON.stringify([steps, lists, parts]).includes(quoted))
      given[argument] = { value, source: 'answer' };
    for (const { name, type } of parameters) {
      const named = given[name]?.value;
      if (typeof named === 'string' && `${type}:${named}` === argument) given[name] = { value, source: 'answer' };
    }
  }
  return { ...reading, arguments: given };
}

function questionsOf(reading: Reading, library: Tool[], vocabulary: Vocabulary): Question[] {
  return lackedBy(reading.tool, stepOf(reading).arguments, library, vocabulary)
    .filter(({ argument }) => !(argument in reading.arguments))
    .map(({ argument, name: words, parameter: { name, type, title, categories } }) => ({
      id: argument,
      about: type === 'level' ? 'level' : 'type',
      reason: 'unknown',
      words,
      parameter: { name, type, title, categories },
    }));
}

/** For a name that only showed once its step ran, as when a formula gives it. */
function questionIn(error: unknown): Question | undefined {
  const { standIn = '', code, choices } = asProblem(error);
  const lacked = standInOf(standIn);
  const reason = code === 'ambiguous-name' ? 'several' : 'unknown';
  return lacked && { id: standIn, about: lacked.kind, reason, words: lacked.name, choices };
}

export async function replay(
  readings: Reading[],
  memory: Memory,
  library: Tool[],
  vocabulary: Vocabulary,
  work: Work,
  send: (now: { earlierSteps?: Reading[]; reading: Reading }) => Promise<TurnState>,
): Promise<TurnState> {
  const steps = readings.map((reading) => answered(reading, memory.answers));
  const now = { earlierSteps: steps.length > 1 ? steps.slice(0, -1) : undefined, reading: steps.at(-1) as Reading };
  const ask = (questions: Question[]): TurnState => {
    // The words have been read, and these answers are not about them.
    memory.isEdited = true;
    return { is: 'asking', questions };
  };
  work.update(now);
  // A later step may name what an earlier one makes.
  const lacking = questionsOf(steps[0] as Reading, library, vocabulary);
  if (lacking.length > 0) return ask(lacking);
  return send(now).catch((error: unknown) => {
    const question = questionIn(error);
    if (!question) throw error;
    return ask([question]);
  });
}
