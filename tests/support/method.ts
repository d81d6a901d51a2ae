// The formulas of docs/figures.md written a second time, over plain lists and with nothing from lib.
import betainc from '@stdlib/math-base-special-betainc';
import betaln from '@stdlib/math-base-special-betaln';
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

/** A decided position: its amount, or its outcome where it has none. */
export type Decided = number | 'win' | 'loss';

export const isWin = (result: Decided) => result === 'win' || (typeof result === 'number' && result > 0);

/** Break-even t and unevenness k from a record's own payoffs. */
export function payoffsOf(record: Decided[]) {
  const w = record.filter(isWin).length;
  const l = record.length - w;
  const amounts = record.filter((result) => typeof result === 'number');
  if (amounts.length === 0 || amounts.length < Math.min(record.length, 10))
    return { w, l, t: 0.5, k: 1, isOwn: false, hasLost: false, hasNoLoss: false };

  const sizes = amounts.map(Math.abs);
  const [r, q] = [sum(sizes) / sizes.length, squares(sizes) / sizes.length];
  const [gains, losses] = [amounts.filter((pnl) => pnl > 0), amounts.filter((pnl) => pnl < 0).map(Math.abs)];
  const W = (sum(gains) + r) / (gains.length + 1);
  const V = (sum(losses) + r) / (losses.length + 1);
  const kw = 1 + (((squares(gains) + q) / ((gains.length + 1) * W * W) - 1) * (w + 1)) / (gains.length + 1);
  const kl = 1 + (((squares(losses) + q) / ((losses.length + 1) * V * V) - 1) * (l + 1)) / (losses.length + 1);
  const t = V / (W + V);
  const hasLost = sum(gains) + (w - gains.length) * W < sum(losses) + (l - losses.length) * V;
  return { w, l, t, k: Math.max(1, (1 - t) * kw + t * kl), isOwn: true, hasLost, hasNoLoss: losses.length === 0 };
}
export type Payoffs = ReturnType<typeof payoffsOf>;

/** The record with break-even pinned at t, or taken as even. */
export function fixedAt(t: number, record: Decided[]): Payoffs {
  return { ...payoffsOf(record), t, k: 1, isOwn: false, hasLost: false, hasNoLoss: false };
}

export type PlainPrior = 'flat' | { strength: number; shift: number };
export const SCEPTIC = { strength: 100, shift: 0 };

export const centreOf = (t: number, shift: number) => 1 / (1 + Math.exp(-Math.log(t / (1 - t)) - shift));

/** The shrunk hit rate, P(edge), and the Beta whose part above t that is. */
export function beliefOf({ w, l, t, k, hasLost, hasNoLoss }: Payoffs, prior: PlainPrior = SCEPTIC) {
  const [s, m] = prior === 'flat' ? [2, 0.5] : [prior.strength, centreOf(t, prior.shift)];
  const K = prior === 'flat' || k === 1 ? s : 1 / (1 / s + (k - 1) / (w + l));
  const above = (wins: number, losses: number) => betainc(1 - t, s * (1 - m) + losses, s * m + wins);
  return {
    mean: (K * m + w) / (K + w + l),
    pEdge: Math.min(above(w / k, l / k), hasLost ? 0.5 : 1, hasNoLoss ? above(10, 0) : 1),
    curve: { a: s * m + w / k, b: s * (1 - m) + l / k },
  };
}

/** Sceptical P(edge) against the record's own break-even. */
export const ownPEdgeOf = (record: Decided[]) => beliefOf(payoffsOf(record)).pEdge;

/** What the desk prior maximises. */
export function deskScoreOf(desk: Pick<Payoffs, 'w' | 'l' | 't' | 'k'>[], strength: number, shift: number) {
  const fits = desk.map(({ w, l, t, k }) => {
    const [a, b] = [strength * centreOf(t, shift), strength * (1 - centreOf(t, shift))];
    return betaln(a + w / k, b + l / k) - betaln(a, b);
  });
  return sum(fits) - Math.log(strength / 100) ** 2 / 4.5;
}

/** The best point of a grid over all that is allowed, and then of ever finer grids around it. */
export function deskPriorByGrid(desk: Parameters<typeof deskScoreOf>[0]) {
  let best = { strength: Math.sqrt(2000), shift: 0, score: -Infinity };
  for (let reach = 3.2, steps = 20; reach > 1e-5; reach /= steps / 2, steps = 6) {
    const centre = best;
    for (let across = -steps; across <= steps; across++) {
      for (let up = -steps; up <= steps; up++) {
        const strength = Math.min(Math.max(centre.strength * Math.exp((reach * across) / steps), 2), 1000);
        const shift = Math.min(Math.max(centre.shift + (reach * up) / steps, -3), 3);
        const score = deskScoreOf(desk, strength, shift);
        if (score > best.score) best = { strength, shift, score };
      }
    }
  }
  return best;
}

/** Each one's chance of the largest (p - t) / sqrt(k t (1-t)), by the midpoint rule over its own hit rate. */
export function chancesOfBest(rivals: Record<'a' | 'b' | 't' | 'k', number>[]) {
  const steps = 4000;
  const riskOf = ({ t, k }: (typeof rivals)[number]) => Math.sqrt(k * t * (1 - t));
  return rivals.map((own) => {
    let chance = 0;
    for (let step = 0; step < steps; step++) {
      const p = (step + 0.5) / steps;
      let weight = Math.exp((own.a - 1) * Math.log(p) + (own.b - 1) * Math.log(1 - p) - betaln(own.a, own.b)) / steps;
      for (const other of rivals.filter((each) => each !== own)) {
        const level = other.t + ((p - own.t) / riskOf(own)) * riskOf(other);
        weight *= betainc(Math.min(Math.max(level, 0), 1), other.a, other.b);
      }
      chance += weight;
    }
    return chance;
  });
}

/** The running total from zero, and after each amount. */
export function runningTotals(amounts: number[]) {
  const totals = [0];
  for (const amount of amounts) totals.push(totals[totals.length - 1] + amount);
  return totals;
}

/** The largest fall from any point to a later one. */
export function largestFall(totals: number[]) {
  return Math.max(...totals.map((peak, index) => peak - Math.min(...totals.slice(index))));
}
