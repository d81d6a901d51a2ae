import { bisect } from '../../stats/search';
import { grouped } from '../groups';
import type { TradeFacts } from '../ledger/trade';
import { absolute, CENT } from '../money/money';
import { DAY_MS, MINUTE_MS } from '../time/calendar';
import { isSameId } from './same-trade';

// A broker may list a period once by order and once by fill, with other ids and in another zone. An order is then
// known by closing in the minute of one of its fills, give or take a zone, and by being worth their sum.

export interface Pairing {
  order: TradeFacts;
  fills: TradeFacts[];
}

/** In minutes, the smallest first: every half hour by which two zones can differ. */
const SHIFTS = Array.from({ length: 73 }, (_, at) => Math.ceil(at / 2) * (at % 2 ? 30 : -30));
const MOST_FILLS = 1000;

/** Whether so many fills, each rounded to cents, could be worth the order. */
export function addsUp(gap: bigint, fills: number): boolean {
  return 2n * absolute(gap) <= CENT * BigInt(fills + 1);
}

function minuteOf({ closedAt }: TradeFacts): number {
  return Math.floor(closedAt / MINUTE_MS);
}

/** Reports spell an option's contract differently, so symbols of several words are not compared. */
export function mayBeOneContract(order: TradeFacts, fill: TradeFacts): boolean {
  if (order.side && fill.side && order.side !== fill.side) return false;
  if (order.account && fill.account && !isSameId(order.account, fill.account)) return false;
  const symbols = [order.symbol, fill.symbol];
  return order.symbol === fill.symbol || symbols.includes(null) || symbols.every((symbol) => symbol?.includes(' '));
}

/** The fills that no order has taken yet. */
class Fills {
  readonly #taken = new Set<TradeFacts>();
  readonly #sorted: TradeFacts[];
  readonly #byMinute: Map<number, TradeFacts[]>;
  readonly #firstMinute: number;
  readonly #lastMinute: number;
  /** For each fill: the fills of its order if that has an id, and then those of its symbol and side, in close order. */
  readonly #chains = new Map<TradeFacts, { chain: TradeFacts[]; at: number }[]>();

  constructor(fills: readonly TradeFacts[]) {
    const sorted = (this.#sorted = fills.toSorted((x, y) => x.closedAt - y.closedAt));
    this.#byMinute = grouped(sorted, minuteOf);
    const minutes = [...this.#byMinute.keys()];
    [this.#firstMinute, this.#lastMinute] = [minutes[0] ?? 0, minutes.at(-1) ?? 0];
    const withOrderId = sorted.filter(({ positionId }) => positionId !== null);
    const chains = [
      ...grouped(withOrderId, ({ positionId }) => positionId).values(),
      ...grouped(sorted, ({ symbol, side }) => `${side} ${symbol}`).values(),
    ];
    for (const chain of chains)
      chain.forEach((fill, at) => this.#chains.set(fill, [...(this.#chains.get(fill) ?? []), { chain, at }]));
  }

  /** Whether the order, once its time is shifted, closed between the first fill and the last. */
  spans(order: TradeFacts, shift: number): boolean {
    const minute = minuteOf(order) + shift;
    return minute >= this.#firstMinute - 1 && minute <= this.#lastMinute + 1;
  }

  /** Those within a minute of the order, once its time is shifted. */
  near(order: TradeFacts, shift: number): TradeFacts[] {
    return [0, 1, -1]
      .flatMap((step) => this.#byMinute.get(minuteOf(order) + shift + step) ?? [])
      .filter((fill) => !this.#taken.has(fill) && mayBeOneContract(order, fill));
  }

  /** Those that closed while a round trip was open, once its times are shifted. */
  during(trip: TradeFacts, shift: number): TradeFacts[] {
    const from = Math.floor((trip.openedAt ?? trip.closedAt) / MINUTE_MS) * MINUTE_MS + shift * MINUTE_MS;
    const [start, end] = [this.#countBefore(from), this.#countBefore(trip.closedAt + shift * MINUTE_MS + 1000)];
    return this.#sorted.slice(start, end).filter((fill) => !this.#taken.has(fill) && mayBeOneContract(trip, fill));
  }

  #countBefore(time: number): number {
    return bisect((at) => (this.#sorted[at] as TradeFacts).closedAt >= time, -1, this.#sorted.length);
  }

  /** An order bears the time of its first fill or of its last, so a run may go either way from a fill near it. */
  worth(order: TradeFacts, shift: number): TradeFacts[] | undefined {
    for (const first of this.near(order, shift)) {
      for (const { chain, at } of this.#chains.get(first) ?? []) {
        const run = this.#run(order, chain, at, 1) ?? this.#run(order, chain, at, -1);
        if (run) return run;
      }
    }
    return undefined;
  }

  take(fills: readonly TradeFacts[]): void {
    for (const fill of fills) this.#taken.add(fill);
  }

  #run(order: TradeFacts, chain: readonly TradeFacts[], start: number, step: 1 | -1): TradeFacts[] | undefined {
    const { closedAt } = chain[start] as TradeFacts;
    const run: TradeFacts[] = [];
    let gap = order.pnl ?? 0n;
    for (let at = start; Math.abs(at - start) < MOST_FILLS; at += step) {
      const fill = chain[at];
      if (!fill || Math.abs(fill.closedAt - closedAt) > DAY_MS) break;
      if (this.#taken.has(fill)) continue;
      gap -= fill.pnl ?? 0n;
      if (addsUp(gap, run.push(fill))) return run;
    }
    return undefined;
  }
}

/** Each order and each fill is in one pairing at most. `areTrips` if the orders are round trips, which last a while. */
export function pairOrdersWithFills(
  orders: readonly TradeFacts[],
  given: readonly TradeFacts[],
  areTrips: boolean = false,
): Pairing[] {
  const fills = new Fills(given);
  const unpaired = new Set(orders);
  const pairings: Pairing[] = [];
  function pairEach(find: (order: TradeFacts) => TradeFacts[] | undefined): boolean {
    const before = unpaired.size;
    for (const order of unpaired) {
      const found = find(order);
      if (!found?.length) continue;
      fills.take(found);
      unpaired.delete(order);
      pairings.push({ order, fills: found });
    }
    return unpaired.size < before;
  }

  // Equal amounts some hours apart are common, so another zone must explain half of the orders that it brings in range.
  function isPlausible(shift: number): boolean {
    const inRange = [...unpaired].filter((order) => fills.spans(order, shift));
    return shift === 0 || 2 * inRange.filter((order) => fills.worth(order, shift)).length >= inRange.length;
  }

  const shifts = SHIFTS.filter((shift) => isPlausible(shift) && pairEach((order) => fills.worth(order, shift)));
  if (areTrips) for (const shift of new Set([0, ...shifts])) pairEach((trip) => fills.during(trip, shift));
  // What is left at the same moment in the same symbol is likely the same order, with a fill missing or valued otherwise.
  for (const shift of new Set([0, ...shifts]))
    pairEach((order) => fills.near(order, shift).filter(({ symbol }) => symbol === order.symbol));
  return pairings;
}
