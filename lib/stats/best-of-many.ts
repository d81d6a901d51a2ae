import { normalBelow, zWithTail } from './normal';
import type { DailyPnl } from './profit';

/** An average of evidence is still evidence, however alike the variants are. Those not at hand count as none. */
export function evidenceOfAny(evidence: readonly number[], tried: number): number {
  return evidence.reduce((sum, each) => sum + each, 0) / tried;
}

/** The chance that every one of so many independent tries falls short of a level that one try does with this chance. */
export function afterTries(probability: number, tried: number): number {
  return probability ** tried;
}

export interface LuckyBest {
  /** The total that luck's best passes half of the time. */
  typical: number;
  /** The total that it passes one time in twenty. */
  rare: number;
  /** That it does at least as well as this record. */
  chance: number;
}

/** What the best of so many independent variants with no edge would make, on days of the same sizes as these. */
export function luckyBest({ gains, losses }: DailyPnl, tried: number): LuckyBest {
  const spread = Math.sqrt(gains.squares + losses.squares);
  const passedWith = (chance: number): number => spread * zWithTail(1 - (1 - chance) ** (1 / tried));
  return {
    typical: passedWith(0.5),
    rare: passedWith(0.05),
    chance: 1 - afterTries(normalBelow((gains.sum - losses.sum) / spread), tried),
  };
}
