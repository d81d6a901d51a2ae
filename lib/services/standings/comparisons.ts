import type { Comparison, ComparisonQuery, Shrinkage } from '../../contracts/comparisons';
import type { StandingQuery } from '../../contracts/standings';
import { takesDeskPrior } from '../../domain/judging/hurdle';
import { mapInTurns } from '../../domain/turns';
import { probabilitiesOfBest, probabilityOfBeating } from '../../stats/compare';
import { edgeCurve } from '../../stats/edge';
import { chanceOfLuckyRecord } from '../../stats/luck';
import { CONVINCING } from '../../stats/thresholds';
import { Board } from './board';
import { placesOn } from './order';

export async function compareStrategies({ ids, ...query }: ComparisonQuery): Promise<Comparison> {
  const board = await Board.open(query);
  const all = (await Promise.all(ids.map((id) => board.assess(id)))).map((assessment) => {
    const { sums, hurdle } = assessment;
    return { assessment, ...hurdle, ...edgeCurve(board.priorOf(assessment), sums, hurdle) };
  });
  // One with no win or loss is only its prior, and must not come out ahead of a real record.
  const rivals = all.filter(({ assessment: { sums } }) => sums.wins + sums.losses > 0);
  const best = rivals.length > 1 ? probabilitiesOfBest(rivals) : [];
  const aboveEarlier = await mapInTurns(rivals, (own, row) =>
    mapInTurns(rivals.slice(0, row), (other) => probabilityOfBeating(own, other)),
  );
  const above = (row: number, column: number): number | null =>
    row === column || row < 0 || column < 0
      ? null
      : (aboveEarlier[row]?.[column] ?? 1 - (aboveEarlier[column]?.[row] as number));
  return {
    strategies: all.map((one) => ({
      ...board.standingOf(one.assessment),
      edgeCurve: { a: one.a, b: one.b },
      pBest: best[rivals.indexOf(one)] ?? null,
      pAbove: all.map((other) => above(rivals.indexOf(one), rivals.indexOf(other))),
    })),
  };
}

export async function getShrinkage(query: StandingQuery): Promise<Shrinkage> {
  const board = await Board.open(query);
  const ranked = (await placesOn(board, 'pEdge')).filter(({ rank }) => rank !== null);
  let expectedByLuck = 0;
  const strategies = await mapInTurns(ranked, ({ contender: { assessment, mean, pEdge } }) => {
    const { strategy, sums, hurdle } = assessment;
    const { id, name, status } = strategy;
    const decided = sums.wins + sums.losses;
    expectedByLuck += chanceOfLuckyRecord(board.priorOf(assessment), decided, hurdle);
    const rates = { breakEven: hurdle.breakEven, rawHitRate: sums.wins / decided, shrunkHitRate: mean };
    return { id, name, status, decided, ...rates, pEdge, takesDeskPrior: takesDeskPrior(sums, hurdle) };
  });
  const convincing = strategies.filter(({ pEdge }) => pEdge > CONVINCING).length;
  return { strategies, convincing, expectedByLuck, deskPrior: await board.deskPrior() };
}
