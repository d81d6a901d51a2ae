import { DAY_MS, HOUR_MS } from '../time/calendar';

const SECOND = 1000;

/** For the whole of one try, from connecting to the answer. */
export const SEND_TIMEOUT_MS = 15 * SECOND;
/** A sender renews its lease while it waits, so the message of one that was killed is free again this soon. */
export const LEASE_MS = 5 * SECOND;
export const GIVE_UP_AFTER_MS = 3 * DAY_MS;
export const KEEP_FOR_MS = 30 * DAY_MS;

/** 1, 2, 4 seconds and so on, up to an hour. */
export function waitAfter(tries: number): number {
  return Math.min(SECOND * 2 ** (tries - 1), HOUR_MS);
}
