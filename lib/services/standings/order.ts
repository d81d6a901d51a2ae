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
import { afterTries } from '../../stats/best-of-many';
import type { Board } from './board';
import { foldFamilies, verdictOf, type Entrant } from './fold';

export type Place = Ranked<Contender & Entrant>;

function figureOf(ranking: Ranking, { assessment, fold }: Entrant, pEdge: number, mean: number): Contender['figure'] {
  const { sums } = assessment;
  if (ranking === 'netPnl') return hasAmounts(sums) ? sums.netPnl : null;
  if (ranking === 'pProfitable') return assessment.pProfitable && afterTries(assessment.pProfitable, fold?.tried ?? 1);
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

export async function placesOn(board: Board, ranking: Ranking, folds = false): Promise<Place[]> {
  const assessments = await board.assessAll();
  const entrants = folds ? await foldFamilies(assessments) : assessments.map((assessment): Entrant => ({ assessment }));
  const contenders = await mapInTurns(entrants, (entrant) => {
    const { assessment, fold } = entrant;
    const { pEdge: alone, mean } = board.estimateOf(assessment);
    const pEdge = fold ? afterTries(alone, fold.tried) : alone;
    return {
      assessment,
      fold,
      nameKey: (fold?.family ?? assessment.strategy).nameKey,
      pEdge,
      mean,
      figure: figureOf(ranking, entrant, pEdge, mean),
    };
  });
  return ranking === 'netPnl' ? rankByCurrency(contenders, board.state.desk.currency) : rank(contenders);
}

const LISTING_ORDERS: Partial<Record<Sort, (x: Place['contender'], y: Place['contender']) => number>> = {
  name: byName,
  breakEven: (x, y) => y.assessment.hurdle.breakEven - x.assessment.hurdle.breakEven,
  verdict: (x, y) => VERDICTS.indexOf(verdictOf(x)) - VERDICTS.indexOf(verdictOf(y)),
};

/** Every strategy in the order asked for. Those with no rank come last either way round, except by name. */
export async function listOn(board: Board, sort: Sort, reverse: boolean, folds: boolean): Promise<Place[]> {
  const places = await placesOn(board, rankingOf(sort), folds);
  const order = LISTING_ORDERS[sort];
  if (!order && !reverse) return places;
  // Verdicts are worked out on first use, and a sort cannot give way while it does that.
  if (sort === 'verdict') await mapInTurns(places, ({ contender }) => contender.assessment.judgement);
  if (order) places.sort((x, y) => order(x.contender, y.contender));
  if (reverse) places.reverse();
  return sort === 'name' ? places : rankedFirst(places);
}
