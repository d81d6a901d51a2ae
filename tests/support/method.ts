// The formulas of docs/figures.md written a second time, over plain lists and with nothing from lib.
import betainc from '@stdlib/math-base-special-betainc';
import erfcinv from '@stdlib/math-base-special-erfcinv';

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const squares = (values: number[]) => sum(values.map((value) => value * value));

export function decayScore(outcomes: boolean[]) {
  let score = 0;
  for (let index = 50; index < outcomes.length; index++) {
    const m = (outcomes.slice(0, index).filter(Boolean).length + 1) / (index + 2);
    score = Math.max(0, score - 0.4 * Number(outcomes[index]) - Math.log(1 - m + m * Math.exp(-0.4)));
  }
  return score;
}

/** Sceptical P(profitable) and the evidence for it, from days that are not zero. */
export function profitOf(days: number[], worstDay = 0) {
  const [gains, losses] = [days.filter((pnl) => pnl > 0), days.filter((pnl) => pnl < 0).map(Math.abs)];
  const r = Math.sqrt(squares(days) / days.length);
  const up = [...gains, gains.length ? sum(gains) / gains.length : r, ...Array(49).fill(r)];
  const down = [...losses, Math.max(worstDay, ...losses) || r, ...Array(49).fill(r)];
  const [u, v] = [squares(up) / sum(up), squares(down) / sum(down)];
  const chance = betainc(u / (u + v), sum(down) / v, sum(up) / u);
  const z = Math.SQRT2 * erfcinv(2 - 2 * chance);
  const evidence = chance > 0.5 ? 2 * Math.sqrt(100 / (days.length + 100)) * Math.exp(z ** 2 / 2) * chance : 0;
  return { chance, evidence };
}

/** Sceptical P(edge) at a break-even of 50%. */
export const pEdgeOf = (wins: number, losses: number) => 1 - betainc(0.5, 50 + wins, 50 + losses);
