import { expect } from 'vitest';
import { beliefOf, decayScore, largestFall, payoffsOf, profitOf, sum } from '../support/method';
import { curveOf, groupBy, lastCloseOf, outcomeOf, positionsOf, sumOf, type ModelTrade } from './ledger-model';

const near = (value: number) => expect.closeTo(value, 6);
const amountNear = (cents: number) =>
  expect.toSatisfy((amount: string) => Math.abs(Number(amount) - cents / 100) < 1e-8, `${cents / 100}`);

export function dateIn(timeZone: string) {
  const dates = new Intl.DateTimeFormat('sv-SE', { timeZone });
  return (time: number) => dates.format(time);
}

/** One long record's figures from its raw trades, all priced, with nothing from lib. Amounts are in cents. */
export function modelFigures(trades: ModelTrade[], timeZone: string, band: number, worstDay: number) {
  const dateOf = dateIn(timeZone);
  const inOrder = trades.toSorted((x, y) => x.closedAt - y.closedAt);
  const days = [...groupBy(inOrder, ({ closedAt }) => dateOf(closedAt)).values()].map(sumOf).filter(Boolean);

  const positions = positionsOf(trades).sort((x, y) => lastCloseOf(x) - lastCloseOf(y));
  const decided = positions.filter((parts) => outcomeOf(parts, band) !== 'scratch');
  const isWin = (parts: ModelTrade[]) => sumOf(parts) > 0;
  const [won, lost] = [decided.filter(isWin), decided.filter((parts) => !isWin(parts))];
  const [averageWin, averageLoss] = [sumOf(won.flat()) / won.length, -sumOf(lost.flat()) / lost.length];

  const [n, p] = [decided.length, won.length / decided.length];
  const clusters = [...groupBy(decided, (parts) => dateOf(lastCloseOf(parts))).values()];
  const spread = sum(clusters.map((day) => (day.filter(isWin).length - p * day.length) ** 2));
  const estimated = ((clusters.length / (clusters.length - 1)) * spread) / (n * p * (1 - p));
  const deff = Math.min(Math.max(estimated, 1), sum(clusters.map((day) => day.length ** 2)) / n);

  const [profit, loss] = [profitOf(days, worstDay), profitOf(days.map((pnl) => -pnl))];
  const payoffs = payoffsOf(decided.map(sumOf));
  const beliefUnder = (prior?: 'flat') => {
    const { mean, pEdge } = beliefOf({ ...payoffs, hasLost: payoffs.hasLost || sumOf(trades) < 0 }, prior);
    return { mean: near(mean), pEdge: near(pEdge) };
  };
  const otherwise = loss.evidence >= 20 ? 'losing' : 'unproven';
  return {
    isDecaying: decayScore(decided.map(isWin)) >= 5 * deff,
    figures: {
      trades: trades.length,
      wins: won.length,
      losses: lost.length,
      scratches: positions.length - n,
      netPnl: amountNear(sumOf(trades)),
      breakEven: near(payoffs.t),
      unevenness: near(payoffs.k),
      sceptical: beliefUnder(),
      flat: beliefUnder('flat'),
      observations: days.length,
      pProfitable: near(profit.chance),
      evidenceFor: near(profit.evidence),
      evidenceAgainst: near(loss.evidence),
      pReal: near(profit.evidence / (profit.evidence + 19)),
      verdict: profit.evidence >= 20 ? 'edge' : otherwise,
      expectancy: amountNear(sumOf(trades) / positions.length),
      averageWin: amountNear(averageWin),
      averageLoss: amountNear(averageLoss),
      profitFactor: near(-sumOf(won.flat()) / sumOf(lost.flat())),
      impliedBreakEven: near(averageLoss / (averageWin + averageLoss)),
      maxDrawdown: amountNear(largestFall(curveOf(trades))),
      largestLosingDay: amountNear(-Math.min(...days)),
    },
  };
}
