// One thread answers every request, and SQLite's queries run on it too. Awaiting them lets nobody else in, so long
// work on the server goes through these functions, which stop it every so often. They are not for the browser.

/** Logging a trade takes several turns of the event loop, and may wait for one slice in each. */
const SLICE_MS = 1;
/** Long enough for an everyday read to finish without stopping, which would make it a sixth slower. */
const FIRST_SLICE_MS = 2.5;
/** Reading the clock for every item of a list would cost more than many items do. */
const ITEMS_A_CHECK = 8;

/** Undefined once the event loop has turned. */
let sliceEndsAt: number | undefined;
let lastInLine: Promise<void> = Promise.resolve();

function startSlice(ms: number): number {
  setImmediate(() => (sliceEndsAt = undefined));
  return (sliceEndsAt = performance.now() + ms);
}

function isSliceSpent(): boolean {
  return performance.now() >= (sliceEndsAt ?? startSlice(FIRST_SLICE_MS));
}

/** Waiting work resumes one piece to a turn, so that ten exports delay a trade no more than one does. */
async function nextSlice(): Promise<void> {
  lastInLine = lastInLine.then(() => new Promise((resolve) => setImmediate(resolve)));
  await lastInLine;
  startSlice(SLICE_MS);
}

/** Lets other requests run, if this work has had its slice of time. */
export async function giveWay(): Promise<void> {
  if (isSliceSpent()) await nextSlice();
}

/** Like `map`, giving way every few items. A promise from `work` is awaited before the next item starts. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) {
    if (index % ITEMS_A_CHECK === 0 && isSliceSpent()) await nextSlice();
    const result = work(items[index] as Item, index);
    results.push(result instanceof Promise ? await result : result);
  }
  return results;
}

export async function filterInTurns<Item>(items: readonly Item[], test: (item: Item) => boolean): Promise<Item[]> {
  const passed = await mapInTurns(items, test);
  return items.filter((_, index) => passed[index]);
}
