'use client';
import type { ReactElement } from 'react';
import { TradeSummary } from '@/components/trades/trade-summary';
import { changedFacts } from '@/components/trades/trade-wording';
import { Badge } from '@/components/ui/badge';
import { Shift } from '@/components/ui/change';
import { useSession } from '@/lib/client/api/use-session';
import type { LedgerEvent } from '@/lib/contracts/reviews';
import type { StrategyView } from '@/lib/contracts/strategies';
import type { TradeView } from '@/lib/contracts/trades';
import { formatCount, plural } from '@/lib/domain/wording/format';
import type { ChangeKind } from '@/lib/domain/ledger/trade';
import { Byline, ChangeRow, EdgeShift } from './change-row';

const DEEDS: Record<ChangeKind, (trades: string) => string> = {
  log: (trades) => `Logged ${trades} late`,
  import: (trades) => `Corrected ${trades} by an import`,
  correct: (trades) => `Corrected ${trades}`,
  move: (trades) => `Moved ${trades}`,
  void: (trades) => `Voided ${trades}`,
  undo: (trades) => `Undid an import, affecting ${trades}`,
};

interface LedgerEventRowProps {
  event: LedgerEvent;
  strategies: readonly StrategyView[];
}

export function LedgerEventRow({ event, strategies }: LedgerEventRowProps): ReactElement {
  const { before, after, lossesTurned } = event;
  const trade = before ?? after;
  return (
    <ChangeRow strategy={strategies.find(({ id }) => id === event.strategy.id) ?? event.strategy}>
      <p className="flex flex-wrap items-baseline gap-x-4 gap-y-1">
        <span className="font-medium">
          {DEEDS[event.kind](trade ? `trade ${trade.id}` : plural(event.trades, 'trade'))}
        </span>
        <EdgeShift from={event.pEdgeBefore} to={event.pEdgeAfter} />
        {lossesTurned > 0 && (
          <Badge tone="caution">
            {lossesTurned === 1 ? 'Loss turned into a win' : `${formatCount(lossesTurned)} losses turned into wins`}
          </Badge>
        )}
      </p>
      <div className="flex flex-col gap-0.5 text-[13px]">
        {trade && <TradeSummary trade={trade} />}
        {before && after && <ChangedFacts before={before} after={after} />}
        {lossesTurned > 0 && before && before.outcome !== 'loss' && (
          <p>It, or its position, was a loss before this. The trade’s history has every step.</p>
        )}
        <Byline author={event.author} at={event.at} detail={event.reason && `Reason: ${event.reason}`} />
      </div>
    </ChangeRow>
  );
}

function ChangedFacts({ before, after }: { before: TradeView; after: TradeView }): ReactElement {
  const { timeZone } = useSession().desk;
  return (
    <p className="flex flex-wrap gap-x-4">
      {changedFacts(before, after, timeZone).map(({ label, from, to }) => (
        <span key={label}>
          <span className="text-muted">{label}</span> <Shift from={from ?? 'none'} to={to ?? 'none'} />
        </span>
      ))}
    </p>
  );
}
