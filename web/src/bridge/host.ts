import type { Method, Notice, Notification, Params, Reply } from './protocol.ts';

/** The host, as everything above the bridge sees it. A failed call rejects with a `ProblemError`. */
export interface Host {
  call<M extends Method>(method: M, params: Params<M>): Promise<Reply<M>>;
  /** Returns the function that stops listening. */
  on<N extends Notification>(notification: N, listener: (notice: Notice<N>) => void): () => void;
}

/** Carries whole JSON-RPC messages, as text. */
export interface Transport {
  send(message: string): void;
  listen(onMessage: (message: string) => void, onClose: () => void): void;
}

/** Reads every page of a list. */
export async function allPages<Item>(
  pageAt: (offset: number) => Promise<{ items: Item[]; total: number }>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (;;) {
    const { items, total } = await pageAt(all.length);
    for (const item of items) all.push(item);
    if (all.length >= total || items.length === 0) return all;
  }
}
