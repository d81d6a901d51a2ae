import { divideHalfEven, type Money } from '../../domain/money/money';
import type { WrittenTime } from '../values/written-time';

interface Entry {
  volume: Money;
  /** As the report signs it: negative for a cost. */
  charged: Money;
  openedAt: WrittenTime;
  comment: string | undefined;
}

interface Closed {
  charged: Money;
  openedAt: WrittenTime | undefined;
  comment: string | undefined;
  /** The part of the closing volume for which there was no open entry. */
  excess: Money;
}

/** The "in" deals of one symbol and side whose commission has yet to be charged to a closing deal. */
export class OpenEntries {
  readonly #entries: Entry[] = [];
  /** A deal does not name its position, so the open time is known only while entries do not overlap. */
  #overlapped = false;
  /** Likewise the comment, which is known only while the entries agree on it. */
  #comment: string | undefined;

  add(entry: Entry): void {
    this.#comment = this.#entries.length === 0 || entry.comment === this.#comment ? entry.comment : undefined;
    this.#overlapped = this.#entries.push(entry) > 1;
  }

  /**
   * Closes an entry of the same volume if there is one, and otherwise the oldest first. An entry closed in parts has
   * its commission shared among them, with nothing lost to rounding.
   */
  close(volume: Money): Closed {
    const openedAt = this.#overlapped ? undefined : this.#entries[0]?.openedAt;
    const comment = this.#entries.length > 0 ? this.#comment : undefined;
    const alike = this.#entries.findIndex((entry) => entry.volume === volume);
    const index = Math.max(alike, 0);
    let [excess, charged] = [volume, 0n];
    for (let entry; excess > 0n && (entry = this.#entries[index]);) {
      const part = excess < entry.volume ? excess : entry.volume;
      const share = part === entry.volume ? entry.charged : divideHalfEven(entry.charged * part, entry.volume);
      entry.volume -= part;
      entry.charged -= share;
      excess -= part;
      charged += share;
      if (entry.volume === 0n) this.#entries.splice(index, 1);
    }
    return { charged, openedAt, comment, excess };
  }
}
