import type { Comparison, ComparisonQuery, Shrinkage } from '../contracts/comparisons';
import type { StandingQuery } from '../contracts/standings';
import { probabilitiesOfBest, probabilityOfBeating } from '../stats/compare';
import { chanceOfLuckyEdge } from '../stats/luck';
import { CONVINCING } from '../stats/thresholds';
import { Board } from './standings/board';

export async function compareStrategies({ ids, ...query }: ComparisonQuery): Promise<Comparison> {
  const board = await Board.open(query);
  const assessments = await Promise.all(ids.map((id) => board.assess(id)));
  const posteriors = assessments.map((assessment) => board.estimateOf(assessment));
  const best = probabilitiesOfBest(posteriors);
  const aboveEarlier = posteriors.map((own, row) =>
    posteriors.slice(0, row).map((other) => probabilityOfBeating(own, other)),
  );
  const above = (row: number, column: number): number | null =>
    row === column ? null : (aboveEarlier[row]?.[column] ?? 1 - (aboveEarlier[column]?.[row] as number));
  return {
    strategies: assessments.map((assessment, row) => ({
      ...board.standingOf(assessment),
      pBest: best[row] as number,
      pAbove: ids.map((_, column) => above(row, column)),
    })),
  };
}

export async function getShrinkage(query: StandingQuery): Promise<Shrinkage> {
  const board = await Board.open(query);
  const ranked = (await board.ranked('pEdge')).filter(({ rank }) => rank !== null);
  let expectedByLuck = 0;
  const strategies = ranked.map(({ contender: { assessment, wins, losses, mean, pEdge } }) => {
    const { id, name, status, breakEven } = assessment.strategy;
    const decided = wins + losses;
    expectedByLuck += chanceOfLuckyEdge(board.priorOf(assessment), decided, breakEven);
    return { id, name, status, breakEven, decided, rawHitRate: wins / decided, shrunkHitRate: mean, pEdge };
  });
  const convincing = strategies.filter(({ pEdge }) => pEdge > CONVINCING).length;
  return { strategies, convincing, expectedByLuck, deskPrior: await board.deskPrior() };
}
