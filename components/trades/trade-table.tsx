import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Table, Th } from '@/components/ui/table';
import type { ListedTrade, TradeView } from '@/lib/contracts/trades';
import { Tick, TradeRow, WIDE_ONLY, WIDEST_ONLY, type TradeAction } from './trade-row';
import type { TradeTicks } from './use-trade-ticks';

interface TradeTableProps {
  trades: ListedTrade[];
  currency: string | undefined;
  isWritable: (trade: TradeView) => boolean;
  ticks: TradeTicks;
  onAction: (action: TradeAction, trade: TradeView) => void;
}

/** On a phone or a tablet the lesser columns fold into further lines under the time. */
export function TradeTable({ trades, currency, isWritable, ticks, onAction }: TradeTableProps): ReactElement {
  const tickable = trades.filter(isWritable);
  const wholeDesk = currency === undefined;
  return (
    <Table label="Trades">
      <thead>
        <tr>
          {tickable.length > 0 && (
            <Th className="w-0 p-0! print:hidden">
              <span className="sr-only">Tick</span>
              <Tick
                label="Tick all shown"
                ticked={tickable.every(ticks.has)}
                onChange={(ticked) => ticks.set(tickable, ticked)}
              />
            </Th>
          )}
          <Th>Closed</Th>
          {wholeDesk && <Th className={WIDE_ONLY}>Strategy</Th>}
          <Th className={WIDE_ONLY}>Outcome</Th>
          <Th figure className="lg:pr-8">
            Net P&L{!wholeDesk && `, ${currency}`}
          </Th>
          <Th className={WIDE_ONLY}>Symbol</Th>
          <Th className={WIDE_ONLY}>Side</Th>
          <Th className={wholeDesk ? WIDEST_ONLY : WIDE_ONLY}>Position</Th>
          <Th className={clsx(WIDE_ONLY, wholeDesk ? 'w-1/4' : 'w-1/3')}>
            {trades[0]?.removal ? 'What happened' : 'Tags and note'}
          </Th>
          <Th>
            <span className="sr-only">Actions</span>
          </Th>
        </tr>
      </thead>
      <tbody>
        {trades.map((trade) => (
          <TradeRow
            key={trade.id}
            trade={trade}
            wholeDesk={wholeDesk}
            writable={isWritable(trade)}
            ticks={tickable.length > 0 ? ticks : undefined}
            onAction={onAction}
          />
        ))}
      </tbody>
    </Table>
  );
}
