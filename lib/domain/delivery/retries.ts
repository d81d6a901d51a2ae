const SECOND = 1000;
const HOUR = 3600 * SECOND;

/** For the whole of one try, from connecting to the answer. */
export const SEND_TIMEOUT_MS = 15 * SECOND;
/** A sender renews its lease while it waits, so the message of one that was killed is free again this soon. */
export const LEASE_MS = 6 * SECOND;
export const GIVE_UP_AFTER_MS = 72 * HOUR;
export const KEEP_FOR_MS = 30 * 24 * HOUR;

/** 1, 2, 4 seconds and so on, up to an hour. */
export function waitAfter(tries: number): number {
  return Math.min(SECOND * 2 ** (tries - 1), HOUR);
}
