// The work orders of one document as the user has left them, kept in the data folder.
import { signal } from '@preact/signals';
import { z } from 'zod';
import type { Host } from '../../bridge/host.ts';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import { Action } from './action.ts';
import { Link } from './links.ts';

const WorkOrder = Action.extend({ id: z.uuid(), links: z.array(Link) });
export type WorkOrder = z.infer<typeof WorkOrder>;

const Orders = z.object({ meeting: z.string(), orders: z.array(WorkOrder) });
export type Orders = z.infer<typeof Orders>;

const Stored = Orders.extend({ format: z.literal(1) });
const NO_ACTION: Action = { action: '', owner: '', due: '', dueAsWritten: '', place: '', source: '' };

export function orderOf(action = NO_ACTION): WorkOrder {
  return { ...action, id: crypto.randomUUID(), links: [] };
}

export function pathOf(document: string): string {
  return `work-orders/${document}.json`;
}

export class WorkList {
  readonly current;
  /** Why the last edits are not in the file. `overtaken`: another window has written it since it was read. */
  readonly unsaved = signal<Problem | 'overtaken'>();
  private written: Orders | undefined;
  private saving = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly path: string,
    private stored: string | null,
    orders: Orders,
  ) {
    this.current = signal(orders);
  }

  change(edit: (orders: Orders) => Partial<Orders>): Promise<void> {
    this.current.value = { ...this.current.value, ...edit(this.current.value) };
    return this.save();
  }

  /** In turn, so that keys typed during one write go out together in the next. It never rejects. */
  save({ overwrites = false } = {}): Promise<void> {
    this.saving = this.saving.then(async () => {
      const { host, path, current } = this;
      try {
        if (this.written === current.value) return;
        if (!overwrites && (await host.call('files.read', { path })).text !== this.stored) {
          this.unsaved.value = 'overtaken';
          return;
        }
        const orders = current.value;
        const text = `${JSON.stringify({ format: 1, ...orders }, null, 1)}\n`;
        await host.call('files.write', { path, text });
        [this.stored, this.written, this.unsaved.value] = [text, orders, undefined];
      } catch (error) {
        this.unsaved.value = asProblem(error);
      }
    });
    return this.saving;
  }

  async hasUnsavedEdits(): Promise<boolean> {
    await this.saving;
    return this.unsaved.value !== undefined;
  }
}

/** Edits that could not be saved outlive the view. */
const opened = new WeakMap<Host, Map<string, WorkList>>();

function readStored(text: string): Orders | undefined {
  try {
    const { meeting, orders } = Stored.parse(JSON.parse(text));
    return { meeting, orders };
  } catch {
    return undefined;
  }
}

/** @param find Gives the orders of a document that has no file yet. */
export async function openWorkList(host: Host, document: string, find: () => Orders): Promise<WorkList | 'unreadable'> {
  const lists = opened.get(host) ?? new Map<string, WorkList>();
  opened.set(host, lists);
  const earlier = lists.get(document);
  if (earlier && (await earlier.hasUnsavedEdits())) return earlier;

  const path = pathOf(document);
  const { text } = await host.call('files.read', { path });
  const orders = text === null ? find() : readStored(text);
  if (!orders) return 'unreadable';
  const list = new WorkList(host, path, text, orders);
  lists.set(document, list);
  return list;
}
