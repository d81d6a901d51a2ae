import type { DeskPrior } from '@/lib/contracts/leaderboard';
import { formatRate, plural } from '@/lib/domain/wording/format';
import { MIN_STRATEGIES_FOR_DESK_PRIOR } from '@/lib/domain/ledger/strategy';
import { MIN_AMOUNTS } from '@/lib/stats/hurdle';

const ENOUGH_AMOUNTS = `${MIN_AMOUNTS} wins and ${MIN_AMOUNTS} losses with amounts`;

export const DESK_PRIOR_NEEDS = `It needs ${MIN_STRATEGIES_FOR_DESK_PRIOR} live strategies with a win or a loss in the date range. One whose break-even follows its payoffs counts once it has ${ENOUGH_AMOUNTS}.`;

export const KEEPS_SCEPTICAL = `A strategy whose break-even follows its payoffs keeps the sceptical prior until it has ${ENOUGH_AMOUNTS}.`;

export function describeDeskPrior({ a, strength }: DeskPrior): string {
  return `A typical strategy here wins ${formatRate(a / strength)} of the time where it needs 50%, a belief that weighs as much as ${plural(Math.round(strength), 'trade')}.`;
}
