import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { TagList } from '@/components/annotations/tag-list';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { OUTCOME_LABELS, SIDE_LABELS, STAGE_LABELS } from '@/components/ui/labels';
import { Menu } from '@/components/ui/menu';
import { Pnl } from '@/components/ui/pnl';
import { StrategyLink } from '@/components/ui/strategy-link';
import { Td } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { Tone } from '@/components/ui/tones';
import type { ListedTrade, TradeView } from '@/lib/contracts/trades';
import type { Outcome } from '@/lib/domain/ledger/trade';
import { RemovalNote } from './removal-note';
import type { TradeTicks } from './use-trade-ticks';

const ACTIONS = ['History', 'Note', 'Tags', 'Correct', 'Move', 'Void'] as const;
export type TradeAction = (typeof ACTIONS)[number];

const OUTCOME_TONES: Record<Outcome, Tone> = { win: 'gain', loss: 'loss', scratch: 'neutral' };
export const WIDE_ONLY = 'max-lg:hidden';
export const WIDEST_ONLY = 'max-xl:hidden';

interface TradeRowProps {
  trade: ListedTrade;
  wholeDesk: boolean;
  writable: boolean;
  /** Left out where the table has no column of ticks. */
  ticks?: TradeTicks;
  onAction: (action: TradeAction, trade: TradeView) => void;
}

export function TradeRow({ trade, wholeDesk, writable, ticks, onAction }: TradeRowProps): ReactElement {
  const removal = trade.removal && <RemovalNote removal={trade.removal} />;
  const side = trade.side && SIDE_LABELS[trade.side];
  const details = [trade.symbol, side, trade.positionId, trade.note].filter(Boolean).join(' · ');
  const outcome = <Badge tone={OUTCOME_TONES[trade.outcome]}>{OUTCOME_LABELS[trade.outcome]}</Badge>;
  const record = wholeDesk && (
    <>
      <StrategyLink id={trade.strategyId} name={trade.strategy} stage={trade.stage} />{' '}
      {trade.stage !== 'live' && <Badge>{STAGE_LABELS[trade.stage]}</Badge>}
    </>
  );
  return (
    <tr className="hover:bg-page has-checked:bg-accent-wash/50 lg:[&>td]:py-1">
      {ticks && (
        <Td className="p-0! print:hidden">
          {writable && (
            <Tick
              label={`Tick trade ${trade.id}`}
              ticked={ticks.has(trade)}
              onChange={(ticked) => ticks.set([trade], ticked)}
            />
          )}
        </Td>
      )}
      <Td className="lg:whitespace-nowrap">
        <span className="mr-2">
          <Time at={trade.closedAt} />
        </span>
        {trade.revision !== trade.id && <Badge tone="caution">Changed</Badge>}
        <div className="items-baseline gap-x-2 text-[13px] sm:flex lg:hidden">
          {record && <p className="shrink-0 sm:max-w-64">{record}</p>}
          <p className="line-clamp-1 wrap-anywhere text-muted">{details}</p>
          {removal ?? <TagList tags={trade.tags} />}
        </div>
      </Td>
      {record && <Td className={`${WIDE_ONLY} min-w-36`}>{record}</Td>}
      <Td className={WIDE_ONLY}>{outcome}</Td>
      <Td figure className="lg:pr-8">
        {trade.pnl === null ? (
          <span className="text-muted">No amount</span>
        ) : (
          <Pnl amount={trade.pnl} currency={wholeDesk ? trade.currency : undefined} />
        )}
        <div className="lg:hidden">{outcome}</div>
      </Td>
      <Td className={WIDE_ONLY}>
        <Line text={trade.symbol} />
      </Td>
      <Td className={WIDE_ONLY}>{side}</Td>
      <Td className={wholeDesk ? WIDEST_ONLY : WIDE_ONLY}>
        <Line text={trade.positionId} />
      </Td>
      <Td className={WIDE_ONLY}>
        {removal ?? (
          <div className="flex flex-wrap items-center gap-x-2">
            <TagList tags={trade.tags} />
            <Line text={trade.note} />
          </div>
        )}
      </Td>
      <Td className="w-0 text-right max-lg:pr-2! max-lg:pl-0 print:hidden">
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

function Line({ text }: { text: string | null }): ReactElement | null {
  if (text === null) return null;
  return (
    <span title={text} className="line-clamp-1 min-w-20 wrap-anywhere">
      {text}
    </span>
  );
}

interface TickProps {
  label: string;
  ticked: boolean;
  onChange: (ticked: boolean) => void;
}

export function Tick({ label, ticked, onChange }: TickProps): ReactElement {
  return (
    <label className="flex h-9 w-9 cursor-pointer items-center justify-end pr-1">
      <input
        type="checkbox"
        aria-label={label}
        checked={ticked}
        onChange={({ target }) => onChange(target.checked)}
        className="size-4 cursor-pointer accent-accent"
      />
    </label>
  );
}
