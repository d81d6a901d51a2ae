// The server keeps to these, and a browser must allow for them.

/** How long a write may wait for the desk's lock: longer than the largest import holds it. */
export const LOCK_WAIT_MS = 300_000;

/** Keeps proxies from closing a quiet live stream, and bounds how long an expired session goes on listening. */
export const HEARTBEAT_MS = 20_000;
