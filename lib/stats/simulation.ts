import type { Counts } from './beta';
import { hitRateEvidence } from './evidence';
import { estimate } from './posterior';
import { FLAT_PRIOR, scepticalPrior } from './priors';
import { seededRandom, type Random } from './random';
import { CONVINCING, DECISIVE_EVIDENCE } from './thresholds';

export const COIN = 0.5;

/** A test for an edge. A further win never makes it fail, and a further loss never makes it pass. */
type Rule = (counts: Counts) => boolean;

export const RULES = {
  flat: (counts) => estimate(FLAT_PRIOR, counts, COIN).pEdge > CONVINCING,
  sceptical: (counts) => estimate(scepticalPrior(COIN), counts, COIN).pEdge > CONVINCING,
  evidence: (counts) => hitRateEvidence(counts, COIN).for >= DECISIVE_EVIDENCE,
} satisfies Record<string, Rule>;

// Every list here is indexed by the number of trades so far, from none.

export function runningWins(hitRate: number, trades: number, random: Random): number[] {
  const wins = [0];
  for (let trade = 0, won = 0; trade < trades; trade++) wins.push(random() < hitRate ? ++won : won);
  return wins;
}

/** The fewest wins that pass, or one more than there are trades. It rises by at most one a trade. */
export function winsToPass(rule: Rule, trades: number): number[] {
  let wins = 0;
  return Array.from({ length: trades + 1 }, (_, decided) => {
    if (!rule({ wins, losses: decided - wins })) wins++;
    return wins;
  });
}

/** The exact chance that a coin has passed at least once, when it is looked at after every trade. */
export function chanceOfTouching(needed: readonly number[]): number[] {
  // By wins so far, the chance of being there without ever having passed.
  const waiting = new Float64Array(needed.length + 1).fill(1, 0, 1);
  let touched = 0;
  return needed.map((enough, decided) => {
    for (let wins = enough; decided > 0 && wins >= 0; wins--)
      waiting[wins] = COIN * ((waiting[wins] as number) + (wins > 0 ? (waiting[wins - 1] as number) : 0));
    touched += waiting[enough] as number;
    waiting[enough] = 0;
    return touched;
  });
}

/** How many seeded coins pass at least once, under each list of wins needed. Every list sees the same coins. */
export function coinsTouching(lists: readonly (readonly number[])[], coins: number, seed: number): number[] {
  const random = seededRandom(seed);
  const trades = (lists[0]?.length ?? 1) - 1;
  const touches = Array.from({ length: coins }, () => {
    const run = runningWins(COIN, trades, random);
    return lists.map((needed) => needed.some((enough, decided) => (run[decided] as number) >= enough));
  });
  return lists.map((_, index) => touches.filter((coin) => coin[index]).length);
}
