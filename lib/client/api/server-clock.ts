/** How far the server's clock is ahead of this device's, which may be wrong by hours. */
let leadMs = 0;

/**
 * Learns from an answer's Date header. That gives whole seconds, at some moment since `askedAt`, so it only bounds the
 * lead. The lead moves no further than it must, which leaves a clock that is right alone.
 */
export function noteServerTime(response: Response, askedAt: number): void {
  const stamped = Date.parse(response.headers.get('date') ?? '');
  if (Number.isNaN(stamped)) return;
  leadMs = Math.min(Math.max(leadMs, stamped - Date.now()), stamped + 1000 - askedAt);
}

/** The time by the server's clock, even while the server cannot be reached. */
export function serverNow(): number {
  return Date.now() + leadMs;
}
