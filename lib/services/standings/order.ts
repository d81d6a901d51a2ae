import { hasAmounts } from '../../domain/judging/payoffs';
import {
  byName,
  rank,
  rankingOf,
  type Contender,
  type Ranked,
  type Ranking,
  type Sort,
} from '../../domain/judging/ranking';
import { mapInTurns } from '../../domain/turns';
import { VERDICTS } from '../../domain/wording/verdict-words';
import type { Estimate } from '../../stats/posterior';
import type { Assessment } from './assessment';
import type { Board } from './board';

export type Place = Ranked<Contender & { assessment: Assessment }>;

function figureOf(ranking: Ranking, assessment: Assessment, { pEdge, mean }: Estimate): Contender['figure'] {
  const { sums } = assessment;
  if (ranking === 'netPnl') return hasAmounts(sums) ? sums.netPnl : null;
  if (ranking === 'pProfitable') return assessment.pProfitable;
  // With no win or loss, a posterior is only the prior.
  if (sums.wins + sums.losses === 0) return null;
  return ranking === 'raw' ? sums.wins / (sums.wins + sums.losses) : ranking === 'shrunk' ? mean : pEdge;
}

/** Amounts in different currencies cannot be compared, so each currency is ranked by itself, the desk's first. */
function rankByCurrency(contenders: readonly Place['contender'][], deskCurrency: string): Place[] {
  const currencyOf = ({ assessment }: Place['contender']): string => assessment.strategy.currency;
  const currencies = new Set([deskCurrency, ...contenders.map(currencyOf).sort()]);
  const places = [...currencies].flatMap((code) => rank(contenders.filter((each) => currencyOf(each) === code)));
  return rankedFirst(places);
}

function rankedFirst(places: readonly Place[]): Place[] {
  return [...places.filter(({ rank }) => rank !== null), ...places.filter(({ rank }) => rank === null)];
}

export async function placesOn(board: Board, ranking: Ranking): Promise<Place[]> {
  const contenders = await mapInTurns(await board.assessAll(), (assessment) => {
    const estimate = board.estimateOf(assessment);
    const { pEdge, mean } = estimate;
    return {
      assessment,
      nameKey: assessment.strategy.nameKey,
      pEdge,
      mean,
      figure: figureOf(ranking, assessment, estimate),
    };
  });
  return ranking === 'netPnl' ? rankByCurrency(contenders, board.state.desk.currency) : rank(contenders);
}

const LISTING_ORDERS: Partial<Record<Sort, (x: Assessment, y: Assessment) => number>> = {
  name: (x, y) => byName(x.strategy, y.strategy),
  breakEven: (x, y) => y.hurdle.breakEven - x.hurdle.breakEven,
  verdict: (x, y) => VERDICTS.indexOf(x.judgement.verdict) - VERDICTS.indexOf(y.judgement.verdict),
};

/** Every strategy in the order asked for. Those with no rank come last either way round, except by name. */
export async function listOn(board: Board, sort: Sort, reverse: boolean): Promise<Place[]> {
  const places = await placesOn(board, rankingOf(sort));
  const order = LISTING_ORDERS[sort];
  if (!order && !reverse) return places;
  // Verdicts are worked out on first use, and a sort cannot give way while it does that.
  if (sort === 'verdict') await mapInTurns(places, ({ contender }) => contender.assessment.judgement);
  if (order) places.sort((x, y) => order(x.contender.assessment, y.contender.assessment));
  if (reverse) places.reverse();
  return sort === 'name' ? places : rankedFirst(places);
}
