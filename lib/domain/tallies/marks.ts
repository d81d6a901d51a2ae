/**
 * When a day's wins closed, and when its losses did, earliest first. With these, the decay test can be run again after
 * a correction without reading a trade.
 */
export type Marks = Record<'win' | 'loss', number[]>;

export function noMarks(): Marks {
  return { win: [], loss: [] };
}

/** The times in order, less one of each that was removed. */
export function settledTimes(times: readonly number[], removed: readonly number[] = []): number[] {
  const lastFirst = removed.toSorted((x, y) => y - x);
  return times.toSorted((x, y) => x - y).filter((time) => time !== lastFirst.at(-1) || lastFirst.pop() === undefined);
}

/** Outcomes in close order. Those that closed at one instant have no order, so their wins are spread evenly. */
export function forEachOutcome({ win, loss }: Marks, visit: (isWin: boolean) => void): void {
  let [nextWin, nextLoss] = [0, 0];
  while (nextWin < win.length || nextLoss < loss.length) {
    const time = Math.min(win[nextWin] ?? Infinity, loss[nextLoss] ?? Infinity);
    let [wins, count] = [0, 0];
    for (; win[nextWin] === time; nextWin++, count++) wins++;
    for (; loss[nextLoss] === time; nextLoss++) count++;
    for (let index = 0; index < count; index++)
      visit(Math.round(((index + 1) * wins) / count) > Math.round((index * wins) / count));
  }
}
