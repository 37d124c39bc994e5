// Applying and undoing: the two things that must happen exactly once, even if the page dies meanwhile.
import type { Host } from '../bridge/host.ts';
import { asProblem, type Problem } from '../bridge/problem.ts';
import type { Status } from '../bridge/protocol.ts';
import type { Conversation } from './conversation.ts';
import type { Session } from './session.ts';
import type { Turn, TurnState } from './turn.ts';

/** By then the host has started a request or dropped it. */
const WAIT_LIMIT_MS = 30_000;
const IDLE_POLL_MS = 100;

const INTERRUPTED: Problem = {
  code: 'interrupted',
  message: 'The pane was reloaded before this had finished. It changed nothing in the model.',
  next: 'Try again.',
};

export class Changes {
  constructor(
    private readonly host: Host,
    private readonly conversation: Conversation,
    private readonly session: Session,
  ) {}

  /** Applies a preview, or undoes an applied change. With the key of an earlier try, it collects that one's outcome. */
  async send(id: string, from: TurnState, oldKey?: string): Promise<Turn> {
    const { document } = this.conversation.turn(id);
    const memory = this.conversation.memory(id);
    if (!document) return this.conversation.turn(id);
    memory.sent = { from, time: Date.now() };
    const job = async ({ key }: { key: string }): Promise<TurnState> => {
      // The key is kept before it is used, so the next page can always ask what became of it.
      await this.session.save();
      return this.outcomeOf(from, { document, key });
    };
    return this.conversation.work(id, from.is === 'applied' ? 'undoing' : 'applying', job, oldKey);
  }

  /** Brings a turn that an earlier page left at work to a true state. */
  async resume(id: string): Promise<void> {
    const memory = this.conversation.memory(id);
    const { key, sent } = memory;
    const rest = (state: TurnState): void => {
      Object.assign(memory, { key: undefined, sent: undefined });
      this.conversation.update(id, { state });
    };
    if (!key || !sent) {
      if (key) this.host.call('run.cancel', { key }).catch(() => undefined);
      return rest({ is: 'failed', problem: INTERRUPTED });
    }
    const turn = this.conversation.turn(id);
    // A request that never started must not start long after the click.
    const isOld = Date.now() - sent.time > WAIT_LIMIT_MS;
    if (isOld && leftNoTrace(turn, sent.from, await this.statusWhenIdle())) rest(sent.from);
    else await this.send(id, sent.from, key);
  }

  /** A busy host may be at the request, or only reading names for this page. Its queue empties either way. */
  private async statusWhenIdle(): Promise<Status> {
    for (;;) {
      const status = await this.host.call('host.status', {});
      if (status.busy === 0) return status;
      await new Promise((resolve) => setTimeout(resolve, IDLE_POLL_MS));
    }
  }

  private async outcomeOf(from: TurnState, request: { document: string; key: string }): Promise<TurnState> {
    if (from.is === 'previewing' && from.rehearsal.ticket) {
      if (from.rehearsal.files?.length)
        await (await import('../tables/transfer.ts')).fillTables(this.host, from.rehearsal);
      const applied = await this.host.call('change.apply', {
        ...request,
        ticket: from.rehearsal.ticket,
        why: from.why,
      });
      return { is: 'applied', rehearsal: from.rehearsal, applied };
    }
    if (from.is !== 'applied') return from;
    return this.host.call('change.undo', { ...request, revision: from.applied.revision }).then(
      (): TurnState => ({ is: 'undone' }),
      (error: unknown): TurnState => ({ ...from, notUndone: asProblem(error) }),
    );
  }
}

function leftNoTrace(turn: Turn, from: TurnState, { document }: Status): boolean {
  const revision = from.is === 'applied' ? from.applied.revision : turn.revision;
  return document?.token === turn.document && document.revision === revision;
}
