import { LOOKS, type Look } from '@/components/charts/series';
import type { Comparison } from '@/lib/contracts/comparisons';
import type { Standing } from '@/lib/contracts/standings';
import { posteriorOf, type RankingPrior } from '@/lib/domain/ledger/strategy';

/** Each has its own dash, and none is the green or red of a verdict. */
const LINES: readonly Look[] = [
  LOOKS.main,
  { colour: 'var(--color-ink)', width: 2, dash: '7 5' },
  { colour: 'var(--color-caution)', width: 2.5, dash: '0.1 5' },
  { colour: 'var(--color-accent)', width: 1.5, dash: '10 4 1 4' },
  { colour: 'var(--color-edge)', width: 4 },
];

export type Contender = Comparison['strategies'][number] & {
  label: string;
  look: Look;
  posterior: Standing['sceptical'];
};

export function contendersOf({ strategies }: Comparison, prior: RankingPrior): Contender[] {
  return strategies.map((strategy, place) => ({
    ...strategy,
    label: strategy.name,
    look: LINES[place] as Look,
    posterior: posteriorOf(strategy, prior),
  }));
}

export function isCompared(contender: Contender): contender is Contender & { pBest: number } {
  return contender.pBest !== null;
}
