export type Turnstile = <Result>(job: () => Promise<Result>) => Promise<Result | undefined>;

/** Runs one job at a time, and drops those that a newer one overtakes while they wait. Typing outruns searching. */
export function newestOnly(): Turnstile {
  let running: Promise<unknown> = Promise.resolve();
  let newest: unknown;
  return (job) => {
    newest = job;
    const result = running.then(() => (newest === job ? job() : undefined));
    running = result.catch(() => undefined);
    return result;
  };
}
