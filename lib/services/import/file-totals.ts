import type { ImportReport } from '../../contracts/imports';
import type { RecordId } from '../../db/ledger/entries';
import type { StrategyRow } from '../../db/desk/strategies';
import { timeToIso } from '../../domain/time/calendar';
import { toDecimal, type Money } from '../../domain/money/money';
import type { Tally } from '../../domain/tallies/tally';
import { outcomeOf, type Stage, type TradeFacts } from '../../domain/ledger/trade';

/** What a file holds for one strategy at one stage. */
interface RecordTotals extends RecordId {
  strategy: StrategyRow;
  before: Tally;
  trades: number;
  added: number;
  netPnl: Money;
  lonePositions: number;
  positionIds: Set<string>;
}

type Counts = Pick<
  ImportReport,
  'trades' | 'wins' | 'losses' | 'scratches' | 'positions' | 'netPnl' | 'firstClose' | 'lastClose'
>;

/** Counts a file's trades row by row, whether or not they are new, so that they reconcile with its platform. */
export class FileTotals {
  readonly records: RecordTotals[] = [];
  zoneAssumed = false;
  readonly #byStrategy = new Map<number, Partial<Record<Stage, RecordTotals>>>();
  readonly #outcomes = { win: 0, loss: 0, scratch: 0 };
  #firstClose = Infinity;
  #lastClose = -Infinity;

  /** Notes how a record stood, the first time that the file names it. */
  open(strategy: StrategyRow, stage: Stage, tallyOf: (record: RecordId) => Tally): void {
    const stages = this.#byStrategy.get(strategy.id) ?? {};
    if (stages[stage]) return;
    const record = { strategyId: strategy.id, stage };
    stages[stage] = {
      ...record,
      strategy,
      before: tallyOf(record),
      trades: 0,
      added: 0,
      netPnl: 0n,
      lonePositions: 0,
      positionIds: new Set(),
    };
    this.#byStrategy.set(strategy.id, stages);
    this.records.push(stages[stage]);
  }

  count(trade: TradeFacts, isNew: boolean): void {
    const record = this.#byStrategy.get(trade.strategyId)?.[trade.stage] as RecordTotals;
    record.trades++;
    if (isNew) record.added++;
    record.netPnl += trade.pnl ?? 0n;
    if (trade.positionId === null) record.lonePositions++;
    else record.positionIds.add(trade.positionId);
    this.#outcomes[outcomeOf(trade, 0n)]++;
    this.#firstClose = Math.min(this.#firstClose, trade.closedAt);
    this.#lastClose = Math.max(this.#lastClose, trade.closedAt);
    this.zoneAssumed ||= trade.assumedOffset !== null;
  }

  get netByCurrency(): Map<string, Money> {
    const sums = new Map<string, Money>();
    for (const { strategy, netPnl } of this.records)
      sums.set(strategy.currency, (sums.get(strategy.currency) ?? 0n) + netPnl);
    return sums;
  }

  get counts(): Counts {
    const { win: wins, loss: losses, scratch: scratches } = this.#outcomes;
    const trades = wins + losses + scratches;
    return {
      trades,
      wins,
      losses,
      scratches,
      positions: this.records.reduce((sum, record) => sum + record.lonePositions + record.positionIds.size, 0),
      netPnl: Object.fromEntries([...this.netByCurrency].sort().map(([currency, net]) => [currency, toDecimal(net)])),
      firstClose: trades > 0 ? timeToIso(this.#firstClose) : null,
      lastClose: trades > 0 ? timeToIso(this.#lastClose) : null,
    };
  }
}
