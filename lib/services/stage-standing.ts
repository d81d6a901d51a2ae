import type { Standing } from '../contracts/strategies';
import type { StrategyRow } from '../db/strategies';
import { timeToIso } from '../domain/calendar';
import { toDecimal } from '../domain/money';
import type { Contender } from '../domain/ranking';
import { forEachPrior } from '../domain/strategy';
import { emptyTally, type RecordTally, type Tally } from '../domain/tally';
import type { Stage } from '../domain/trade';
import { estimate, withInterval } from '../stats/posterior';
import { toStrategyView } from './strategy-view';

/** One record's figures. Ranking needs the estimates of every record, but the view only of those shown. */
export class StageStanding implements Contender {
  readonly nameKey: string;
  readonly wins: number;
  readonly losses: number;
  readonly estimates: Contender['estimates'];
  readonly #tally: Tally;
  #view: Standing | undefined;

  constructor(
    readonly strategy: StrategyRow,
    private readonly stage: Stage,
    private readonly tallies: Partial<Record<Stage, RecordTally>>,
  ) {
    this.#tally = tallies[stage] ?? emptyTally();
    this.nameKey = strategy.nameKey;
    this.wins = this.#tally.wins;
    this.losses = this.#tally.losses;
    this.estimates = forEachPrior(strategy.breakEven, (prior) => estimate(prior, this.#tally, strategy.breakEven));
  }

  get view(): Standing {
    const { trades, wins, losses, scratches, unpriced, netPnl } = this.#tally;
    const { live, paper, backtest, [this.stage]: own } = this.tallies;
    return (this.#view ??= {
      ...toStrategyView(this.strategy),
      stage: this.stage,
      trades,
      wins,
      losses,
      scratches,
      unpriced,
      rawHitRate: wins + losses > 0 ? wins / (wins + losses) : null,
      netPnl: toDecimal(netPnl),
      lastTradeAt: own ? timeToIso(own.lastClosedAt) : null,
      flat: withInterval(this.estimates.flat),
      sceptical: withInterval(this.estimates.sceptical),
      tradesByStage: { live: live?.trades ?? 0, paper: paper?.trades ?? 0, backtest: backtest?.trades ?? 0 },
    });
  }
}
