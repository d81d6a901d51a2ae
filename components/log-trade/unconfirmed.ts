import type { TradeBody } from './draft';

// A trade keeps its key until the server answers, so sending it again after a lost answer stores it once.
// The tab holds the keys, so they outlast the dialog and a reload.

export interface HeldKey {
  key: string;
  /** True if an earlier try had it. */
  resent: boolean;
}

function slotOf(body: TradeBody): string {
  return `unconfirmed trade ${JSON.stringify(body)}`;
}

/** Not `crypto.randomUUID`, which is missing over plain HTTP. */
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16)).join('-');
}

function keysOf(body: TradeBody): string[] {
  return sessionStorage.getItem(slotOf(body))?.split(' ') ?? [];
}

/** A like trade that is still waiting has not yet failed, so this cannot be a second try at it. */
export function holdKey(body: TradeBody, waiting: ReadonlySet<string>): HeldKey {
  const keys = keysOf(body);
  const held = keys.find((key) => !waiting.has(key));
  if (held) return { key: held, resent: true };
  const key = newKey();
  sessionStorage.setItem(slotOf(body), [...keys, key].join(' '));
  return { key, resent: false };
}

export function releaseKey(body: TradeBody, key: string): void {
  const others = keysOf(body).filter((other) => other !== key);
  if (others.length > 0) sessionStorage.setItem(slotOf(body), others.join(' '));
  else sessionStorage.removeItem(slotOf(body));
}
