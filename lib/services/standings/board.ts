import type { DeskPrior } from '../../contracts/leaderboard';
import type { Standing, StandingQuery } from '../../contracts/standings';
import { calendarOf } from '../../domain/calendar';
import { invalid } from '../../domain/errors';
import { daysOf, isAllTime, type DaySpan } from '../../domain/period';
import { rank, type Contender, type Ranked, type Sort } from '../../domain/ranking';
import { MIN_STRATEGIES_FOR_DESK_PRIOR, priorNamed, takesDeskPrior } from '../../domain/strategy';
import type { Stage } from '../../domain/trade';
import type { Beta } from '../../stats/beta';
import { estimate, withInterval, type Estimate } from '../../stats/posterior';
import { noSuchStrategy } from '../strategy-view';
import type { Assessment, Circumstances } from './assessment';
import { deskPriorOf, recordsToFit } from './desk-prior';
import { currentState, type DeskState } from './desk-state';

const allTimePriors = new WeakMap<DeskState, DeskPrior>();

/** The desk's strategies as one query sees them: one stage, period and prior. */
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
    this.circumstances = { baseRate: state.desk.baseRate, today: calendarOf(state.desk.timeZone).dayOf(Date.now()) };
  }

  static async open(query: StandingQuery): Promise<Board> {
    const board = new Board(await currentState(), query);
    if (query.prior !== 'desk') return board;
    board.chosenDeskPrior = await board.deskPrior();
    if (board.chosenDeskPrior) return board;
    throw invalid(
      'prior',
      `the desk prior needs ${MIN_STRATEGIES_FOR_DESK_PRIOR} live strategies with a break-even of 50% and a decided trade in the period. Use sceptical or flat.`,
    );
  }

  async assess(id: number, stage: Stage = this.query.stage): Promise<Assessment> {
    const records = this.state.strategies.get(id);
    if (!records) throw noSuchStrategy(id);
    return records.over(stage, this.#span);
  }

  async ranked(sort: Sort): Promise<Ranked<Contender & { assessment: Assessment }>[]> {
    const contenders = (await this.#assessAll(this.query.stage)).map((assessment) => {
      const { pEdge, mean } = this.estimateOf(assessment);
      const { wins, losses } = assessment.counts;
      const pProfitable = sort === 'pProfitable' ? assessment.pProfitable : null;
      return { assessment, nameKey: assessment.strategy.nameKey, wins, losses, pEdge, mean, pProfitable };
    });
    return rank(contenders, sort);
  }

  priorOf(assessment: Assessment): Beta {
    return this.#deskPriorFor(assessment) ?? priorNamed(this.#ownPrior, assessment.strategy.breakEven);
  }

  estimateOf(assessment: Assessment): Estimate {
    const deskPrior = this.#deskPriorFor(assessment);
    return deskPrior
      ? estimate(deskPrior, assessment.counts, assessment.strategy.breakEven)
      : assessment.estimate(this.#ownPrior);
  }

  standingOf(assessment: Assessment): Standing {
    const standing = assessment.standing(this.circumstances);
    return this.#deskPriorFor(assessment) ? { ...standing, desk: withInterval(this.estimateOf(assessment)) } : standing;
  }

  async hasDeskPrior(): Promise<boolean> {
    return recordsToFit(await this.#assessAll('live')) !== null;
  }

  async deskPrior(): Promise<DeskPrior | null> {
    const known = this.chosenDeskPrior ?? (isAllTime(this.query) && allTimePriors.get(this.state));
    if (known) return known;
    const fitted = deskPriorOf(await this.#assessAll('live'));
    if (fitted && isAllTime(this.query)) allTimePriors.set(this.state, fitted);
    return fitted;
  }

  get #ownPrior(): 'flat' | 'sceptical' {
    return this.query.prior === 'flat' ? 'flat' : 'sceptical';
  }

  #deskPriorFor({ strategy }: Assessment): Beta | null {
    return takesDeskPrior(strategy) ? this.chosenDeskPrior : null;
  }

  async #assessAll(stage: Stage): Promise<Assessment[]> {
    if (this.#assessments[stage]) return this.#assessments[stage];
    const assessments: Assessment[] = [];
    for (const records of this.state.strategies.values()) {
      assessments.push(records.inMemory(stage, this.#span) ?? (await records.over(stage, this.#span)));
    }
    return (this.#assessments[stage] = assessments);
  }
}
