/**
 * Runs `work` once at a time. Calls that come before a run starts share that run, so any number of
 * them leaves at most one run in progress and one waiting.
 */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting: Promise<void> | undefined;
  const start = (): Promise<void> => {
    waiting = undefined;
    return work();
  };
  return () => (waiting ??= last = last.then(start, start));
}
