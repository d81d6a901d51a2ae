import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { OUTCOME_LABELS, SIDE_LABELS } from '@/components/ui/labels';
import { Menu } from '@/components/ui/menu';
import { Pnl } from '@/components/ui/pnl';
import { Table, Td, Th } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { Tone } from '@/components/ui/tones';
import type { ListedTrade, TradeView } from '@/lib/contracts/trades';
import type { Outcome } from '@/lib/domain/ledger/trade';
import { RemovalNote } from './removal-note';

const ACTIONS = ['History', 'Correct', 'Move', 'Void'] as const;
export type TradeAction = (typeof ACTIONS)[number];

const OUTCOME_TONES: Record<Outcome, Tone> = { win: 'gain', loss: 'loss', scratch: 'neutral' };
const WIDE_ONLY = 'max-md:hidden';

interface RowProps {
  writable: boolean;
  onAction: (action: TradeAction, trade: TradeView) => void;
}

/** On a phone the lesser columns fold into a second line under the time. */
export function TradeTable({
  trades,
  currency,
  ...row
}: RowProps & { trades: ListedTrade[]; currency: string }): ReactElement {
  return (
    <Table label="Trades">
      <thead>
        <tr>
          <Th>Closed</Th>
          <Th className={WIDE_ONLY}>Outcome</Th>
          <Th figure className="md:pr-8">
            Net P&L, {currency}
          </Th>
          <Th className={WIDE_ONLY}>Symbol</Th>
          <Th className={WIDE_ONLY}>Side</Th>
          <Th className={WIDE_ONLY}>Position</Th>
          <Th className={`${WIDE_ONLY} w-1/3`}>{trades[0]?.removal ? 'What happened' : 'Note'}</Th>
          <Th>
            <span className="sr-only">Actions</span>
          </Th>
        </tr>
      </thead>
      <tbody>
        {trades.map((trade) => (
          <TradeRow key={trade.id} trade={trade} {...row} />
        ))}
      </tbody>
    </Table>
  );
}

function TradeRow({ trade, writable, onAction }: RowProps & { trade: ListedTrade }): ReactElement {
  const removal = trade.removal && <RemovalNote removal={trade.removal} />;
  const side = trade.side && SIDE_LABELS[trade.side];
  const details = [trade.symbol, side, trade.positionId, trade.note].filter(Boolean).join(' · ');
  const outcome = <Badge tone={OUTCOME_TONES[trade.outcome]}>{OUTCOME_LABELS[trade.outcome]}</Badge>;
  return (
    <tr className="hover:bg-page md:[&>td]:py-1">
      <Td className="md:whitespace-nowrap">
        <span className="mr-2">
          <Time at={trade.closedAt} />
        </span>
        {trade.revision !== trade.id && <Badge tone="caution">Changed</Badge>}
        <p className="line-clamp-1 text-[13px] wrap-anywhere text-muted md:hidden">{details}</p>
        <div className="md:hidden">{removal}</div>
      </Td>
      <Td className={WIDE_ONLY}>{outcome}</Td>
      <Td figure className="md:pr-8">
        {trade.pnl === null ? <span className="text-muted">No amount</span> : <Pnl amount={trade.pnl} />}
        <div className="md:hidden">{outcome}</div>
      </Td>
      <TextCell text={trade.symbol} />
      <TextCell text={side} />
      <TextCell text={trade.positionId} />
      {removal ? <Td className={WIDE_ONLY}>{removal}</Td> : <TextCell text={trade.note} />}
      <Td className="w-0 text-right print:hidden">
        {writable ? (
          <Menu
            label={`Actions for trade ${trade.id}`}
            trigger={<Ellipsis />}
            items={ACTIONS.map((action) => ({ label: action, onSelect: () => onAction(action, trade) }))}
          />
        ) : (
          <Button
            tone="quiet"
            size="small"
            aria-label={`History of trade ${trade.id}`}
            onClick={() => onAction('History', trade)}
          >
            History
          </Button>
        )}
      </Td>
    </tr>
  );
}

function TextCell({ text }: { text: string | null }): ReactElement {
  return (
    <Td className={WIDE_ONLY}>
      <span title={text ?? undefined} className="line-clamp-1 min-w-20 wrap-anywhere">
        {text}
      </span>
    </Td>
  );
}
