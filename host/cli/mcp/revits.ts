// Which running Revit, and which of its models, this gateway works on.
import type { ProblemError } from '../../../web/src/bridge/problem.ts';
import type { Status } from '../../../web/src/bridge/protocol.ts';
import { quoted, refusal } from './arguments.ts';
import type { OpenModel, Revit } from './gateway-tool.ts';
import { connectPipe, type PipeConnection } from './pipe/connect-pipe.ts';
import { type ListeningHost, runningHosts } from './pipe/running-hosts.ts';
import { LATE, within } from './within.ts';

/** Status is answered off Revit's thread, so only a frozen process takes this long. */
const ANSWERS_WITHIN_MS = 5000;

export const SWITCH_ON =
  'Ask the user to open the model in Revit (or run `lintel start`), and to switch on MCP on the Lintel ribbon or in Settings. Then call again.';

export interface Line {
  listening: ListeningHost;
  host: PipeConnection;
}

/** A host that the gateway sees. One that does not answer has a `problem` and no `status`. */
export interface Seen {
  listening: ListeningHost;
  status?: Status;
  problem?: string;
}

export class Revits {
  /** Called when the gateway has a new line to its Revit, or has lost it. */
  onLine: (line: Line | undefined) => void = () => {};
  /** Differs whenever the model does. */
  stamp = '';

  private line?: Line;
  private dialling?: Promise<Line>;
  private bound?: string;
  /** Those that ran beside the bound one. If it ends, none of them is its successor. */
  private readonly others = new Set<string>();
  private confirmed?: { instance: string; token: string; title: string };

  constructor(
    private readonly dataFolder: string,
    private readonly hello: () => { client: string; isReadOnly: boolean },
  ) {}

  get isConnected(): boolean {
    return this.line !== undefined;
  }

  async revit(): Promise<Revit & Line> {
    const ask = async (): Promise<Revit & Line> => {
      const line = await this.connected();
      const status = await statusOf(line);
      this.stamp = stampOf(line, status);
      return { ...line, pid: line.listening.pid, status };
    };
    // A line that has only just dropped still looks open.
    return ask().catch((error: ProblemError) =>
      error.problem?.code === 'disconnected' ? ask() : Promise.reject(error),
    );
  }

  async model(purpose: 'read' | 'write'): Promise<OpenModel> {
    const revit = await this.revit();
    const { document } = revit.status;
    if (!document)
      throw refusal('no-document', 'No model is open in Revit.', 'Ask the user to open one, then call again.');
    const doubt = this.doubtAbout(revit);
    if (doubt && purpose === 'write')
      throw refusal(
        'unconfirmed',
        `${doubt} Nothing was changed.`,
        'Ask the user whether this is the model to change. If so, call use_revit with the value in choices, and preview again.',
        { choices: [choiceOf(revit)] },
      );
    return { ...revit, document, doubt };
  }

  /** Why writes are refused, if they are. The first model that the client meets needs no confirming. */
  doubtAbout({
    listening: { instance },
    status: { document },
  }: {
    listening: ListeningHost;
    status: Status;
  }): string | undefined {
    if (!document) return undefined;
    this.confirmed ??= { instance, token: document.token, title: document.title };
    const titles = `The active model is ${quoted(document.title)}; you were working on ${quoted(this.confirmed.title)}.`;
    if (this.confirmed.instance !== instance) return `Revit has restarted, or this is another Revit. ${titles}`;
    if (this.confirmed.token !== document.token) return `Another model is active, or it was opened again. ${titles}`;
    return undefined;
  }

  /** Quietly, and without calling on each of several Revits. */
  async connectIfAlone(): Promise<void> {
    const running = await this.running().catch(() => []);
    if (this.pick(running)) await this.connected().catch(() => {});
  }

  async all(): Promise<Seen[]> {
    return Promise.all((await this.running()).map((listening) => this.look(listening)));
  }

