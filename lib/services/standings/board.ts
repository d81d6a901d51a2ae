import type { DeskPrior } from '../../contracts/leaderboard';
import type { Standing, StandingQuery } from '../../contracts/standings';
import { todayIn } from '../../domain/time/calendar';
import { invalid } from '../../domain/errors';
import { takesDeskPrior, NAMED_PRIORS } from '../../domain/judging/hurdle';
import { daysOf, isAllTime, type DaySpan } from '../../domain/time/period';
import { MIN_STRATEGIES_FOR_DESK_PRIOR, type BreakEvenView } from '../../domain/ledger/strategy';
import type { Stage } from '../../domain/ledger/trade';
import { mapInTurns } from '../../domain/turns';
import { estimateAgainst, type Prior } from '../../stats/edge';
import { MIN_AMOUNTS } from '../../stats/hurdle';
import { withInterval, type Estimate } from '../../stats/posterior';
import { noSuchStrategy } from '../strategies/strategy-view';
import type { Assessment, Circumstances } from './assessment';
import { deskPriorOf, recordsToFit } from './desk-prior';
import { currentState, type DeskState } from './desk-state';

const allTimePriors = new WeakMap<DeskState, Partial<Record<BreakEvenView, DeskPrior>>>();

/** The desk's strategies as one query sees them: one stage, period, prior and view of break-even. */
export class Board {
  /** Set only when it is the prior asked for. */
  chosenDeskPrior: DeskPrior | null = null;
  readonly circumstances: Circumstances;
  readonly #span: DaySpan;
  readonly #assessments: Partial<Record<Stage, Assessment[]>> = {};

  private constructor(
    readonly state: DeskState,
    private readonly query: StandingQuery,
  ) {
    this.#span = daysOf(query);
    this.circumstances = { baseRate: state.desk.baseRate, today: todayIn(state.desk.timeZone) };
  }

  static async open(query: StandingQuery): Promise<Board> {
    const board = new Board(await currentState(), query);
    if (query.prior !== 'desk') return board;
    board.chosenDeskPrior = await board.deskPrior();
    if (board.chosenDeskPrior) return board;
    throw invalid(
      'prior',
      `the desk prior needs ${MIN_STRATEGIES_FOR_DESK_PRIOR} live strategies with a decided trade in the period, and ${MIN_AMOUNTS} wins and ${MIN_AMOUNTS} losses with amounts where break-even follows the payoffs. Use sceptical or flat.`,
    );
  }

  async assess(id: number, stage: Stage = this.query.stage): Promise<Assessment> {
    const records = this.state.strategies.get(id);
    if (!records) throw noSuchStrategy(id);
    return records.over(stage, this.#span, this.query.breakEven);
  }

  priorOf(assessment: Assessment): Prior {
    return this.#deskPriorFor(assessment) ?? NAMED_PRIORS[this.#ownPrior];
  }

  estimateOf(assessment: Assessment): Estimate {
    const deskPrior = this.#deskPriorFor(assessment);
    return deskPrior
      ? estimateAgainst(deskPrior, assessment.sums, assessment.hurdle)
      : assessment.estimate(this.#ownPrior);
  }

  standingOf(assessment: Assessment): Standing {
    const standing = assessment.standing(this.circumstances);
    return this.#deskPriorFor(assessment) ? { ...standing, desk: withInterval(this.estimateOf(assessment)) } : standing;
  }

  async hasDeskPrior(): Promise<boolean> {
    return recordsToFit(await this.assessAll('live')) !== null;
  }

  async deskPrior(): Promise<DeskPrior | null> {
    const known =
      this.chosenDeskPrior ?? (isAllTime(this.query) && allTimePriors.get(this.state)?.[this.query.breakEven]);
    if (known) return known;
    const fitted = await deskPriorOf(await this.assessAll('live'));
    if (fitted && isAllTime(this.query))
      allTimePriors.set(this.state, { ...allTimePriors.get(this.state), [this.query.breakEven]: fitted });
    return fitted;
  }

  get #ownPrior(): 'flat' | 'sceptical' {
    return this.query.prior === 'flat' ? 'flat' : 'sceptical';
  }

  #deskPriorFor({ sums, hurdle }: Assessment): DeskPrior | null {
    return this.chosenDeskPrior && takesDeskPrior(sums, hurdle) ? this.chosenDeskPrior : null;
  }

  async assessAll(stage: Stage = this.query.stage): Promise<Assessment[]> {
    if (this.#assessments[stage]) return this.#assessments[stage];
    const { breakEven } = this.query;
    return (this.#assessments[stage] = await mapInTurns(
      [...this.state.strategies.values()],
      (records) => records.inMemory(stage, this.#span, breakEven) ?? records.over(stage, this.#span, breakEven),
    ));
  }
}
