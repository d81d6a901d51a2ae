import type { Standing } from '@/lib/contracts/standings';
import { formatFirst, plural } from '@/lib/domain/wording/format';

export interface TidyDialogProps {
  strategies: readonly Standing[];
  onClose: () => void;
  /** Called in place of `onClose` once it is done. `next` is the strategy that a merge went into. */
  onDone: (outcome: { isGone: boolean; next?: number }) => void;
}

const MOST_NAMED = 5;

export function namesOf(strategies: readonly Standing[]): string {
  return formatFirst(
    strategies.map(({ name }) => name),
    MOST_NAMED,
  );
}

export function countOf(strategies: readonly unknown[]): string {
  return plural(strategies.length, 'strategy', 'strategies');
}

export function tradesIn({ tradesByStage }: Standing): number {
  return Object.values(tradesByStage).reduce((sum, count) => sum + count, 0);
}
