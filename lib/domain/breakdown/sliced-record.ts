import { positionOf, type Position } from '../ledger/position';
import { byClose } from '../ledger/trade';
import type { Money } from '../money/money';
import type { Calendar, Day } from '../time/calendar';
import type { DaySpan } from '../time/period';
import { forEachDimension, type Dimension } from './dimensions';
import { laterTagsOf, shiftsOf, type Shift } from './hindsight';
import { placingOf, type Placing, type SlicedTrade } from './placing';
import { addSums, emptySums, sumsOfTrade, type SliceSums } from './slice-sums';
import { Spellings } from './spellings';

/** One day's sums, whole and by slice. */
export interface SlicedDay {
  whole: SliceSums;
  slices: Record<Dimension, Map<string | null, SliceSums>>;
  /** Positions with no open time. */
  byClose: number;
  /** Tags that one of its positions gained or lost afterwards. */
  laterTags: Set<string>;
  shifts: Shift[];
}

interface Netted {
  parts: readonly SlicedTrade[];
  last: SlicedTrade;
  position: Position;
  placing: Placing;
}

function addToSlice(slices: Map<string | null, SliceSums>, value: string | null, sums: SliceSums): void {
  const known = slices.get(value);
  if (known) addSums(known, sums);
  else slices.set(value, addSums(emptySums(), sums));
}

/** A record's current trades, summed by day and slice. A change has only the days that it touches summed again. */
export class SlicedRecord {
  readonly spellings = new Spellings();
  readonly #trades = new Map<number, SlicedTrade>();
  readonly #days = new Map<Day, { trades: Set<SlicedTrade>; sums?: SlicedDay }>();
  readonly #positions = new Map<string, Set<SlicedTrade>>();
  readonly #changedPositions = new Set<string>();

  constructor(
    private readonly calendar: Calendar,
    private readonly scratchBand: Money,
  ) {}

  get size(): number {
    return this.#trades.size;
  }

  /** Replaces any earlier version of the trade. */
  put(trade: SlicedTrade): void {
    this.drop(trade.tradeId);
    this.#trades.set(trade.tradeId, trade);
    this.spellings.count(trade.symbol, 1);
    const day = this.calendar.dayOf(trade.closedAt);
    this.#days.set(day, { trades: (this.#days.get(day)?.trades ?? new Set()).add(trade) });
    if (trade.positionId === null) return;
    this.#positions.set(trade.positionId, (this.#positions.get(trade.positionId) ?? new Set()).add(trade));
    this.#changedPositions.add(trade.positionId);
  }

  drop(tradeId: number): void {
    const trade = this.#trades.get(tradeId);
    if (!trade) return;
    this.#trades.delete(tradeId);
    this.spellings.count(trade.symbol, -1);
    this.#days.get(this.calendar.dayOf(trade.closedAt))?.trades.delete(trade);
    this.#forgetSumsWith(trade);
    if (trade.positionId === null) return;
    const parts = this.#positions.get(trade.positionId);
    parts?.delete(trade);
    if (parts?.size === 0) this.#positions.delete(trade.positionId);
    this.#changedPositions.add(trade.positionId);
  }

  retag(tradeId: number, tags: readonly string[]): void {
    const trade = this.#trades.get(tradeId);
    if (trade) this.put({ ...trade, tags });
  }

  /** In order of date. */
  daysIn({ first, last }: DaySpan): SlicedDay[] {
    for (const id of this.#changedPositions) this.#positions.get(id)?.forEach((part) => this.#forgetSumsWith(part));
    this.#changedPositions.clear();
    const netted = new Map<string, Netted>();
    return [...this.#days]
      .filter(([day]) => day >= first && day <= last)
      .sort(([x], [y]) => x - y)
      .map(([, day]) => (day.sums ??= this.#sum(day.trades, netted)));
  }

  #forgetSumsWith({ closedAt }: SlicedTrade): void {
    const day = this.#days.get(this.calendar.dayOf(closedAt));
    if (day) day.sums = undefined;
  }

  #net(parts: readonly SlicedTrade[]): Netted {
    const last = parts.reduce((x, y) => (byClose(y, x) > 0 ? y : x));
    return {
      parts,
      last,
      position: positionOf(parts, this.scratchBand),
      placing: placingOf(parts, last, this.calendar),
    };
  }

  /** `known` saves netting a position again for each of its parts. */
  #positionWith(trade: SlicedTrade, known: Map<string, Netted>): Netted {
    const { positionId } = trade;
    if (positionId === null) return this.#net([trade]);
    const netted = known.get(positionId) ?? this.#net([...(this.#positions.get(positionId) ?? [])]);
    known.set(positionId, netted);
    return netted;
  }

  #sum(trades: Iterable<SlicedTrade>, known: Map<string, Netted>): SlicedDay {
    const slices = forEachDimension(() => new Map<string | null, SliceSums>());
    const day: SlicedDay = { whole: emptySums(), slices, byClose: 0, laterTags: new Set(), shifts: [] };
    for (const trade of trades) {
      const { parts, last, position, placing } = this.#positionWith(trade, known);
      const sums = sumsOfTrade(trade.pnl, trade === last ? position : null);
      addSums(day.whole, sums);
      addToSlice(slices.symbol, placing.symbol, sums);
      addToSlice(slices.side, placing.side, sums);
      addToSlice(slices.weekday, placing.weekday, sums);
      addToSlice(slices.hour, placing.hour, sums);
      addToSlice(slices.holding, placing.holding, sums);
      for (const tag of placing.tags) addToSlice(slices.tag, tag, sums);
      if (placing.tags.length === 0) addToSlice(slices.tag, null, sums);
      if (trade !== last) continue;
      if (placing.isByClose) day.byClose++;
      for (const tag of laterTagsOf(parts)) day.laterTags.add(tag);
      day.shifts.push(...shiftsOf(parts, last, placing, this.calendar));
    }
    return day;
  }
}
