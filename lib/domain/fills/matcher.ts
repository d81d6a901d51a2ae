import { absolute, divideHalfEven, WHOLE, type Money } from '../money/money';
import { ONE, type Exact, type Fill } from './fill';

/** A fill, with what the user said about it. */
export interface MatchedFill extends Fill {
  /** The position held before it. Fills on record come first, so this counts only where they leave the book flat. */
  heldBefore?: Exact;
  /** After a gap between files: the position on record that `heldBefore` overrules, for as long as that stays. */
  heldInPlaceOf?: Exact;
  /** Its file gave the multiplier, so no answer changes it. */
  hasOwnMultiplier?: true;
  /** No file has it, and it has no quantity. It says what became of an option, unless a real fill follows it. */
  expiry?: 'settled' | 'left';
}

/** A position, from flat to flat or for as far as it has got. */
export interface Trip {
  openedAt: number;
  isLong: boolean;
  position: Exact;
  /** Null where it was opened in no file. Such a trip never becomes a trade. */
  averagePrice: Exact | null;
  /** Received less paid, and the two added. Both are in units of `CASH_UNIT`, so nothing is rounded until the end. */
  cash: bigint;
  turnover: bigint;
  fees: Money | null;
  fills: number;
  /** The sum of the file's own realised P&L, as written and before fees. Null unless every closing fill has one. */
  stated: Money | null;
  statedGross: Money;
}

export interface RoundTrip<F extends Fill = Fill> {
  trip: Trip;
  closing: F;
  /** How many others closed before it at the same instant. */
  ordinal: number;
}

export interface Listener<F> {
  /** A fill through zero is told twice, with each trip's share. */
  onPart?(trip: Trip, fill: F, quantity: Exact, fee: Money | undefined): void;
  /** A fill showed that others are missing before it. `trip` was under way, and will never be a trade. */
  onBreak?(fill: F, trip: Trip | null): void;
}

/** A quantity times a price times a point value has this many units to one of `Money`. */
export const CASH_UNIT = ONE ** 3n / WHOLE;

export function grossOf({ cash }: Trip): Money {
  return divideHalfEven(cash, CASH_UNIT);
}

export function netOf(trip: Trip): Money {
  return grossOf(trip) - (trip.fees ?? 0n);
}

function tripFrom(openedAt: number, isLong: boolean, position: Exact = 0n): Trip {
  const averagePrice = position === 0n ? 0n : null;
  return {
    openedAt,
    isLong,
    position,
    averagePrice,
    cash: 0n,
    turnover: 0n,
    fees: null,
    fills: 0,
    stated: 0n,
    statedGross: 0n,
  };
}

function realisedBeforeFees({ realised = 0n, isRealisedNet, fee = 0n }: Fill): Money {
  return isRealisedNet ? realised + fee : realised;
}

/** A net figure and its fee may be rounded apart, so a sliver of the fee is not a result. */
function realisesSomething(fill: Fill): boolean {
  if (!fill.realised) return false;
  return 100n * absolute(realisedBeforeFees(fill)) > (fill.isRealisedNet ? absolute(fill.fee ?? 0n) : 0n);
}

/** Matches one account's fills in one contract, given in order, into round trips. */
export class Matcher<F extends MatchedFill> {
  readonly roundTrips: RoundTrip<F>[] = [];
  #trip: Trip | null;

  constructor(
    /** What was under way before the first fill. */
    carried: Trip | null = null,
    private readonly listener: Listener<F> = {},
  ) {
    this.#trip = carried && { ...carried };
  }

  get open(): Trip | null {
    return this.#trip && { ...this.#trip };
  }

  add(fill: F, isLast: boolean): void {
    if (fill.expiry) {
      if (this.#trip && isLast && fill.expiry === 'settled')
        this.#take(this.#trip, fill, -this.#trip.position, undefined);
      return;
    }
    if (!this.#alignWith(fill)) return;
    const { at, quantity, fee } = fill;
    const trip = (this.#trip ??= tripFrom(at, quantity > 0n));
    if (trip.isLong === quantity > 0n || absolute(quantity) <= absolute(trip.position))
      return this.#take(trip, fill, quantity, fee);

    const closed = -trip.position;
    const closingFee = fee && divideHalfEven(fee * absolute(closed), absolute(quantity));
    this.#take(trip, fill, closed, closingFee);
    this.#trip = tripFrom(at, quantity > 0n);
    this.#take(this.#trip, fill, quantity - closed, fee && fee - (closingFee ?? 0n));
  }

  /** Believes what the fill says of the position before it. False if it only closes something of unknown size. */
  #alignWith(fill: F): boolean {
    const { at, quantity, positionAfter, mark } = fill;
    const position = this.#trip?.position ?? 0n;
    const isOverruled = position === (fill.heldInPlaceOf ?? 0n) && position !== fill.heldBefore;
    const said = isOverruled ? fill.heldBefore : undefined;
    const before = positionAfter === undefined ? said : positionAfter - quantity;
    if (before !== undefined) {
      if (before !== position) this.#breakAt(fill, before === 0n ? null : tripFrom(at, before > 0n, before));
      return true;
    }
    const reduces = position !== 0n && position > 0n !== quantity > 0n;
    const passesZero = reduces && absolute(quantity) > absolute(position);
    if (mark === 'open') {
      if (reduces) this.#breakAt(fill, null);
      return true;
    }
    const fits = mark ? reduces && passesZero === (mark === 'flip') : reduces || !realisesSomething(fill);
    if (!fits) this.#breakAt(fill, null);
    return fits;
  }

  #breakAt(fill: F, next: Trip | null): void {
    this.listener.onBreak?.(fill, this.#trip);
    this.#trip = next;
  }

  #take(trip: Trip, fill: F, quantity: Exact, fee: Money | undefined): void {
    const [size, held] = [absolute(quantity), absolute(trip.position)];
    const worth =
      fill.cash === undefined
        ? size * fill.price * (fill.multiplier as Exact)
        : (fill.cash * CASH_UNIT * size) / absolute(fill.quantity);
    trip.cash += quantity > 0n ? -worth : worth;
    trip.turnover += absolute(worth);
    if (fee !== undefined) trip.fees = (trip.fees ?? 0n) + fee;
    trip.fills++;
    trip.position += quantity;

    const isOpening = trip.isLong === quantity > 0n;
    if (isOpening && trip.averagePrice !== null)
      trip.averagePrice = held === 0n ? fill.price : (trip.averagePrice * held + fill.price * size) / (held + size);
    if (!isOpening && fill.realised === undefined) trip.stated = null;
    // What a fill through zero realised belongs to the trip that it closed.
    if (trip.stated !== null && (!isOpening || quantity === fill.quantity)) {
      trip.stated += fill.realised ?? 0n;
      if (!isOpening) trip.statedGross += realisedBeforeFees(fill);
    }
    this.listener.onPart?.(trip, fill, quantity, fee);
    if (trip.position === 0n) this.#close(trip, fill);
  }

  #close(trip: Trip, closing: F): void {
    this.#trip = null;
    if (trip.averagePrice === null) return;
    const last = this.roundTrips.at(-1);
    this.roundTrips.push({ trip, closing, ordinal: last?.closing.at === closing.at ? last.ordinal + 1 : 0 });
  }
}

export function matchFills<F extends MatchedFill>(
  fills: readonly F[],
  carried: Trip | null = null,
  listener: Listener<F> = {},
): Matcher<F> {
  const matcher = new Matcher(carried, listener);
  fills.forEach((fill, at) => matcher.add(fill, at === fills.length - 1));
  return matcher;
}
