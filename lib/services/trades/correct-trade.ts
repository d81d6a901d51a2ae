import type { Correction, TradeHistory } from '../../contracts/trades';
import { differences } from '../../domain/ledger/trade';
import type { Actor } from '../../domain/permissions';
import { annotate } from '../annotations/annotate';
import { amend, type Amending } from './amend-trade';
import { withGiven } from './trade-facts';

/** A note sent with a correction is an annotation, so one that changes only the note leaves the ledger as it is. */
export function correctTrade(
  actor: Actor,
  tradeId: number,
  { revision, reason, note, ...given }: Correction,
): Promise<TradeHistory> {
  const postingsFor: Amending['postingsFor'] = async (entry, strategy, write) => {
    const corrected = withGiven(entry, given, strategy, write.desk.timeZone);
    const hasNewNote = note !== undefined && (await annotate(write, actor, [entry], () => ({ note }))) > 0;
    return hasNewNote && differences(entry, corrected).length === 0 ? [] : [{ reverse: entry, add: corrected }];
  };
  return amend({ actor, kind: 'correct', tradeId, amendment: { revision, reason }, postingsFor });
}
