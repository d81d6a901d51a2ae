import { useState } from 'react';
import type { TradeView } from '@/lib/contracts/trades';
import { MOST_TRADES_AMENDED } from '@/lib/domain/ledger/housekeeping';

export interface TradeTicks {
  trades: TradeView[];
  has: (trade: TradeView) => boolean;
  set: (trades: readonly TradeView[], ticked: boolean) => void;
  clear: () => void;
}

/** The ticked trades, each as it was last seen. They stay ticked through a search or a turn of the page. */
export function useTradeTicks(shown: readonly TradeView[]): TradeTicks {
  const [ticked, setTicked] = useState<ReadonlyMap<number, TradeView>>(new Map());
  const changed = shown.filter((trade) => (ticked.get(trade.id) ?? trade) !== trade);

  function set(trades: readonly TradeView[], isTicked: boolean): void {
    const after = new Map(ticked);
    for (const trade of trades) {
      if (!isTicked) after.delete(trade.id);
      else if (after.has(trade.id) || after.size < MOST_TRADES_AMENDED) after.set(trade.id, trade);
    }
    setTicked(after);
  }

  if (changed.length > 0) set(changed, true);
  return { trades: [...ticked.values()], has: ({ id }) => ticked.has(id), set, clear: () => setTicked(new Map()) };
}
