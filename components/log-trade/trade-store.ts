import type { WaitingTrade } from './waiting-trade';

function parse(text: string | null): WaitingTrade[] {
  try {
    const trade = JSON.parse(text ?? '') as WaitingTrade;
    return trade.key && trade.typedAt && trade.body && trade.draft ? [trade] : [];
  } catch {
    return [];
  }
}

/** One person's waiting trades in `localStorage`. Each is an item of its own, so that no tab overwrites another's. */
export class TradeStore {
  readonly #prefix: string;
  /** Those that the browser would not take, because its storage is full or turned off. */
  readonly #inMemory = new Map<string, WaitingTrade>();

  constructor(userId: string) {
    this.#prefix = `edgebook outbox ${userId} `;
  }

  /** False if closing the page would lose a trade. */
  get isDurable(): boolean {
    return this.#inMemory.size === 0;
  }

  /** Oldest first. */
  all(): WaitingTrade[] {
    const stored = this.#stored().filter(({ key }) => !this.#inMemory.has(key));
    return [...stored, ...this.#inMemory.values()].sort((x, y) => Date.parse(x.typedAt) - Date.parse(y.typedAt));
  }

  find(key: string): WaitingTrade | undefined {
    return this.all().find((trade) => trade.key === key);
  }

  put(trade: WaitingTrade): void {
    try {
      localStorage.setItem(this.#prefix + trade.key, JSON.stringify(trade));
      this.#inMemory.delete(trade.key);
    } catch {
      this.#inMemory.set(trade.key, trade);
    }
  }

  remove(key: string): void {
    this.#inMemory.delete(key);
    if (this.find(key)) localStorage.removeItem(this.#prefix + key);
  }

  #stored(): WaitingTrade[] {
    try {
      return Object.keys(localStorage)
        .filter((name) => name.startsWith(this.#prefix))
        .flatMap((name) => parse(localStorage.getItem(name)));
    } catch {
      return [];
    }
  }
}
