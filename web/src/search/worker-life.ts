// A worker that ends sends no event, but its locks come free. So each holds one for life, and the page queues for it.

/** In the worker. Resolves once it has the lock. */
export function holdForLife(lock: string): Promise<void> {
  return new Promise((held) => navigator.locks.request(lock, () => new Promise(() => held())));
}

/** In the page. Resolves with the reason when the worker fails to load, throws or ends. */
export function endOf(worker: Worker, door: { holdForLife: typeof holdForLife }): Promise<string> {
  return new Promise((ended) => {
    worker.addEventListener('error', ({ message }) => ended(message || 'The search worker could not be loaded.'));
    const lock = `lintel-search-${crypto.randomUUID()}`;
    door
      .holdForLife(lock)
      .then(() => navigator.locks.request(lock, () => 'The search worker stopped.'))
      .then(ended, (error: unknown) => ended(String(error)));
  });
}
