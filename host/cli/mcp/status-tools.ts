// The health check, and the choice of a Revit.
import { z } from 'zod';
import type { Host } from '../../../web/src/bridge/host.ts';
import { asProblem } from '../../../web/src/bridge/problem.ts';
import type { Status } from '../../../web/src/bridge/protocol.ts';
import { type Call, defineTool, type GatewayTool, type Reply } from './gateway-tool.ts';
import { some } from './presenting.ts';
import { nameOf, type Revits, type Seen } from './revits.ts';
import { LATE, within } from './within.ts';

/** An idle Revit takes a request at once. */
const IDLE_WITHIN_MS = 2000;

const NEXT = {
  ready: undefined,
  'no-document': 'Ask the user to open a model.',
  busy: 'Requests are under way or waiting, and yours will wait its turn. If that lasts, ask the user whether Revit shows a dialog.',
  'in-dialog': 'Revit takes no requests just now. Ask the user to close any dialog or finish the command there.',
};

export function statusTools(revits: Revits): GatewayTool[] {
  async function health({ flags }: Call): Promise<Reply> {
    const started = some([flags.readOnly && '--read-only', !flags.code && '--no-code'].filter(Boolean));
    try {
      const revit = await revits.revit();
      const [state, seen, policy] = await Promise.all([
        stateOf(revit.host, revit.status),
        revits.all(),
        revit.host.call('policy.status', {}),
      ]);
      const doubt = revits.doubtAbout(revit);
      const { files, contact, isReadOnly, allowsExports, allowsCode, toolSets, warningsRollBack, confirm } = policy;
      const rules = { contact, isReadOnly, allowsExports, allowsCode, toolSets, warningsRollBack, confirm };
      return {
        state,
        next: NEXT[state],
        ...described(revit),
        unconfirmed: doubt && `${doubt} Writes are refused until the user agrees and you call use_revit.`,
        otherRevits: some(seen.filter(({ listening }) => listening.pid !== revit.pid).map(described)),
        officeRules: some(files) && rules,
        flags: started,
      };
    } catch (error) {
      const { code, message, next, choices } = asProblem(error);
      return { state: code, message, next, choices, flags: started };
    }
  }

  return [
    defineTool({
      name: 'get_status',
      title: 'Status',
      description:
        "Says whether Revit can be reached, which model is active, which other Revits run, and the office's rules. It always answers, even while Revit is in a dialog or not running.",
      effect: 'read',
      isFleeting: true,
      input: {},
      run: (_, call) => health(call),
    }),
    defineTool({
      name: 'use_revit',
      title: 'Choose a Revit',
      description:
        'Chooses one of several Revits, or confirms the model after a restart or a switch of model. Choose only what the user means.',
      effect: 'ui',
      isIdempotent: true,
      input: { pid: z.int(), document: z.string().describe("Its active model's title, as get_status gives it") },
      async run({ pid, document }, call) {
        await revits.use(pid, document);
        return health(call);
      },
    }),
  ];
}

async function stateOf(host: Host, { document, busy }: Status): Promise<keyof typeof NEXT> {
  if (!document) return 'no-document';
  if (busy > 0) return 'busy';
  // Only a request that needs Revit's thread shows whether a dialog holds it.
  const probe = host.call('model.identify', { document: document.token, texts: [] }).then(
    () => true,
    (error) => asProblem(error).code !== 'busy',
  );
  const isIdle = await within(IDLE_WITHIN_MS, probe);
  return isIdle === LATE || !isIdle ? 'in-dialog' : 'ready';
}

function described({ listening, status, problem }: Seen): Reply {
  const { title, lengthUnit, isFamily, isReadOnly, isWorkshared } = status?.document ?? {};
  return {
    pid: listening.pid,
    program: nameOf(listening),
    document: title,
    displayUnit: lengthUnit,
    selected: status?.selected,
    isFamily: isFamily || undefined,
    isReadOnly: isReadOnly || undefined,
    isWorkshared: isWorkshared || undefined,
    problem,
  };
}
