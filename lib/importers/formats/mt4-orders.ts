import type { Money } from '../../domain/money/money';
import type { FileTrade } from '../format';

export interface Order extends Pick<FileTrade, 'side' | 'openedAt' | 'positionId'> {
  size: Money;
  /** What rollovers have booked since it was opened. */
  rolled: Money;
}

/** Follows a tester's open orders, which take a new number after a partial close and after a rollover. */
export class OpenOrders {
  readonly #byNumber = new Map<string, Order>();
  /** The part left by a partial close, which the next row reopens. */
  #remainder: Order | undefined;
  readonly #rolling: Order[] = [];

  /** What rollovers have booked on orders that the report never closes. */
  get rolledButOpen(): Money {
    return [...this.#byNumber.values(), ...this.#rolling].reduce((sum, { rolled }) => sum + rolled, 0n);
  }

  open(number: string, order: Order): void {
    this.#byNumber.set(number, this.#remainder?.size === order.size ? this.#remainder : order);
    this.#remainder = undefined;
  }

  close(number: string, size: Money): Order | undefined {
    const order = this.#byNumber.get(number);
    this.#byNumber.delete(number);
    this.#remainder = order && order.size > size ? { ...order, size: order.size - size, rolled: 0n } : undefined;
    return order;
  }

  rollOut(number: string, size: Money, booked: Money): void {
    const order = this.close(number, size);
    this.#rolling.push({ ...order, size, rolled: (order?.rolled ?? 0n) + booked });
  }

  /** The row does not name the order that it reopens, so the first that is waiting with this size is taken. */
  rollIn(number: string, size: Money): void {
    const alike = this.#rolling.findIndex((order) => order.size === size);
    const [order] = this.#rolling.splice(Math.max(alike, 0), 1);
    if (order) this.#byNumber.set(number, order);
  }
}
