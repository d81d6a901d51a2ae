import { newKey } from '@/lib/client/api/attempt-keys';
import { serverNow } from '@/lib/client/api/server-clock';
import type { Receipt } from '@/lib/contracts/trades';
import { DeskError, isDeskError, isServerFailure } from '@/lib/domain/errors';
import type { EnteredTrade, TradeBody } from './draft';
import { TradeStore } from './trade-store';
import { isRefused, type WaitingTrade } from './waiting-trade';

/** How far the undoing of a trade has got, or why it failed. */
export type Undo = 'sending' | 'done' | DeskError;

export interface OutboxState {
  /** On their way from this tab. Both lists are oldest first. */
  sending: readonly WaitingTrade[];
  /** The rest, which wait for their person to decide. */
  held: readonly WaitingTrade[];
  /** Of the trades confirmed since `clearReceipts`, in the order of their answers. */
  receipts: readonly Receipt[];
  /** By the trade's id. */
  undos: ReadonlyMap<number, Undo>;
  /** True if the latest answer was a receipt. */
  isLastConfirmed: boolean;
  /** False if closing the page would lose a trade. */
  isDurable: boolean;
}

export const EMPTY_OUTBOX: OutboxState = {
  sending: [],
  held: [],
  receipts: [],
  undos: new Map(),
  isLastConfirmed: false,
  isDurable: true,
};

const SMALL_CORRECTION_MS = 5000;

type Post = (body: TradeBody, idempotencyKey: string) => Promise<Receipt>;

function asDeskError(error: unknown): DeskError {
  return isDeskError(error) ? error : new DeskError('unavailable', 'The answer could not be read.');
}

/**
 * Keeps one person's trades from before they are sent until they are confirmed or discarded. A trade that fails is
 * sent again only on request: its person may have logged it some other way since, which no key would catch.
 */
export class Outbox {
  readonly #store: TradeStore;
  readonly #post: Post;
  readonly #listeners = new Set<() => void>();
  /** The keys to send, in order. The first is under way. */
  readonly #queue = new Set<string>();
  #receipts: readonly Receipt[] = [];
  readonly #undos = new Map<number, Undo>();
  #isLastConfirmed = false;
  #state = EMPTY_OUTBOX;
  #lastTypedAt = 0;

  constructor(userId: string, post: Post) {
    this.#store = new TradeStore(userId);
    this.#post = post;
  }

  readonly getState = (): OutboxState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Reads the store again, which other tabs also write to. */
  refresh(): void {
    const trades = this.#store.all();
    this.#state = {
      sending: trades.filter(({ key }) => this.#queue.has(key)),
      held: trades.filter(({ key }) => !this.#queue.has(key)),
      receipts: this.#receipts,
      undos: new Map(this.#undos),
      isLastConfirmed: this.#isLastConfirmed,
      isDurable: this.#store.isDurable,
    };
    for (const listener of this.#listeners) listener();
  }

  /** A trade that puts a refused one right takes over its time, and its key, so that at most one of them is stored. */
  enter(trade: EnteredTrade, replaces?: WaitingTrade): void {
    const { key, typedAt } = replaces ?? { key: newKey(), typedAt: this.#nextTime() };
    this.#store.put({ ...trade, key, typedAt });
    this.send(key);
  }

  send(key: string): void {
    const isIdle = this.#queue.size === 0;
    this.#queue.add(key);
    this.refresh();
    if (isIdle) void this.#sendQueue();
  }

  sendUnconfirmed(): void {
    for (const trade of this.#state.held) if (!isRefused(trade)) this.send(trade.key);
  }

  discard(key: string): void {
    this.#store.remove(key);
    this.refresh();
  }

  /** It is followed here, and not in the form, so that closing the form cannot hide a failure. */
  async undo({ id }: Receipt, send: () => Promise<unknown>): Promise<void> {
    if (this.#undos.get(id) === 'sending') return;
    this.#undos.set(id, 'sending');
    this.refresh();
    this.#undos.set(id, await send().then(() => 'done' as const, asDeskError));
    this.refresh();
  }

  /** Keeps those whose undo may yet need sending again. */
  clearReceipts(): void {
    for (const [id, undo] of this.#undos) if (undo !== 'sending' && !isServerFailure(undo)) this.#undos.delete(id);
    this.#receipts = this.#receipts.filter(({ id }) => this.#undos.has(id));
    this.refresh();
  }

  /** Holds back whatever has not yet left. */
  stop(): void {
    this.#queue.clear();
  }

  /** Later than the last, so that trades keep their order through a small correction of the clock. */
  #nextTime(): string {
    const now = serverNow();
    // After a large correction the last time was wrong, and must not be carried forward.
    const isSmallStepBack = now <= this.#lastTypedAt && this.#lastTypedAt - now < SMALL_CORRECTION_MS;
    this.#lastTypedAt = isSmallStepBack ? this.#lastTypedAt + 1 : now;
    return new Date(this.#lastTypedAt).toISOString();
  }

  /** One at a time, since a trader can type faster than a busy desk answers. The loop takes in keys added meanwhile. */
  async #sendQueue(): Promise<void> {
    for (const key of this.#queue) {
      // Another tab may have sent or discarded it.
      const trade = this.#store.find(key);
      if (trade) await this.#deliver(trade);
      this.#queue.delete(key);
      this.refresh();
    }
  }

  async #deliver({ key, body, typedAt }: WaitingTrade): Promise<void> {
    try {
      const receipt = await this.#post({ ...body, closedAt: body.closedAt ?? typedAt }, key);
      this.#receipts = [...this.#receipts, receipt];
      this.#isLastConfirmed = true;
      this.#store.remove(key);
    } catch (error) {
      this.#isLastConfirmed = false;
      const { code, message, field } = asDeskError(error);
      const trade = this.#store.find(key);
      if (trade) this.#store.put({ ...trade, failure: { code, message, field } });
    }
  }
}
