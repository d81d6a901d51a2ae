import { useRead } from '@/lib/client/api/use-api';
import type { StrategyView } from '@/lib/contracts/strategies';
import { NO_OWNER, NO_OWNER_NAME } from '@/lib/domain/totals/owners';

/** Everyone who owns a strategy now, and everyone whom the Desk page credits with live days. */
export function useTraderOptions(strategies: readonly StrategyView[]): { value: string; label: string }[] {
  const credited = useRead('GET /api/v1/summary', { query: { stage: 'live' } }).data?.traders ?? [];
  const people = [...credited, ...strategies.map(({ ownerId, owner }) => ({ ownerId, name: owner ?? NO_OWNER_NAME }))];
  const names = new Map(people.map(({ ownerId, name }) => [ownerId ?? NO_OWNER, name]));
  return [...names].map(([value, label]) => ({ value, label })).sort((x, y) => x.label.localeCompare(y.label));
}
