import { DateTime, IANAZone } from 'luxon';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

/** A calendar date as days since 1970-01-01. */
export type Day = number;

export function isTimeZone(name: string): boolean {
  return IANAZone.isValidZone(name);
}

export function dayToIso(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function isoToDay(date: string): Day {
  return Date.parse(date) / DAY_MS;
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  // Day 0 was a Thursday.
  return (((day + 3) % 7) + 7) % 7;
}

export function timeToIso(time: number): string {
  return new Date(time).toISOString();
}

/** Converts between instants and a zone's clock, fast enough for a million trades. */
export class Calendar {
  readonly #zone: IANAZone;
  /** By UTC day; null on the days when the clocks change. */
  readonly #steadyOffsets = new Map<number, number | null>();

  constructor(timeZone: string) {
    this.#zone = IANAZone.create(timeZone);
  }

  dayOf(time: number): Day {
    return Math.floor(this.clockOf(time) / DAY_MS);
  }

  /** What the zone's clocks show, given as if it were UTC. */
  clockOf(time: number): number {
    return time + this.#offsetAt(time);
  }

  /**
   * The instant at which the zone's clocks show `clock`, itself given as if it were UTC.
   * An hour that happens twice is read as the first; one that is skipped runs on past the gap.
   */
  instantOf(clock: number): number {
    const before = this.#offsetAt(clock - DAY_MS);
    const after = this.#offsetAt(clock + DAY_MS);
    const onlyAfterFits =
      before !== after && this.#offsetAt(clock - before) !== before && this.#offsetAt(clock - after) === after;
    return clock - (onlyAfterFits ? after : before);
  }

  /** Reads an ISO 8601 date or time, in this zone unless it has an offset. */
  readIso(text: string): number {
    const written = DateTime.fromISO(text, { zone: 'utc' }).toMillis();
    return /T.*[Z+-]/i.test(text) ? written : this.instantOf(written);
  }

  #offsetAt(time: number): number {
    const day = Math.floor(time / DAY_MS);
    let steady = this.#steadyOffsets.get(day);
    if (steady === undefined) {
      const atStart = this.#exactOffset(day * DAY_MS);
      steady = atStart === this.#exactOffset((day + 1) * DAY_MS) ? atStart : null;
      this.#steadyOffsets.set(day, steady);
    }
    return steady ?? this.#exactOffset(time);
  }

  #exactOffset(time: number): number {
    return Math.round(this.#zone.offset(time) * 60_000);
  }
}

/** Narrower than Luxon, which also takes week dates, zone names and offsets such as +99:00. */
const ISO_TIME = /^\d{4}-\d\d-\d\d(T[\d:.,]+(Z|[+-]([01]\d|2[0-3])(:?[0-5]\d)?)?)?$/i;

export function isIsoTime(text: string): boolean {
  return ISO_TIME.test(text) && DateTime.fromISO(text, { zone: 'utc' }).isValid;
}

const calendars = new Map<string, Calendar>();

/** One calendar a zone, so that the offsets it has looked up are kept. */
export function calendarOf(timeZone: string): Calendar {
  const calendar = calendars.get(timeZone.toLowerCase()) ?? new Calendar(timeZone);
  calendars.set(timeZone.toLowerCase(), calendar);
  return calendar;
}

export function todayIn(timeZone: string): Day {
  return calendarOf(timeZone).dayOf(Date.now());
}
