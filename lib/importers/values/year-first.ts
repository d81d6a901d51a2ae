import type { DateOrder } from '../../domain/import';
import { DAY_MS } from '../../domain/time/calendar';
import { quote } from '../problems';
import type { FileStyle, Place } from './file-style';
import type { WrittenTime } from './written-time';

class Span {
  first = Infinity;
  last = -Infinity;

  /** A date that cannot be read, or has not come yet, rules the reading out. */
  add(time: WrittenTime | undefined, latest: number): void {
    const clock = time && time.clock <= latest ? time.clock : Infinity;
    this.first = Math.min(this.first, clock);
    this.last = Math.max(this.last, clock);
  }

  get length(): number {
    return this.last === Infinity ? Infinity : this.last - this.first;
  }
}

/**
 * Nearly every date such as 25-03-14 can be read with the year first or last, so no one value settles it. The whole
 * file does: read the wrong way, a month of trading is scattered over thirty years.
 */
export class YearFirst {
  readonly #yearLast = new Span();
  readonly #yearFirst = new Span();
  readonly #latest = Date.now() + DAY_MS;
  #example: Place | undefined;

  note(read: WrittenTime | undefined, yearFirst: WrittenTime | undefined, place: Place): void {
    this.#yearLast.add(read, this.#latest);
    this.#yearFirst.add(yearFirst, this.#latest);
    if (yearFirst && yearFirst.clock !== read?.clock) this.#example ??= place;
  }

  /** Asks, unless the dates lie closer together with the year last. */
  check(style: FileStyle<DateOrder>): void {
    const [first, last] = [this.#yearFirst.length, this.#yearLast.length];
    if (!this.#example || first === Infinity || last < first) return;
    const { line, text } = this.#example;
    const yearLast = style.chosen ?? 'dmy';
    const problem = `line ${line} has ${quote(text)}, which could have the year first or last`;
    throw style.ask(problem, [yearLast, 'ymd'], first < last ? 'ymd' : yearLast);
  }
}