  /** Binds to that process, and confirms its active model. */
  async use(pid: number, title: string): Promise<void> {
    const seen = await this.all();
    if (seen.length === 0) throw notRunning();
    const chosen = seen.find(({ listening, status }) => listening.pid === pid && status?.document?.title === title);
    const document = chosen?.status?.document;
    if (!chosen || !document)
      throw refusal(
        'unknown-name',
        `No Revit with the pid ${pid} has ${quoted(title)} as its active model.`,
        'Call use_revit with the value of one of the choices.',
        { choices: seen.map(choiceOf) },
      );
    await this.dialling?.catch(() => {});
    const { instance } = chosen.listening;
    this.bound = instance;
    for (const { listening } of seen) this.others.add(listening.instance);
    this.confirmed = { instance, token: document.token, title };
    if (this.line && this.line.listening.instance !== instance) this.drop(this.line);
  }

  private async connected(): Promise<Line> {
    if (this.line) return this.line;
    this.dialling ??= this.dial().finally(() => {
      this.dialling = undefined;
    });
    return this.dialling;
  }

  private async running(): Promise<ListeningHost[]> {
    const running = await runningHosts(this.dataFolder);
    if (running.some(({ instance }) => instance === this.bound))
      for (const { instance } of running) this.others.add(instance);
    return running;
  }

  private pick(running: ListeningHost[]): ListeningHost | undefined {
    const alone = running.length === 1 ? running.find(({ instance }) => !this.others.has(instance)) : undefined;
    return running.find(({ instance }) => instance === this.bound) ?? alone;
  }

  private async dial(): Promise<Line> {
    const running = await this.running();
    if (running.length === 0) throw notRunning();
    const listening = this.pick(running);
    if (!listening) throw await this.mustChoose(running.length);

    const line = { listening, host: await connectPipe(listening, this.hello()) };
    this.bound = listening.instance;
    this.line = line;
    line.host.on('host.changed', (status) => {
      this.stamp = stampOf(line, status);
    });
    line.host.closed.then(() => this.drop(line));
    this.onLine(line);
    return line;
  }

  private drop(line: Line): void {
    if (this.line !== line) return;
    this.line = undefined;
    line.host.close();
    this.onLine(undefined);
  }

  private async mustChoose(count: number): Promise<ProblemError> {
    return refusal(
      'choose-revit',
      count > 1
        ? `${count} Revits are running, and none is chosen.`
        : 'The Revit that you were using has ended or switched MCP off. Another is running.',
      'Ask the user which model they mean, unless they have said. Then call use_revit with the value of that choice.',
      { choices: (await this.all()).map(choiceOf) },
    );
  }

  private async look(listening: ListeningHost): Promise<Seen> {
    const own = this.line?.listening.instance === listening.instance ? this.line.host : undefined;
    let host = own;
    try {
      host ??= await connectPipe(listening, { ...this.hello(), isReadOnly: true });
      return { listening, status: await statusOf({ listening, host }) };
    } catch (error) {
      return { listening, problem: (error as Error).message };
    } finally {
      if (!own) host?.close();
    }
  }
}

async function statusOf({ host, listening }: Line): Promise<Status> {
  const status = await within(ANSWERS_WITHIN_MS, host.call('host.status', {}));
  if (status !== LATE) return status;
  throw refusal(
    'not-answering',
    `Revit (pid ${listening.pid}) does not answer.`,
    'Ask the user to look at it, then call again.',
  );
}

function notRunning(): ProblemError {
  return refusal('not-running', 'No Revit is running with MCP switched on.', SWITCH_ON);
}

function stampOf({ listening }: Line, { document, selected }: Status): string {
  return [listening.instance, document?.token, document?.revision, selected].join();
}

export function nameOf({ environment, year }: ListeningHost): string {
  return environment === 'revit' ? `Revit ${year}` : 'Lintel Studio (a stand-in, not Revit)';
}

function choiceOf({ listening, status, problem }: Seen): {
  label: string;
  value: { pid: number; document: string | null };
} {
  const document = status?.document?.title ?? null;
  return {
    label: `${nameOf(listening)}: ${document ?? problem ?? 'no model is open'}`,
    value: { pid: listening.pid, document },
  };
}
