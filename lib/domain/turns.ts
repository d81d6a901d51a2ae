// One thread answers every request, and SQLite's queries run on it too. Awaiting them lets nobody else in, so long
// work on the server goes through these functions, which stop it every so often. They are not for the browser.

/** Logging a trade takes several turns of the event loop, and may wait for one slice in each. */
const SLICE_MS = 1;

let sliceEndsAt = 0;
let lastInLine: Promise<void> = Promise.resolve();

function isSliceSpent(): boolean {
  return performance.now() >= sliceEndsAt;
}

/** Waiting work resumes one piece to a turn, so that ten exports delay a trade no more than one does. */
async function nextSlice(): Promise<void> {
  lastInLine = lastInLine.then(() => new Promise((resolve) => setImmediate(resolve)));
  await lastInLine;
  sliceEndsAt = performance.now() + SLICE_MS;
}

/** Lets other requests run, if this work has had its slice of time. */
export async function giveWay(): Promise<void> {
  if (isSliceSpent()) await nextSlice();
}

/** Like `map`, giving way between items. A promise from `work` is awaited before the next item starts. */
export async function mapInTurns<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    // An `await` for every item would cost more than most items do.
    if (isSliceSpent()) await nextSlice();
    const result = work(item);
    results.push(result instanceof Promise ? await result : result);
  }
  return results;
}

export async function filterInTurns<Item>(items: readonly Item[], test: (item: Item) => boolean): Promise<Item[]> {
  const passed = await mapInTurns(items, test);
  return items.filter((_, index) => passed[index]);
}
