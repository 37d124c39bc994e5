// Keeps the worker's index in step with the documents in force. With no documents, no worker starts.
import { computed } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import { endOf } from '../../search/worker-life.ts';
import type { Documents } from '../documents.ts';
import type { Answers } from './answers.ts';
import type { FinderDoor } from './answers.worker.ts';

interface Running {
  door: Remote<FinderDoor>;
  held: Set<string>;
  /** Rejects when the worker ends, which would else leave a call waiting for ever. */
  ended: Promise<never>;
}

export function startAnswers(documents: Documents): Answers {
  const inForce = computed(() =>
    documents.all.value
      .filter(({ format, metadata }) => format !== 'dxf' && metadata.status === 'in-force')
      .map(({ id, file, metadata }) => ({ id, file, metadata })),
  );
  let running: Running | undefined;
  let queue = Promise.resolve();

  function start(): Running {
    const worker = new Worker(new URL('./answers.worker.ts', import.meta.url), { type: 'module', name: 'answers' });
    const door = wrap<FinderDoor>(worker);
    const ended = endOf(worker, door).then((reason) => {
      worker.terminate();
      running = undefined;
      throw new Error(reason);
    });
    ended.catch(() => undefined);
    return { door, held: new Set(), ended };
  }

  async function catchUp(): Promise<void> {
    const wanted = new Set(inForce.peek().map(({ id }) => id));
    if (wanted.size > 0) running ??= start();
    if (!running) return;
    const { door, held, ended } = running;
    for (const id of held) if (!wanted.has(id) && held.delete(id)) await Promise.race([door.remove(id), ended]);
    for (const id of wanted) {
      const parsed = held.has(id) ? undefined : await documents.parsed(id).catch(() => undefined);
      if (!parsed) continue;
      await Promise.race([door.add(id, { passages: parsed.passages, tables: parsed.tables }), ended]);
      held.add(id);
    }
  }

  function indexed(): Promise<void> {
    queue = queue.then(catchUp, catchUp);
    return queue;
  }

  async function settled(): Promise<void> {
    // Another Revit may have superseded a document since the list was read.
    await documents.refresh();
    await indexed();
  }

  // A failure here is met again by the next question, which reports it.
  inForce.subscribe(() => void indexed().catch(() => undefined));

  return {
    inForce,
    settled,
    async find(question, filters) {
      await settled();
      const sources = inForce.peek();
      if (!running) return { quotes: [], nearest: [], unsearched: [] };
      const { door, held, ended } = running;
      const found = await Promise.race([door.find(question, sources, filters), ended]);
      return { ...found, unsearched: sources.filter(({ id }) => !held.has(id)).map(({ file }) => file) };
    },
  };
}
