import { bisect } from '../../stats/search';
import type { Entry } from '../ledger/trade';
import type { Key, Sieve } from './sieves';

/** This many entries are quicker to try one by one than to index. */
export const FEW = 8;
/** A crowd is indexed once searches have rejected this many times its size, so an index always repays its cost. */
const PATIENCE = 4;

export interface Search {
  /** Decides whether an entry matches. */
  fits(entry: Entry): boolean;
  /** Shortcuts to the entries that could fit. They are asked for only where trying every entry has proved slow. */
  sieves(): readonly Sieve[];
}

/**
 * Entries that closed on one day. A search tries them in order until that proves slow. The crowd then splits itself by
 * the search's first sieve into smaller crowds, each of which may in turn split by the next sieve.
 */
export class Crowd {
  #rejections = 0;
  /** By index in `positions`: how far to jump to get past entries already found to be matched. */
  #jumps: Int32Array | undefined;
  /** The smaller crowds, by the name of the sieve and then by key. */
  #splits: Map<string, Map<Key, Crowd>> | undefined;

  constructor(
    private readonly entries: readonly Entry[],
    private readonly matched: ReadonlySet<number>,
    /** Where the members stand in `entries`, in rising order. */
    private readonly positions: number[],
  ) {}

  /** The first position from `start` whose entry is unmatched and fits, or `end` if there is none before that. */
  firstFit(search: Search, start: number, end: number, depth: number = 0): number {
    const size = this.positions.length;
    const sieve = size > FEW && this.#rejections > PATIENCE * size ? search.sieves()[depth] : undefined;
    if (!sieve) return this.#tryEach(search, start, end);
    const crowds = this.#splitBy(sieve);
    let first = end;
    for (const key of sieve.wanted) first = crowds.get(key)?.firstFit(search, start, first, depth + 1) ?? first;
    return first;
  }

  #tryEach(search: Search, start: number, end: number): number {
    const { positions } = this;
    for (let index = bisect((at) => (positions[at] as number) >= start, -1, positions.length); ; index++) {
      index = this.#nextUnmatched(index);
      const position = positions[index] ?? end;
      if (position >= end) return end;
      if (search.fits(this.entries[position] as Entry)) return position;
      this.#rejections++;
    }
  }

  #nextUnmatched(from: number): number {
    let next = from;
    while (this.#isMatched(next)) next += this.#jumps?.[next] || 1;
    if (next - from <= FEW) return next;
    // Point every step of this walk at its end, so that no later search repeats it.
    const jumps = (this.#jumps ??= new Int32Array(this.positions.length));
    for (let index = from, step; index < next; index += step) {
      step = jumps[index] || 1;
      jumps[index] = next - index;
    }
    return next;
  }

  #isMatched(index: number): boolean {
    const position = this.positions[index];
    return position !== undefined && this.matched.has((this.entries[position] as Entry).tradeId);
  }

  #splitBy({ name, keysOf }: Sieve): Map<Key, Crowd> {
    const known = this.#splits?.get(name);
    if (known) return known;
    const crowds = new Map<Key, Crowd>();
    for (const position of this.positions) {
      for (const key of keysOf(this.entries[position] as Entry)) {
        const crowd = crowds.get(key);
        if (crowd) crowd.positions.push(position);
        else crowds.set(key, new Crowd(this.entries, this.matched, [position]));
      }
    }
    (this.#splits ??= new Map()).set(name, crowds);
    return crowds;
  }
}
