// A build as a form again, with the values that it was built with.
import type { Host } from '../bridge/host.ts';
import type { Step } from '../bridge/run.ts';
import type { Tool } from '../bridge/tool.ts';
import type { Reading } from '../language/reading.ts';
import { standInsAmong } from '../tools/lacking.ts';
import type { Conversation } from './conversation.ts';
import { answered } from './replay.ts';
import type { Toolbox } from './toolbox.ts';
import type { Turn } from './turn.ts';
import { withValues } from './with-values.ts';

export type Version = Pick<Step, 'tool' | 'hash'>;

interface Parts {
  host: Host;
  toolbox: Toolbox;
  conversation: Conversation;
}

/** Each tool is taken as it is today, or the last as `version`. One that has been removed is taken as it was. */
export async function reopen(
  { host, toolbox, conversation }: Parts,
  document: string,
  build: string,
  version?: Version,
): Promise<Turn> {
  const [{ steps, label }, tools] = await Promise.all([
    host.call('builds.open', { document, build }),
    toolbox.current(),
  ]);
  const exactly = ({ tool: name, hash }: Version): Promise<Tool> => host.call('tools.get', { name, hash });
  const readings: Reading[] = [];
  for (const step of steps) {
    const isReplaced = version && step === steps.at(-1);
    const tool = isReplaced
      ? await exactly(version)
      : (tools.find(({ name }) => name === step.tool) ?? (await exactly(step)));
    readings.push(answered(withValues({ tool, arguments: {} }, step.arguments), step.arguments));
  }
  const isEdited = readings.some(({ tool }, at) => tool.origin !== 'built-in' && tool.hash !== steps[at]?.hash);
  return conversation.start(
    {
      text: '',
      document,
      updates: build,
      built: { label, isEdited },
      earlierSteps: readings.slice(0, -1),
      reading: readings.at(-1),
      state: { is: 'form' },
    },
    { answers: Object.assign({}, ...steps.map((step) => standInsAmong(step.arguments))), isEdited: true },
  );
}
