import './no-eval.ts';
import { JSONRPCClient, JSONRPCErrorException } from 'json-rpc-2.0';
import type { Host, Transport } from './host.ts';
import { DISCONNECTED, oversized } from './link-problems.ts';
import { Problem, ProblemError } from './problem.ts';
import {
  type Method,
  methods,
  type Notice,
  type Notification,
  notifications,
  type Params,
  type Reply,
} from './protocol.ts';

export interface Connection extends Host {
  /** Resolves when the transport closes, with the problem that every call now fails with. */
  readonly closed: Promise<Problem>;
}

type Listener = (notice: never) => void;

export function connect(transport: Transport): Connection {
  const listeners = new Map<string, Set<Listener>>();
  const client = new JSONRPCClient((request) => {
    const text = JSON.stringify(request);
    const problem = oversized(text);
    if (!problem) return transport.send(text);
    client.receive({ jsonrpc: '2.0', id: request.id, error: { code: 0, message: problem.message, data: problem } });
  });

  let isClosed = false;
  const closed = new Promise<Problem>((resolve) => {
    transport.listen(receive, () => {
      isClosed = true;
      client.rejectAllPendingRequests(DISCONNECTED.message);
      resolve(DISCONNECTED);
    });
  });

  function receive(text: string): void {
    try {
      const message = JSON.parse(text);
      if (typeof message.method === 'string') notify(message.method, message.params);
      else client.receive(message);
    } catch (error) {
      console.error('Lintel dropped a message from the host that it could not read.', error);
    }
  }

  function notify(name: string, params: unknown): void {
    // A later host may send notifications that this page does not know; nobody listens for those.
    const listening = listeners.get(name);
    if (!listening) return;
    const notice = notifications[name as Notification].parse(params ?? {});
    for (const listener of [...listening]) {
      try {
        listener(notice as never);
      } catch (error) {
        console.error(`A listener to ${name} failed.`, error);
      }
    }
  }

  function problemOf(error: unknown): Problem {
    const stated = Problem.safeParse(error instanceof JSONRPCErrorException ? error.data : undefined);
    if (stated.success) return stated.data;
    return isClosed ? DISCONNECTED : misunderstanding(error instanceof Error ? error.message : String(error));
  }

  async function call<M extends Method>(method: M, params: Params<M>): Promise<Reply<M>> {
    if (isClosed) throw new ProblemError(DISCONNECTED);
    const result: unknown = await client.request(method, params).then(undefined, (error: unknown) => {
      throw new ProblemError(problemOf(error));
    });
    const reply = methods[method].result.safeParse(result);
    if (reply.success) return reply.data as Reply<M>;
    const faults = reply.error.issues.slice(0, 3).map((issue) => `${issue.path.join('.')}: ${issue.message}`);
    throw new ProblemError(
      misunderstanding(`The host's reply to ${method} breaks the protocol (${faults.join('; ')}).`),
    );
  }

  function on<N extends Notification>(notification: N, listener: (notice: Notice<N>) => void): () => void {
    const listening = listeners.get(notification) ?? new Set();
    listeners.set(notification, listening.add(listener));
    return () => listening.delete(listener);
  }

  return { call, on, closed };
}

function misunderstanding(message: string): Problem {
  return { code: 'protocol', message, next: 'Check that the panel and the host come from the same release of Lintel.' };
}
