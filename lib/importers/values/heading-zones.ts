import { isTimeZone } from '../../domain/time/calendar';
import { readClock, type Zone } from './written-time';

/** Short names of zones, and the places that each may stand for, the likeliest first. */
const PLACES: Record<string, readonly string[]> = {
  'ET|EST|EDT|Eastern|NY|New York': ['America/New_York'],
  'CT|CDT|Central': ['America/Chicago'],
  CST: ['America/Chicago', 'Asia/Shanghai'],
  'PT|PST|PDT|Pacific': ['America/Los_Angeles'],
  'BST|London': ['Europe/London'],
  'CET|CEST': ['Europe/Berlin'],
  'EET|EEST': ['Europe/Athens'],
  MSK: ['Europe/Moscow'],
  IST: ['Asia/Kolkata', 'Asia/Jerusalem', 'Europe/Dublin'],
  SGT: ['Asia/Singapore'],
  HKT: ['Asia/Hong_Kong'],
  KST: ['Asia/Seoul'],
  JST: ['Asia/Tokyo'],
  'AEST|AEDT': ['Australia/Sydney', 'Australia/Brisbane'],
};

const FROM_UTC = String.raw`(?:UTC|GMT)(?: ?[+-] ?\d\d?(?::?\d\d)?)?`;
const ZONE_AFTER = new RegExp(String.raw`[\s_([]*(${FROM_UTC})[)\]]?$`, 'i');
const ZONE_BEFORE = new RegExp(String.raw`^(${FROM_UTC})[\s_]*(?=date|time)`, 'i');
const PLACE_AFTER = new RegExp(
  String.raw`(?<=date|time|stamp|at)[\s_([]+(${Object.keys(PLACES).join('|')})[)\]]?$`,
  'i',
);

/** `Close time (UTC+8)` is the column `Close time`, in that zone. So are `DateUtc`, `UTC_Time` and `Time (ET)`. */
export function splitZone(written: string): { name: string; zone: string | undefined } {
  const heading = written.normalize('NFKC').replace('−', '-');
  const pattern = [ZONE_AFTER, ZONE_BEFORE, PLACE_AFTER].find((each) => each.test(heading));
  return { name: pattern ? heading.replace(pattern, '') : heading, zone: pattern?.exec(heading)?.[1] };
}

export function placesOf(zone: string): readonly string[] {
  return Object.entries(PLACES).find(([names]) => new RegExp(`^(${names})$`, 'i').test(zone))?.[1] ?? [];
}

/** Undefined for text that names no zone, or several. */
export function zoneOf(text: string): Zone | undefined {
  const [place, another] = placesOf(text);
  if (place) return another ? undefined : { region: place };
  const clock = readClock(text.replaceAll(' ', ''));
  if (clock?.offset !== undefined) return clock;
  return text.includes('/') && isTimeZone(text) ? { region: text } : undefined;
}
