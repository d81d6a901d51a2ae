import type { TradeBody } from './draft';

// A trade keeps its key until the server answers, so sending it again after a lost answer stores it once.
// The tab holds the keys, so they outlast the dialog and a reload.

function slotOf(body: TradeBody): string {
  return `unconfirmed trade ${JSON.stringify(body)}`;
}

/** Not `crypto.randomUUID`, which is missing over plain HTTP. */
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16)).join('-');
}

export function holdKey(body: TradeBody): { key: string; resent: boolean } {
  const held = sessionStorage.getItem(slotOf(body));
  const key = held ?? newKey();
  sessionStorage.setItem(slotOf(body), key);
  return { key, resent: held !== null };
}

export function releaseKey(body: TradeBody): void {
  sessionStorage.removeItem(slotOf(body));
}
