// Running an entry again. It always makes a new turn, so a change waits for its own preview to be approved.
import type { Agent } from '../../agent/agent.ts';
import type { KeptStep } from '../../agent/recording/evidence.ts';
import { takingBack } from '../../agent/taking-back.ts';
import type { Turn } from '../../agent/turn.ts';
import type { Host } from '../../bridge/host.ts';
import type { Json } from '../../bridge/run.ts';
import { portable } from '../../tools/portable.ts';
import { NO_VOCABULARY } from '../reading/names.ts';
import type { Entry } from './entry.ts';

const HOLDS_AN_ID = /ElementId\s*\(\s*-?\d/;

/** Saying "undo" again would take back some other change, unseen. */
function wordsOf({ evidence }: Entry): string | undefined {
  const text = evidence?.readAs ?? evidence?.text;
  return text && !evidence?.isShortened && !takingBack(text, [], null) ? text : undefined;
}

function onlyStep({ steps, evidence }: Entry): KeptStep | undefined {
  return steps.length === 1 && !evidence?.isShortened ? steps[0] : undefined;
}

export function canRunAgain(entry: Entry): boolean {
  return wordsOf(entry) !== undefined || onlyStep(entry) !== undefined;
}

/** In another model, or another opening of this one, a value goes by name. What no name can say is left out. */
function valuesFor({ tool, arguments: given }: KeptStep, entry: Entry, isSameModel: boolean): Record<string, Json> {
  const values = tool.parameters.flatMap(({ name, type, kind }): [string, Json][] => {
    const argument = given[name];
    if (!argument || argument.source === 'rule') return [];
    const isAsItWas = isSameModel || (argument.value === null && type !== 'value');
    const value = isAsItWas
      ? argument.value
      : portable(type, argument.value, entry.evidence?.names ?? NO_VOCABULARY, kind);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(values);
}

/** Rejects if the tool has gone and there are no words to ask again with. */
export async function runAgain(entry: Entry, host: Host, agent: Agent): Promise<Turn> {
  const [words, step] = [wordsOf(entry), onlyStep(entry)];
  const { evidence, outcome, facts } = entry;
  if (!step) return agent.say(words ?? entry.request);

  const { tool, written } = step;
  const isSameModel =
    evidence?.document !== undefined && evidence.document.token === agent.status.value?.document?.token;
  const values = valuesFor(step, entry, isSameModel);
  const isWhole = Object.entries(step.arguments).every(([name, { source }]) => source === 'rule' || name in values);
  const hadRun = !['asked', 'handed-over'].includes(outcome) && (outcome !== 'discarded' || evidence?.preview);

  if (written) {
    const isReusable = isSameModel || !HOLDS_AN_ID.test(written.script);
    const hasWorked = hadRun && outcome !== 'failed' && isWhole && isReusable;
    if (words && !hasWorked) return agent.say(words);
    const { name, hash } = await host.call('tools.draft', { text: JSON.stringify(written) });
    if (!hash && words) return agent.say(words);
    const form = await agent.grant({ tool: name, hash: hash ?? tool.hash, as: 'form' });
    // Code that names an element of another model waits, so that it can be read first.
    return isWhole && isReusable ? agent.submit(form.id, values) : form;
  }

  if (facts.some(({ approval }) => approval?.how === 'pinned'))
    return agent.grant({ tool: tool.name, hash: tool.hash, as: 'preview' });

  // Words that were answered or edited no longer say it all.
  const saysAll = !evidence?.isEdited && Object.values(step.arguments).every(({ source }) => source !== 'answer');
  await agent.ready();
  const hasTool = agent.tools.value.some(({ name }) => name === tool.name);
  if (words && (saysAll || !hadRun || !hasTool)) return agent.say(words);
  const form = agent.openForm(tool.name, values);
  return isWhole && hadRun ? agent.submit(form.id, values) : form;
}
