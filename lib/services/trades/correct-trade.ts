import type { Correction, TradeHistory } from '../../contracts/trades';
import type { Actor } from '../../domain/permissions';
import { amend, type Amending } from './amend-trade';
import { withGiven } from './trade-facts';

export function correctTrade(
  actor: Actor,
  tradeId: number,
  { revision, reason, ...given }: Correction,
): Promise<TradeHistory> {
  const postingsFor: Amending['postingsFor'] = (entry, strategy, { desk }) => [
    { reverse: entry, add: withGiven(entry, given, strategy, desk.timeZone) },
  ];
  return amend({ actor, kind: 'correct', tradeId, amendment: { revision, reason }, postingsFor });
}
