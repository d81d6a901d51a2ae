import type { Counts } from './beta';

/** A CUSUM test for a fall in the hit rate, with the counts that it has seen. */
export interface Decay extends Counts {
  score: number;
}

const WARM_UP_TRADES = 50;
/** The fall that it watches for, in log odds: about ten points of hit rate. */
const FALL = 0.4;
const ALARM = 5;

export function noDecay(): Decay {
  return { wins: 0, losses: 0, score: 0 };
}

export function addToDecay(decay: Decay, isWin: boolean): void {
  const decided = decay.wins + decay.losses;
  if (decided >= WARM_UP_TRADES) {
    const rate = (decay.wins + 1) / (decided + 2);
    decay.score = Math.max(0, decay.score - (isWin ? FALL : 0) - Math.log(1 - rate + rate * Math.exp(-FALL)));
  }
  if (isWin) decay.wins++;
  else decay.losses++;
}

export function isDecaying({ score }: Decay, designEffect: number): boolean {
  return score >= ALARM * designEffect;
}
