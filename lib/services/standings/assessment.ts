import type { Standing } from '../../contracts/standings';
import type { StrategyRow } from '../../db/strategies';
import { timeToIso, type Day } from '../../domain/calendar';
import { flagsOf } from '../../domain/flags';
import { weeklyPace, type RecordTally, type Summary } from '../../domain/history';
import { toDecimal, toDecimalOrNull } from '../../domain/money';
import { outlookOf, type Outlook } from '../../domain/outlook';
import { payoffsOf } from '../../domain/payoffs';
import type { Selection } from '../../domain/selection';
import { priorNamed, type PriorName } from '../../domain/strategy';
import type { Stage } from '../../domain/trade';
import { chanceOfProfit, judge } from '../../domain/verdict';
import { explainVerdict } from '../../domain/verdict-words';
import type { Counts } from '../../stats/beta';
import { probabilityReal } from '../../stats/evidence';
import { estimate, withInterval, type Estimate } from '../../stats/posterior';
import { toStrategyView } from '../strategy-view';

/** What figures depend on besides the record. */
export interface Circumstances {
  baseRate: number;
  today: Day;
}

interface Assessed {
  strategy: StrategyRow;
  /** Its whole records. */
  tallies: Partial<Record<Stage, RecordTally>>;
}

/** Below about a trade a year, a record has stopped. */
const MIN_WEEKLY_PACE = 0.02;

/** One record's figures over a period. Ranking needs little of every record, and the rest only of those shown. */
export class Assessment {
  readonly strategy: StrategyRow;
  readonly #estimates: Partial<Record<PriorName, Estimate>> = {};
  #summary: Summary | undefined;
  #pProfitable: number | null | undefined;
  #view: { circumstances: Circumstances; standing: Standing } | undefined;

  constructor(
    private readonly assessed: Assessed,
    private readonly stage: Stage,
    private readonly selection: Selection,
  ) {
    this.strategy = assessed.strategy;
  }

  get counts(): Counts {
    return this.selection;
  }

  get summary(): Summary {
    return (this.#summary ??= this.selection.summarise());
  }

  get pProfitable(): number | null {
    if (this.#pProfitable === undefined)
      this.#pProfitable = chanceOfProfit(this.#summary?.history.dailyPnl ?? this.selection.dailyPnl(), this.strategy);
    return this.#pProfitable;
  }

  estimate(prior: PriorName): Estimate {
    const { breakEven } = this.strategy;
    return (this.#estimates[prior] ??= estimate(priorNamed(prior, breakEven), this.counts, breakEven));
  }

  standing(circumstances: Circumstances): Standing {
    const seen = this.#view?.circumstances;
    if (!this.#view || seen?.today !== circumstances.today || seen.baseRate !== circumstances.baseRate) {
      this.#view = { circumstances, standing: this.#assess(circumstances) };
    }
    return this.#view.standing;
  }

  #assess({ baseRate, today }: Circumstances): Standing {
    const { strategy, stage, summary } = this;
    const { trades, wins, losses, scratches, unpriced, netPnl, history } = summary;
    const records = this.assessed.tallies;
    const estimates = { flat: this.estimate('flat'), sceptical: this.estimate('sceptical') };
    const judgement = judge(summary, strategy);
    const { verdict, basis, observations, evidence } = judgement;
    const grounds = {
      verdict,
      basis,
      observations,
      unpriced,
      evidenceFor: evidence?.for ?? null,
      evidenceAgainst: evidence?.against ?? null,
    };
    const payoffs = payoffsOf(summary);
    const { id, name, ownerId, owner, currency, breakEven, scratchBand, worstDay, status } = toStrategyView(strategy);
    // With no spread, which would make the object several times slower to copy and to write out.
    return {
      id,
      name,
      ownerId,
      owner,
      currency,
      breakEven,
      scratchBand,
      worstDay,
      status,
      stage,
      trades,
      wins,
      losses,
      scratches,
      rawHitRate: wins + losses > 0 ? wins / (wins + losses) : null,
      netPnl: toDecimal(netPnl),
      flat: withInterval(estimates.flat),
      sceptical: withInterval(estimates.sceptical),
      desk: null,
      verdict,
      basis,
      observations,
      unpriced,
      evidenceFor: grounds.evidenceFor,
      evidenceAgainst: grounds.evidenceAgainst,
      why: explainVerdict(grounds),
      pReal: evidence && probabilityReal(baseRate, evidence.for),
      pProfitable: this.pProfitable,
      outlook: this.#withWeeks(outlookOf(summary, strategy, judgement, estimates.sceptical.mean), today),
      flags: flagsOf({ strategy, stage, summary, estimates, records, today }),
      profitFactor: payoffs.profitFactor,
      impliedBreakEven: payoffs.impliedBreakEven,
      expectancy: toDecimalOrNull(payoffs.expectancy),
      averageWin: toDecimalOrNull(payoffs.averageWin),
      averageLoss: toDecimalOrNull(payoffs.averageLoss),
      maxDrawdown: toDecimal(history.maxDrawdown),
      largestLosingDay: toDecimal(history.worstDay),
      lastTradeAt: records[stage] ? timeToIso(records[stage].lastClosedAt) : null,
      tradesByStage: {
        live: records.live?.trades ?? 0,
        paper: records.paper?.trades ?? 0,
        backtest: records.backtest?.trades ?? 0,
      },
    };
  }

  #withWeeks(outlook: Outlook | null, today: Day): Standing['outlook'] {
    const history = this.assessed.tallies[this.stage]?.history;
    const pace = history && this.stage !== 'backtest' ? weeklyPace(history, today) : 0;
    return outlook && { ...outlook, weeks: pace >= MIN_WEEKLY_PACE ? outlook.trades / pace : null };
  }
}
