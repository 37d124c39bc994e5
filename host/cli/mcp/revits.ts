// Which running Revit, and which of its models, this gateway works on.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ProblemError } from '../../../web/src/bridge/problem.ts';
import type { Status } from '../../../web/src/bridge/protocol.ts';
import { quoted, refusal } from './arguments.ts';
import type { OpenModel, Revit } from './gateway-tool.ts';
import { connectPipe, type PipeConnection } from './pipe/connect-pipe.ts';
import { officeRefusal } from './pipe/office-refusal.ts';
import { type ListeningHost, runningHosts } from './pipe/running-hosts.ts';
import { LATE, within } from './within.ts';

/** Status is answered off Revit's thread, so only a frozen process takes this long. */
const ANSWERS_WITHIN_MS = 5000;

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
  /** Each is called when the gateway has a new line to its Revit. */
  readonly onLine = new Set<(line: Line) => void>();
  /** Grows whenever the model or the selection may have changed. */
  stamp = 0;

  private line?: Line;
  private dialling?: Promise<Line>;
  /** Those that ran beside the bound one. If it ends, none of them is its successor. */
  private readonly others = new Set<string>();
  /** The binding. Until the client has met a model there is none, and a line serves only to list the tools. */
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
        `${doubt} This call changed nothing.`,
        'Ask the user whether this is the model to change. If so, call use_revit with the value in choices, and preview again. If not, ask them to switch back.',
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
    if (seen.length === 0) throw await notRunning(this.dataFolder);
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
    for (const { listening } of seen) this.others.add(listening.instance);
    this.confirmed = { instance, token: document.token, title };
    if (this.line && this.line.listening.instance !== instance) this.drop(this.line);
  }

  private async connected(): Promise<Line> {
    const { line } = this;
    // That it was the only one earlier does not make it the one that the user means.
    if (line && line.listening.instance !== this.confirmed?.instance && !this.pick(await this.running()))
      this.drop(line);
    if (this.line) return this.line;
    this.dialling ??= this.dial().finally(() => {
      this.dialling = undefined;
    });
    return this.dialling;
  }

  private async running(): Promise<ListeningHost[]> {
    const running = await runningHosts(this.dataFolder);
    if (running.some(({ instance }) => instance === this.confirmed?.instance))
      for (const { instance } of running) this.others.add(instance);
    return running;
  }

  private pick(running: ListeningHost[]): ListeningHost | undefined {
    const alone = running.length === 1 ? running.find(({ instance }) => !this.others.has(instance)) : undefined;
    return running.find(({ instance }) => instance === this.confirmed?.instance) ?? alone;
  }

  private async dial(): Promise<Line> {
    const running = await this.running();
    if (running.length === 0) throw await notRunning(this.dataFolder);
    const listening = this.pick(running);
    if (!listening) throw await this.mustChoose(running.length);

    const line = { listening, host: await connectPipe(listening, this.hello()) };
    this.line = line;
    line.host.on('host.changed', () => this.stamp++);
    line.host.closed.then(() => this.drop(line));
    for (const listener of this.onLine) listener(line);
    return line;
  }

  private drop(line: Line): void {
    if (this.line !== line) return;
    this.line = undefined;
    this.stamp++;
    line.host.close();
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

async function notRunning(dataFolder: string): Promise<ProblemError> {
  const forbidden = await officeRefusal(dataFolder);
  if (forbidden) return refusal(forbidden.code, forbidden.message, forbidden.next);
  const isOn = await readFile(join(dataFolder, 'mcp.json'), 'utf8')
    .then((text) => JSON.parse(text).isOn === true)
    .catch(() => false);
  return isOn
    ? refusal(
        'not-running',
        'No Revit is listening.',
        "Ask the user to open the model in Revit, or to run `lintel start`. If it is open, the MCP card in Lintel's Settings says why it does not listen. Then call again.",
      )
    : refusal(
        'switched-off',
        'MCP is switched off in Lintel.',
        'Ask the user to open the model in Revit (or run `lintel start`), and to switch on MCP on the Lintel ribbon or in Settings. Then call again.',
      );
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
