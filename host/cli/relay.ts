import { JSONRPCErrorCode, type JSONRPCID } from 'json-rpc-2.0';
import { z } from 'zod';
import type { Transport } from '../../web/src/bridge/host.ts';
import { DISCONNECTED, oversized } from '../../web/src/bridge/link-problems.ts';
import type { Problem } from '../../web/src/bridge/problem.ts';

/** Far above what a page has in flight. */
export const MAX_WAITING_REQUESTS = 10_000;

const Id = z.union([z.string().max(200), z.number()]);
const Request = z.object({
  jsonrpc: z.literal('2.0'),
  id: Id.optional(),
  method: z.string(),
  params: z.unknown().optional(),
});
type Request = z.infer<typeof Request>;
const WithId = z.object({ id: Id });

/** Methods that a client may not call, each with what it is told instead. */
export type Barred = ReadonlyMap<string, Problem>;

/** One client's line to the host. */
export interface Line extends Transport {
  hangUp(): void;
}

interface Client {
  onMessage(message: string): void;
  onClose(): void;
}

/** Lets several clients share one host: each gets the replies to its own requests, and all get the notifications. */
export class Relay {
  private readonly clients = new Set<Client>();
  private readonly waiting = new Map<number, { client: Client; request: Request }>();
  private lastId = 0;
  private isClosed = false;

  constructor(
    private readonly host: Transport,
    private readonly log: (line: string) => void,
  ) {
    host.listen(
      (message) => this.fromHost(message),
      () => this.close(),
    );
  }

  openLine(barred: Barred = new Map()): Line {
    const client: Client = { onMessage() {}, onClose() {} };
    this.clients.add(client);
    return {
      send: (message) => {
        const refusal = this.refusalOf(client, message, barred);
        if (refusal) client.onMessage(refusal);
      },
      listen(onMessage, onClose) {
        Object.assign(client, { onMessage, onClose });
      },
      hangUp: () => this.hangUp(client),
    };
  }

  /** Passes a client's message on, or returns the reply that refuses it. */
  private refusalOf(client: Client, text: string, barred: Barred): string | undefined {
    const message = parseJson(text);
    if (message === undefined)
      return errorReply(null, JSONRPCErrorCode.ParseError, malformed('The message is not JSON.'));
    const request = Request.safeParse(message).data;
    const problem = request
      ? (barred.get(request.method) ?? this.forward(client, request))
      : malformed('The message is not one JSON-RPC 2.0 request.');
    return problem && errorReply(WithId.safeParse(message).data?.id ?? null, JSONRPCErrorCode.InvalidRequest, problem);
  }

  /** Sends the request on under an id of the relay's own, or says why not. */
  private forward(client: Client, request: Request): Problem | undefined {
    if (this.isClosed) return DISCONNECTED;
    if (this.waiting.size >= MAX_WAITING_REQUESTS) {
      return {
        code: 'busy',
        message: `${MAX_WAITING_REQUESTS} requests are already waiting.`,
        next: 'Try again later.',
      };
    }
    const id = request.id === undefined ? undefined : ++this.lastId;
    let text: string;
    try {
      text = JSON.stringify({ ...request, id });
    } catch {
      return malformed('The message is nested too deeply.');
    }
    const problem = oversized(text);
    if (problem) return problem;
    if (id !== undefined) this.waiting.set(id, { client, request });
    this.host.send(text);
    return undefined;
  }

  private fromHost(text: string): void {
    const message = (parseJson(text) ?? {}) as { id?: number; method?: string };
    const asked = this.waiting.get(message.id ?? 0);
    if (asked) {
      this.waiting.delete(message.id ?? 0);
      if (this.clients.has(asked.client)) asked.client.onMessage(JSON.stringify({ ...message, id: asked.request.id }));
    } else if (message.method) {
      for (const client of this.clients) client.onMessage(text);
    } else {
      this.log(`The host sent a message that answers no request: ${text.slice(0, 300)}`);
    }
  }

  private hangUp(leaving: Client): void {
    if (!this.clients.delete(leaving)) return;
    // A pick holds the host until someone ends it, and the page that could has gone.
    for (const { client, request } of this.waiting.values()) {
      if (client !== leaving || request.method !== 'view.pick') continue;
      const params = z.object({ key: z.string() }).safeParse(request.params).data;
      this.forward(leaving, { jsonrpc: '2.0', id: 0, method: 'run.cancel', params });
    }
  }

  private close(): void {
    this.isClosed = true;
    for (const { client, request } of this.waiting.values()) {
      if (!this.clients.has(client)) continue;
      client.onMessage(errorReply(request.id ?? null, JSONRPCErrorCode.InternalError, DISCONNECTED));
    }
    this.waiting.clear();
    for (const client of this.clients) client.onClose();
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function malformed(message: string): Problem {
  return { code: 'invalid-request', message, next: 'Send one JSON-RPC 2.0 request a message; see docs/protocol.md.' };
}

function errorReply(id: JSONRPCID, code: JSONRPCErrorCode, problem: Problem): string {
  return JSON.stringify({ jsonrpc: '2.0', id, error: { code, message: problem.message, data: problem } });
}
