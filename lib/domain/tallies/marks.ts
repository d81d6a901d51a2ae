// A mark is one decided outcome: twice its close time, plus one for a win. Each day's tally keeps its marks, so
// that the decay test can be run again after a correction without reading a trade.

export function markOf(closedAt: number, isWin: boolean): number {
  return 2 * closedAt + Number(isWin);
}

/** Among changes to a day's marks, this takes one away. */
export function withoutMark(mark: number): number {
  return -mark - 1;
}

/** Applies the removals among these marks, and sorts the rest. */
export function settleMarks(changes: number[]): number[] {
  if (changes.every((mark, index) => mark >= (index > 0 ? (changes[index - 1] as number) : 0))) return changes;
  const sorted = changes.toSorted((x, y) => x - y);
  const firstKept = sorted.findIndex((mark) => mark >= 0);
  if (firstKept === 0) return sorted;
  const removals = sorted.splice(0, firstKept < 0 ? sorted.length : firstKept).map(withoutMark);
  return sorted.filter((mark) => mark !== removals.at(-1) || removals.pop() === undefined);
}

/** Outcomes in close order. Those that closed at one instant have none, so their wins are spread evenly. */
export function forEachOutcome(marks: readonly number[], visit: (isWin: boolean) => void): void {
  for (let start = 0, end = 0; start < marks.length; start = end) {
    const time = Math.floor((marks[start] as number) / 2);
    let wins = 0;
    for (; end < marks.length && Math.floor((marks[end] as number) / 2) === time; end++)
      wins += (marks[end] as number) - 2 * time;
    const count = end - start;
    for (let index = 0; index < count; index++)
      visit(Math.round(((index + 1) * wins) / count) > Math.round((index * wins) / count));
  }
}
