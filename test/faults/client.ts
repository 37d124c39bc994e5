// What a careful client does about a change: preview, apply, repeat what went unanswered, and preview again if refused.
import type { TestGateway } from '../support/mcp.ts';
import type { Dice } from './dice.ts';
import type { Change, Told } from './ledger.ts';

export interface Client {
  /** The ticket, or nothing if the fault got in the way. */
  preview(change: Change): Promise<string | undefined>;
  apply(ticket: string): Promise<Told>;
}

const MOST_TRIES = 5;

/** One client's pursuit of one change. It can be taken up again after a fault. */
export class Errand {
  told: Told = 'not applied';
  ticket?: string;

  constructor(
    private readonly change: Change,
    private readonly dice: Dice,
  ) {}

  /** One try. An apply that went unanswered is repeated. One that was refused is previewed anew, so a false refusal shows. */
  async step(client: Client): Promise<void> {
    if (this.told === 'not applied') this.ticket = await client.preview(this.change);
    const { ticket } = this;
    if (!ticket) return;
    const replies = await Promise.all(Array.from({ length: 1 + this.dice.below(2) }, () => client.apply(ticket)));
    const heard = new Set([...replies, ...(this.told === 'applied' ? [this.told] : [])]);
    // Of two answers that disagree it believes the refusal, which the ledger then finds to be false.
    this.told = heard.has('not applied') ? 'not applied' : heard.has('applied') ? 'applied' : 'unknown';
  }

  /** It always asks once more, even if it has its answer. One client in four does not try again after a refusal. */
  async finish(client: Client): Promise<Told> {
    const givesUp = this.dice.below(4) === 0;
    for (let tries = 0; tries < MOST_TRIES && !(givesUp && this.told === 'not applied'); tries++) {
      await this.step(client);
      if (this.told === 'applied') break;
    }
    if (this.told === 'unknown')
      throw new Error(`Repeating the apply never told what became of "${this.change.label}".`);
    return this.told;
  }
}

/** An MCP client. Any failure that the faults do not explain is thrown. */
export function throughGateway({ client }: TestGateway): Client {
  async function call(name: string, args: Record<string, unknown>) {
    const reply = await client.callTool({ name, arguments: args }).catch((error: Error) => {
      if (!/Connection closed|Not connected|EPIPE/.test(error.message)) throw error;
    });
    return reply ? JSON.parse((reply.content as [{ text: string }])[0].text) : { code: 'disconnected' };
  }
  const unexpected = (said: object) => new Error(`The gateway said ${JSON.stringify(said)}`);

  return {
    async preview({ label, elevations }) {
      const steps = elevations.map((elevation) => ({ tool: 'create_levels', arguments: { elevation } }));
      const said = await call('run_tools', { label, steps });
      if (said.state !== 'previewed' && said.code !== 'disconnected') throw unexpected(said);
      return said.ticket;
    },
    async apply(ticket) {
      const said = await call('apply_change', { ticket });
      if (said.state === 'applied') return 'applied';
      if (said.code === 'stale' || /nothing (was )?changed/i.test(`${said.message} ${said.next}`)) return 'not applied';
      if (said.code === 'disconnected') return 'unknown';
      throw unexpected(said);
    },
  };
}
