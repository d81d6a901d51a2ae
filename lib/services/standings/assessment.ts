import type { Standing } from '../../contracts/standings';
import type { FamilyRow } from '../../db/desk/families';
import type { StrategyRow } from '../../db/desk/strategies';
import { timeToIso, type Day } from '../../domain/time/calendar';
import type { Flag } from '../../domain/wording/flag-words';
import { flagsOf } from '../../domain/judging/flags';
import { weeklyPace, type RecordTally, type Summary } from '../../domain/tallies/history';
import { hurdleOf, NAMED_PRIORS } from '../../domain/judging/hurdle';
import { toDecimal, toDecimalOrNull } from '../../domain/money/money';
import { outlookOf } from '../../domain/judging/outlook';
import { payoffsOf } from '../../domain/judging/payoffs';
import type { Selection } from '../../domain/tallies/selection';
import type { BreakEvenView, PriorName } from '../../domain/ledger/strategy';
import type { Tally } from '../../domain/tallies/tally';
import type { Stage } from '../../domain/ledger/trade';
import { triedIn } from '../../domain/ledger/family';
import { explainAllowance } from '../../domain/wording/family-words';
import { allowingFor, chanceOfProfit, isSwampedByLoss, judge, type Judgement } from '../../domain/judging/verdict';
import { explainVerdict } from '../../domain/wording/verdict-words';
import { estimateAgainst } from '../../stats/edge';
import { probabilityReal } from '../../stats/evidence';
import type { Hurdle } from '../../stats/hurdle';
import { withInterval, type Estimate } from '../../stats/posterior';
import { toStrategyView } from '../strategies/strategy-view';

/** What figures depend on besides the record. */
export interface Circumstances {
  baseRate: number;
  today: Day;
}

interface Assessed {
  strategy: StrategyRow;
  family?: FamilyRow;
  /** The strategy's all-time tallies at each stage, whatever period is being assessed. */
  tallies: Partial<Record<Stage, RecordTally>>;
}

/** Below about a trade a year, a record has stopped. */
const MIN_WEEKLY_PACE = 0.02;

/**
 * One record's figures over a period. Each is worked out on first use, since ranking needs only a few of them, and
 * the rest are needed only for the rows shown.
 */
export class Assessment {
  readonly strategy: StrategyRow;
  readonly sums: Tally;
  readonly hurdle: Hurdle;
  /** Its family, if this is a backtest. Live and paper trades come after the choosing, and stand alone. */
  readonly judgedIn: FamilyRow | undefined;
  /** The strategy, with the worst day that applies to this record. */
  readonly #criteria: StrategyRow;
  readonly #estimates: Partial<Record<PriorName, Estimate>> = {};
  #summary: Summary | undefined;
  #alone: Judgement | undefined;
  #pProfitable: number | null | undefined;
  #view: { circumstances: Circumstances; standing: Standing } | undefined;

  constructor(
    private readonly assessed: Assessed,
    private readonly stage: Stage,
    private readonly selection: Selection,
    breakEven: BreakEvenView,
  ) {
    this.strategy = assessed.strategy;
    this.judgedIn = stage === 'backtest' ? assessed.family : undefined;
    this.#criteria = this.judgedIn
      ? { ...this.strategy, worstDay: this.strategy.worstDay ?? this.judgedIn.worstDay }
      : this.strategy;
    this.sums = selection.sums;
    this.hurdle = hurdleOf(this.sums, this.strategy, breakEven);
  }

