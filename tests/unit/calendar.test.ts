import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Calendar, dayToIso, isIsoTime, isTimeZone, timeToIso } from '@/lib/domain/time/calendar';
import { SEEDED } from './seeded';
import { timeZoneNames } from '@/lib/domain/time/zone-names';

const HALF_HOUR = 1_800_000;
const ZONES = [
  'UTC',
  'America/New_York',
  'America/Sao_Paulo',
  'Europe/London',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'Pacific/Apia',
];

/** What Intl says the zone's clocks showed, as if it were UTC. */
function clockOf(timeZone: string) {
  const intl = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  return (time: number) => Date.parse(`${intl.format(time).replace(' ', 'T')}Z`);
}

function expectAgreement(calendar: Calendar, clockAt: (time: number) => number, time: number) {
  const clock = clockAt(time);
  expect(dayToIso(calendar.dayOf(time))).toBe(new Date(clock).toISOString().slice(0, 10));
  const instant = calendar.instantOf(clock);
  expect(clockAt(instant)).toBe(clock);
  expect(instant).toBeLessThanOrEqual(time);
}

describe('against Intl', () => {
  it.each(ZONES)('agrees on any second from 1970 to 2037 in %s', (zone) => {
    const [calendar, clockAt] = [new Calendar(zone), clockOf(zone)];
    fc.assert(
      fc.property(fc.nat(2 ** 31 - 1), (seconds) => expectAgreement(calendar, clockAt, seconds * 1000)),
      SEEDED,
    );
  });

  it.each([
    ['America/New_York', '2024-03-10'],
    ['America/New_York', '2024-11-03'],
    ['Europe/London', '2024-03-31'],
    ['Europe/London', '2024-10-27'],
    ['America/Sao_Paulo', '2018-02-18'],
    ['America/Sao_Paulo', '2018-11-04'],
    ['Australia/Lord_Howe', '2024-04-07'],
    ['Africa/Cairo', '2024-04-26'],
    ['Asia/Jerusalem', '2024-03-29'],
    ['Pacific/Apia', '2011-12-30'],
  ])('agrees through the clock change in %s on %s', (zone, date) => {
    const [calendar, clockAt] = [new Calendar(zone), clockOf(zone)];
    for (let step = -96; step <= 96; step++) {
      const time = Date.parse(date) + step * HALF_HOUR;
      expectAgreement(calendar, clockAt, time - 1000);
      expectAgreement(calendar, clockAt, time);
    }
  });
});

describe('readIso', () => {
  it.each([
    ['winter', 'America/New_York', '2024-01-15T09:30', '2024-01-15T14:30:00.000Z'],
    ['summer', 'America/New_York', '2024-07-15T09:30:15.250', '2024-07-15T13:30:15.250Z'],
    ['a bare date', 'Asia/Tokyo', '2024-07-15', '2024-07-14T15:00:00.000Z'],
    ['UTC', 'Asia/Tokyo', '2024-07-15T09:30:00Z', '2024-07-15T09:30:00.000Z'],
    ['an offset east', 'America/New_York', '2024-07-15T09:30+05:45', '2024-07-15T03:45:00.000Z'],
    ['an offset west', 'Asia/Tokyo', '2024-07-15T09:30-0400', '2024-07-15T13:30:00.000Z'],
    ['a skipped hour', 'America/New_York', '2024-03-10T02:30', '2024-03-10T07:30:00.000Z'],
    ['a skipped hour', 'Europe/Berlin', '2024-03-31T02:30', '2024-03-31T01:30:00.000Z'],
    ['a skipped midnight', 'America/Sao_Paulo', '2018-11-04', '2018-11-04T03:00:00.000Z'],
    ['a repeated hour', 'America/New_York', '2024-11-03T01:30', '2024-11-03T05:30:00.000Z'],
    ['a repeated hour', 'Europe/Berlin', '2024-10-27T02:30', '2024-10-27T00:30:00.000Z'],
  ])('reads %s in %s', (_, zone, text, instant) => {
    expect(timeToIso(new Calendar(zone).readIso(text))).toBe(instant);
  });
});

describe('validation', () => {
  it.each(['2024-02-29', '2025-03-03T14:30', '2025-03-03T14:30:00.123Z', '2025-03-03T14:30:00-05:00'])(
    'accepts %s',
    (text) => {
      expect(isIsoTime(text)).toBe(true);
    },
  );

  it.each([
    '',
    '2025',
    '14:30',
    '03/04/2025',
    '2025-02-29',
    '2025-13-01',
    '2025-W10-1',
    '2025-03-03T25:00',
    '2025-03-03T14:30[Asia/Tokyo]',
    '2025-03-03T14:30+99:00',
    '2025-03-03T14:30+05:75',
  ])('refuses %j', (text) => {
    expect(isIsoTime(text)).toBe(false);
  });

  it('knows a time zone from a place', () => {
    expect(['UTC', 'Europe/London', 'London', ''].map(isTimeZone)).toEqual([true, true, false, false]);
  });
});

it("lists every zone once, under today's name", () => {
  const names = timeZoneNames();
  expect(names).toEqual(expect.arrayContaining(['Asia/Kolkata', 'Europe/Kyiv', 'Asia/Ho_Chi_Minh', 'Europe/London']));
  const resolved = names.map((timeZone) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  expect(new Set(resolved).size).toBe(Intl.supportedValuesOf('timeZone').length);
});
