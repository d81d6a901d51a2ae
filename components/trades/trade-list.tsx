'use client';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { NoteDialog } from '@/components/annotations/note-dialog';
import { TagDialog } from '@/components/annotations/tag-dialog';
import { Loaded } from '@/components/ui/states';
import type { Cursors } from '@/lib/client/api/use-cursors';
import type { TradePage, TradeView } from '@/lib/contracts/trades';
import { CorrectDialog } from './correct-dialog';
import { HistoryDialog } from './history-dialog';
import { MoveDialog } from './move-dialog';
import { MoveSeveralDialog } from './move-several-dialog';
import { TickedTrades, type BulkAction } from './ticked-trades';
import { TradePages } from './trade-pages';
import type { TradeAction } from './trade-row';
import type { TradeDialogProps } from './trade-summary';
import { TradeTable } from './trade-table';
import { useTradeTicks } from './use-trade-ticks';
import { VoidDialog } from './void-dialog';
import { VoidSeveralDialog } from './void-several-dialog';

function TagOneDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  return <TagDialog trades={[trade]} onClose={onClose} />;
}

const FOR_ONE = {
  History: HistoryDialog,
  Note: NoteDialog,
  Tags: TagOneDialog,
  Correct: CorrectDialog,
  Move: MoveDialog,
  Void: VoidDialog,
};
const FOR_SEVERAL = { Tag: TagDialog, Move: MoveSeveralDialog, Void: VoidSeveralDialog };

interface TradeListProps {
  query: UseQueryResult<TradePage, Error>;
  cursors: Cursors;
  /** Given for one strategy's trades. Without it, each row names its strategy and currency. */
  currency?: string;
  isWritable: (trade: TradeView) => boolean;
  empty: ReactNode;
}

/** A page of trades, with all that can be done to one or to several. */
export function TradeList({ query, cursors, currency, isWritable, empty }: TradeListProps): ReactElement {
  const shown = query.data?.trades ?? [];
  const ticks = useTradeTicks(shown.filter(isWritable));
  // Held here, not in the row, so that a dialog outlives a refresh that takes its trade off the page.
  const [one, setOne] = useState<{ action: TradeAction; trade: TradeView }>();
  const [several, setSeveral] = useState<{ action: BulkAction; trades: TradeView[] }>();
  const OneDialog = one && FOR_ONE[one.action];
  const SeveralDialog = several && FOR_SEVERAL[several.action];

  function openFor(action: TradeAction, trade: TradeView): void {
    // It may be about to leave the list, where nobody could untick it.
    if (action === 'Move' || action === 'Void') ticks.set([trade], false);
    setOne({ action, trade });
  }

  function finish(): void {
    ticks.clear();
    setSeveral(undefined);
  }

  return (
    <>
      <Loaded query={query}>
        {({ trades, nextCursor }) => (
          <>
            <div inert={query.isPlaceholderData} className="inert:opacity-60">
              {trades.length > 0 ? (
                <TradeTable
                  trades={trades}
                  currency={currency}
                  isWritable={isWritable}
                  ticks={ticks}
                  onAction={openFor}
                />
              ) : (
                empty
              )}
            </div>
            <TradePages cursors={cursors} nextCursor={nextCursor} />
          </>
        )}
      </Loaded>
      <TickedTrades ticks={ticks} shown={shown} onAction={(action) => setSeveral({ action, trades: ticks.trades })} />
      {OneDialog && <OneDialog trade={one.trade} onClose={() => setOne(undefined)} />}
      {SeveralDialog && (
        <SeveralDialog trades={several.trades} onClose={() => setSeveral(undefined)} onSaved={finish} />
      )}
    </>
  );
}