  get summary(): Summary {
    return (this.#summary ??= { ...this.sums, history: this.selection.history() });
  }

  /** With no allowance for other variants. */
  get alone(): Judgement {
    return (this.#alone ??= judge(this.summary, this.#criteria));
  }

  get judgement(): Judgement {
    return this.judgedIn ? allowingFor(triedIn(this.judgedIn), this.alone) : this.alone;
  }

  get pProfitable(): number | null {
    if (this.#pProfitable === undefined)
      this.#pProfitable = chanceOfProfit(this.#summary?.history.dailyPnl ?? this.selection.dailyPnl(), this.#criteria);
    return this.#pProfitable;
  }

  estimate(prior: PriorName): Estimate {
    return (this.#estimates[prior] ??= estimateAgainst(NAMED_PRIORS[prior], this.sums, this.hurdle));
  }

  flags(today: Day): Flag[] {
    const { stage, summary } = this;
    const estimates = { flat: this.estimate('flat'), sceptical: this.estimate('sceptical') };
    return flagsOf({ strategy: this.#criteria, stage, summary, estimates, records: this.assessed.tallies, today });
  }

  standing(circumstances: Circumstances): Standing {
    const seen = this.#view?.circumstances;
    if (!this.#view || seen?.today !== circumstances.today || seen.baseRate !== circumstances.baseRate) {
      this.#view = { circumstances, standing: this.#assess(circumstances) };
    }
    return this.#view.standing;
  }

  #assess({ baseRate, today }: Circumstances): Standing {
    const { strategy, stage, summary, hurdle, judgedIn } = this;
    const { trades, wins, losses, scratches, unpriced, netPnl, history } = summary;
    const { family, tallies: records } = this.assessed;
    const flags = this.flags(today);
    const { verdict, basis, observations, evidence } = this.judgement;
    const familyView = family ? { id: family.id, name: family.name, tried: triedIn(family) } : null;
    const grounds = {
      stage,
      family: familyView,
      verdict,
      basis,
      observations,
      trades,
      unpriced,
      isSwampedByLoss: isSwampedByLoss(summary),
      evidenceFor: evidence?.for ?? null,
      evidenceAgainst: evidence?.against ?? null,
    };
    const allowance = judgedIn
      ? explainAllowance(judgedIn.name, triedIn(judgedIn), this.alone.evidence?.for ?? null)
      : '';
    const payoffs = payoffsOf(summary);
    const { id, name, ownerId, owner, currency, scratchBand, worstDay, drawdownLimit, status, archived } =
      toStrategyView(strategy);
    // Every field is named, because an object built with `...` is several times slower to copy and to turn into JSON.
    return {
      id,
      name,
      ownerId,
      owner,
      currency,
      breakEven: hurdle.breakEven,
      breakEvenFrom: hurdle.breakEvenFrom,
      unevenness: hurdle.unevenness,
      cap: hurdle.cap,
      scratchBand,
      worstDay,
      drawdownLimit,
      status,
      archived,
      stage,
      trades,
      wins,
      losses,
      scratches,
      rawHitRate: wins + losses > 0 ? wins / (wins + losses) : null,
      netPnl: toDecimal(netPnl),
      flat: withInterval(this.estimate('flat')),
      sceptical: withInterval(this.estimate('sceptical')),
      desk: null,
      verdict,
      basis,
      observations,
      unpriced,
      evidenceFor: grounds.evidenceFor,
      evidenceAgainst: grounds.evidenceAgainst,
      why: explainVerdict(grounds) + allowance,
      pReal: evidence && probabilityReal(baseRate, evidence.for),
      pProfitable: this.pProfitable,
      outlook: judgedIn ? null : this.#outlook(today, flags),
      flags,
      family: familyView,
      profitFactor: payoffs.profitFactor,
      impliedBreakEven: payoffs.impliedBreakEven,
      expectancy: toDecimalOrNull(payoffs.expectancy),
      averageWin: toDecimalOrNull(payoffs.averageWin),
      averageLoss: toDecimalOrNull(payoffs.averageLoss),
      maxDrawdown: toDecimal(history.maxDrawdown),
      largestLosingDay: toDecimal(history.worstDay),
      lastTradeAt: trades > 0 ? timeToIso(history.lastClosedAt) : null,
      tradesByStage: {
        live: records.live?.trades ?? 0,
        paper: records.paper?.trades ?? 0,
        backtest: records.backtest?.trades ?? 0,
      },
    };
  }

  /** Null unless the record can still grow: the strategy must be active, and the period must include its latest trade. */
  #outlook(today: Day, flags: readonly Flag[]): Standing['outlook'] {
    const { strategy, stage, summary } = this;
    const whole = this.assessed.tallies[stage];
    if (strategy.status !== 'active' || whole?.history.lastDay !== summary.history.lastDay) return null;
    const outlook = outlookOf(summary, strategy, this.judgement);
    if (!outlook) return null;
    const pace = stage === 'backtest' || flags.includes('gone-quiet') ? 0 : weeklyPace(whole.history, today);
    const positions = (outlook.trades * (summary.wins + summary.losses + summary.scratches)) / summary.trades;
    return { ...outlook, weeks: pace >= MIN_WEEKLY_PACE ? positions / pace : null };
  }
}
