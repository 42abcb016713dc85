// Long work, done in slices so that the page goes on answering. Its policy allows no workers.

/** Yields how much of it is done, from 0 to 1, wherever it could pause. */
export type Task<Result> = Generator<number, Result>;

const sliceMs = 25;

/** Unlike a timer, it is not slowed in a tab that is out of sight. */
const nextTurn = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => {
      port1.close();
      resolve(event);
    };
    port2.postMessage(undefined);
  });

/** Rejects once `signal` is aborted. */
export async function inSlices<Result>(
  task: Task<Result>,
  signal?: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Result> {
  for (let endMs = performance.now() + sliceMs; ;) {
    const step = task.next();
    if (step.done) return step.value;
    if (performance.now() < endMs) continue;
    onProgress?.(step.value);
    await nextTurn();
    signal?.throwIfAborted();
    endMs = performance.now() + sliceMs;
  }
}

/** Runs `task` as the part of a longer one from `from` to `to`. */
export function* partOf<Result>(task: Task<Result>, from: number, to: number): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** Like `items.map`, with pauses. */
export function* mapping<Item, Result>(
  items: readonly Item[],
  change: (item: Item, index: number) => Result,
): Task<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(change(item, results.length));
    if (results.length % 16 === 0) yield results.length / items.length;
  }
  return results;
}

export const wasAborted = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "AbortError";
