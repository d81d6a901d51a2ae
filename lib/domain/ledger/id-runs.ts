import { bisect } from '../../stats/search';

/** Consecutive ids, both ends included. */
export type Run = readonly [first: number, last: number];

/** A set of entry ids. An import's entries are numbered in order, so a million of them are usually one run. */
export class IdRuns {
  private constructor(
    /** In rising order, with a gap after each. */
    readonly runs: readonly Run[],
  ) {}

  static of(ids: readonly number[]): IdRuns {
    const runs: [number, number][] = [];
    for (const id of Int32Array.from(ids).sort()) extend(runs, id, id);
    return new IdRuns(runs);
  }

  /** The runs may overlap, or be empty. */
  static joining(given: readonly Run[]): IdRuns {
    const runs: [number, number][] = [];
    for (const [first, last] of given.toSorted(([x], [y]) => x - y)) if (first <= last) extend(runs, first, last);
    return new IdRuns(runs);
  }

  static parse(text: string): IdRuns {
    let at = 0;
    return new IdRuns((JSON.parse(text) as Run[]).map(([gap, length]) => [(at += gap), (at += length)]));
  }

  /** Each end is written as its distance from the one before, which keeps scattered ids short. */
  toString(): string {
    return JSON.stringify(this.runs.map(([first, last], at) => [first - (this.runs[at - 1]?.[1] ?? 0), last - first]));
  }

  has(id: number): boolean {
    const run = this.runs[bisect((at) => (this.runs[at] as Run)[1] >= id, -1, this.runs.length)];
    return run !== undefined && run[0] <= id;
  }

  *pages(size: number): Generator<number[]> {
    let page: number[] = [];
    for (const [first, last] of this.runs) {
      for (let id = first; id <= last; id++) {
        if (page.push(id) < size) continue;
        yield page;
        page = [];
      }
    }
    if (page.length > 0) yield page;
  }
}

function extend(runs: [number, number][], first: number, last: number): void {
  const latest = runs.at(-1);
  if (latest && first <= latest[1] + 1) latest[1] = Math.max(latest[1], last);
  else runs.push([first, last]);
}
