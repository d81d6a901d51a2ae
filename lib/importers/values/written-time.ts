import { calendarOf, DAY_MS, HOUR_MS, MINUTE_MS, timeToIso } from '../../domain/time/calendar';
import type { DateOrder } from '../../domain/import';
import { monthNumber } from './month-names';

export interface WrittenTime {
  /** The date and time as written, in milliseconds since 1970 as if they were in UTC. */
  clock: number;
  /** Milliseconds ahead of UTC, where the text says. */
  offset: number | undefined;
  /** False where the text stops at minutes, as it does after a spreadsheet has saved the file. */
  hasSeconds: boolean;
}

/** A time as part of a position's id: in UTC where the file gives an offset, and otherwise as written. */
export function timeInId({ clock, offset = 0 }: WrittenTime): string {
  return timeToIso(clock - offset).replace(/(\.000)?Z$/, '');
}

/** A time, or the candidates where a date such as 03/04/25 could have the day, the month or the year first. */
type TimeReadings = WrittenTime | Record<DateOrder, WrittenTime | undefined>;

const MAX_LENGTH = 80;
const AS_OF = ' as of ';

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const EAST_ASIAN = /^(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일] ?/;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?=$|[;,T ]|\d{6}$)/;
const SERIAL_DAY = /^\d{5}(?= )/;
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?![\d:])/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(\p{L}{3,})\.?,?[-/ ]?(\d{4}|\d\d)(?![\d:])/u;
const NAME_THEN_DAY = /^(\p{L}{3,})\.?[-/ ](\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(\d{4}|\d\d)(?![\d:])/u;
const CLOCK =
  /^(?:(?:T|[;,]? ?(?:at |- )?)(?:(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?|(\d\d)(\d\d)(\d\d))(?: ?([ap])\.? ?m\.?)?)? ?\(?([a-z]{1,4})?(?:([+-])(\d\d?)(?::?(\d\d))?)?\)?$/i;

/** Only names that mean one thing everywhere: CST, IST and BST each have several meanings. */
const ZONE_HOURS: Record<string, number | undefined> = {
  ...{ Z: 0, UTC: 0, GMT: 0, EST: -5, EDT: -4, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7 },
  ...{ CET: 1, CEST: 2, EET: 2, EEST: 3, JST: 9, HKT: 8, SGT: 8, AEST: 10, AEDT: 11 },
};

/** Names that follow daylight saving, so that their offset depends on the date. */
const REGIONS: Record<string, string | undefined> = {
  ET: 'America/New_York',
  CT: 'America/Chicago',
  PT: 'America/Los_Angeles',
};

const CLOCK_THEN_DATE =
  /^(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: [A-Z]{2,4}(?= \d+[-/.]))?),? (?:on |- )?(.{6,})$/i;

/** A fixed offset, or a place whose offset depends on the date. */
export interface Zone {
  offset?: number;
  region?: string;
}

type Clock = WrittenTime & Zone;

/** Reads the time of day, and any zone, from the text that follows a date. */
export function readClock(text: string): Clock | undefined {
  const match = CLOCK.exec(text);
  if (!match) return undefined;
  const [, , , , fraction, , , , half, zone, sign, zoneHours = '0', zoneMinutes = '0'] = match;
  const seconds = match[3] ?? match[7];
  let hour = Number(match[1] ?? match[5] ?? 0);
  const minute = Number(match[2] ?? match[6] ?? 0);
  const region = zone && REGIONS[zone.toUpperCase()];
  const named = zone && !region ? ZONE_HOURS[zone.toUpperCase()] : 0;
  if (hour > (half ? 12 : 23) || minute > 59 || Number(seconds) > 59) return undefined;
  if (named === undefined || Number(zoneHours) > 14 || Number(zoneMinutes) > 59) return undefined;
  if (half) hour = (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0);

  const millis = fraction ? Number(fraction.slice(0, 3).padEnd(3, '0')) : 0;
  const shift = (sign === '-' ? -1 : 1) * (Number(zoneHours) * HOUR_MS + Number(zoneMinutes) * MINUTE_MS);
  return {
    clock: hour * HOUR_MS + minute * MINUTE_MS + Number(seconds ?? 0) * 1000 + millis,
    offset: zone || sign ? named * HOUR_MS + shift : undefined,
    hasSeconds: seconds !== undefined,
    region,
  };
}

function onDate(
  yearText: string | undefined,
  month: number,
  day: number,
  time: Clock | undefined,
): WrittenTime | undefined {
  const written = Number(yearText);
  const year = yearText?.length === 2 ? written + (written < 70 ? 2000 : 1900) : written;
  if (!time || !(year >= 1900 && month >= 1 && month <= 12 && day >= 1)) return undefined;
  const midnight = Date.UTC(year, month - 1, day);
  if (day > 28 && midnight >= Date.UTC(year, month, 1)) return undefined;
  const clock = midnight + time.clock;
  return { clock, offset: offsetAt(clock, time), hasSeconds: time.hasSeconds };
}

/** A zone's offset at a time that is written in it. */
export function offsetAt(clock: number, zone: Zone | undefined): number | undefined {
  return zone?.region ? clock - calendarOf(zone.region).instantOf(clock) : zone?.offset;
}

const SERIAL_OF_1970 = 25_569;

/** A spreadsheet's day count, or seconds or milliseconds since 1970. Their plausible ranges do not overlap. */
function readNumber(value: number): WrittenTime | undefined {
  if (value > SERIAL_OF_1970 && value < 80_000) {
    return {
      clock: Math.round(((value - SERIAL_OF_1970) * DAY_MS) / 1000) * 1000,
      offset: undefined,
      hasSeconds: true,
    };
  }
  const millis = value < 1e11 ? value * 1000 : value;
  return millis >= 3e11 && millis < 2e12 + 2e10
    ? { clock: Math.round(millis), offset: 0, hasSeconds: true }
    : undefined;
}

/** Undefined if the text is no date. */
export function readTime(written: string): TimeReadings | undefined {
  if (written.length > MAX_LENGTH) return undefined;
  // A broker that books a fill late writes "03/17/2025 as of 03/14/2025".
  if (written.includes(AS_OF)) return readTime(written.slice(written.indexOf(AS_OF) + AS_OF.length));
  const text = /^[\w:.+/-]+( [\w:.+-]+)?$/.test(written)
    ? written
    : written.normalize('NFKC').replace(/\s+/g, ' ').replace(WEEKDAY, '').replace(EAST_ASIAN, '$1-$2-$3 ').trimEnd();
  const clockAfter = (date: RegExpExecArray): WrittenTime | undefined => readClock(text.slice(date[0].length));

  let date = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (date) return onDate(date[1], Number(date[2]), Number(date[3]), clockAfter(date));
  if (/^\d+([.,]\d+)?$/.test(text)) return readNumber(Number(text.replace(',', '.')));
  if ((date = SERIAL_DAY.exec(text))) {
    const day = new Date(readNumber(Number(date[0]))?.clock ?? NaN);
    return onDate(String(day.getUTCFullYear()), day.getUTCMonth() + 1, day.getUTCDate(), clockAfter(date));
  }
  if ((date = YEAR_LAST.exec(text))) {
    const [first, second, clock] = [Number(date[1]), Number(date[2]), clockAfter(date)];
    const dmy = onDate(date[3], second, first, clock);
    const mdy = first === second ? dmy : onDate(date[3], first, second, clock);
    const mayBeYearFirst = date[1]?.length === 2 && date[3]?.length === 2;
    const ymd = mayBeYearFirst ? onDate(date[1], second, Number(date[3]), clock) : undefined;
    return dmy === mdy && !ymd ? dmy : { dmy, mdy, ymd };
  }
  if ((date = DAY_THEN_NAME.exec(text)))
    return onDate(date[3], monthNumber(date[2]), Number(date[1]), clockAfter(date));
  if ((date = NAME_THEN_DAY.exec(text)))
    return onDate(date[3], monthNumber(date[1]), Number(date[2]), clockAfter(date));
  const [, clock, day] = CLOCK_THEN_DATE.exec(text) ?? [];
  return day && !day.includes(':') ? readTime(`${day} ${clock}`) : undefined;
}
