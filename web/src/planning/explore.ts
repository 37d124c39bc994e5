// The last resort: an LLM looks through the model with tools that only read, for a few steps.
import { asProblem } from '../bridge/problem.ts';
import type { Result } from '../bridge/run.ts';
import type { Tool } from '../bridge/tool.ts';
import type { Reading } from '../language/reading.ts';
import { stepOf } from '../language/step-of.ts';
import { apiFor } from './api-briefing.ts';
import { describeTool, historySection, modelSection, summaryOf } from './briefing.ts';
import type { Said } from './citing/said.ts';
import type { Job } from './job.ts';
import { patiently } from './patiently.ts';
import { Move } from './plan-format.ts';
import { clipped, promptOf } from './prompt.ts';
import { noteRetrieved, reject, requestOf } from './record.ts';
import { settleStep } from './settle-step.ts';
import { unsourcedNumbers } from './unsourced-numbers.ts';

export const MOST_MOVES = 6;
const MOST_TOOLS = 8;
const BASIC = ['summarize_elements', 'find_elements', 'describe_elements', 'list_parameters', 'list_types'];

export interface Explored {
  /** Empty unless every number in it is from one of the results. */
  text: string;
  readings: Reading[];
  results: Result[];
  /** Newest first. */
  notes: string[];
}

/** What the LLM is told has gone wrong. */
class BadMove extends Error {}

async function read(job: Job, said: Said, tools: Tool[], move: Move): Promise<[Reading, Result]> {
  const tool = tools.find(({ name }) => name === move.tool);
  if (!tool) throw new BadMove(`"${clipped(move.tool ?? '', 80)}" is not one of the tools that read.`);
  const given = Object.entries(move.arguments ?? {});
  const stray = given.find(([name]) => !tool.parameters.some((one) => one.name === name));
  if (stray) throw new BadMove(`${tool.name} has no parameter "${clipped(stray[0], 80)}".`);
  const cited = Object.fromEntries(given.map(([name, value]) => [name, { value }]));
  const step = { id: 'look', tool, after: [], expectations: [], arguments: cited };
  const { reading, questions } = await settleStep(step, {
    said,
    around: job.around,
    earlier: [],
    answers: {},
    isLooking: true,
  });
  if (questions.length > 0)
    throw new BadMove(`Missing, or not in the model: ${questions.map((one) => one.parameter?.name).join(', ')}.`);
  try {
    const { results } = await patiently(job, (key) =>
      job.host.call('run.read', { document: job.document, key, steps: [stepOf(reading)], isAside: true }),
    );
    return [reading, results[0] as Result];
  } catch (error) {
    const { step: at, message } = asProblem(error);
    throw at === undefined ? error : new BadMove(message);
  }
}

/** A list that the LLM cut to a length of its own choosing counts nothing. */
function found({ readings, results }: Explored): Result[] {
  return results.map((result, at) => {
    const limit = readings[at]?.arguments.limit?.value;
    const unlessCut = (count: number): number => (count === limit ? Number.NaN : count);
    return { ...result, total: unlessCut(result.total), elements: unlessCut(result.elements) };
  });
}

/** `aim` is what to find out, if not the answer to the request. */
export async function explore(job: Job, said: Said, aim: string[] = []): Promise<Explored> {
  job.show('exploring');
  const { tools: all, vocabulary } = job.around;
  const nearest = await job.around.nearest(job.text).catch(() => []);
  const offered = [...all.filter(({ name }) => BASIC.includes(name)), ...nearest];
  const tools = [...new Set(offered)].filter(({ effect }) => effect === 'read').slice(0, MOST_TOOLS);
  const explored: Explored = { text: '', readings: [], results: [], notes: [] };

  for (let left = MOST_MOVES; left > 0; left--) {
    const prompt = promptOf('look', [
      { title: 'Tools', items: tools.map(describeTool), share: 800 },
      modelSection(job, said, 800),
      historySection(job, [], 300),
      { title: 'Your steps so far, newest first', items: explored.notes, share: 2400 },
      { title: 'What to find out first', items: aim, share: 500 },
      {
        title: 'Request',
        items: [job.text, left === 1 ? 'This is your last step: answer now.' : `Steps left: ${left}.`],
      },
    ]);
    noteRetrieved(
      job,
      'tools',
      tools.map(({ name }) => name),
      prompt.kept.Tools,
    );
    const move = await job.llm.ask({
      ...requestOf(job, 'strong', prompt, { stage: 'explore' }),
      name: 'move',
      schema: Move,
    });
    const note = (outcome: string): void =>
      void explored.notes.unshift(`${clipped(JSON.stringify(move), 400)} gave ${clipped(outcome, 1500)}`);
    try {
      if (move.do === 'read') {
        const [reading, result] = await read(
          job,
          said,
          all.filter(({ effect }) => effect === 'read'),
          move,
        );
        explored.readings.push(reading);
        explored.results.push(result);
        note(summaryOf(result, vocabulary));
      } else if (move.do === 'api') {
        const records = (await apiFor(job, [move.text ?? ''])).records.slice(0, 4);
        noteRetrieved(
          job,
          'api',
          records.map(({ name }) => name),
          records.length,
        );
        note(records.map(({ text }) => text).join('\n') || 'nothing');
      } else {
        const text = move.text?.trim() ?? '';
        if (aim.length > 0) return { ...explored, notes: [clipped(text, 600), ...explored.notes] };
        if (explored.results.length === 0) throw new BadMove('An answer must rest on a tool’s result. Read first.');
        const unsourced = unsourcedNumbers(text, found(explored), job.text, vocabulary);
        if (unsourced.length > 0)
          throw new BadMove(`No result holds these numbers of the answer: ${unsourced.join(', ')}.`);
        return { ...explored, text };
      }
    } catch (error) {
      if (!(error instanceof BadMove)) throw error;
      reject(job, [error.message]);
      note(`a refusal: ${error.message}`);
    }
  }
  return explored;
}
