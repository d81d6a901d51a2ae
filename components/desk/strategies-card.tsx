import { useState, type ReactElement } from 'react';
import { Badge, StatusBadge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { NoFigure } from '@/components/ui/figure';
import { Pager } from '@/components/ui/pager';
import { Empty } from '@/components/ui/states';
import { StrategyLink } from '@/components/ui/strategy-link';
import { Table, Td, Th } from '@/components/ui/table';
import { NetPnl } from '@/components/verdict/net-pnl';
import type { TraderSummary } from '@/lib/contracts/totals';
import type { Stage } from '@/lib/domain/ledger/trade';
import { formatCount } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import { sizeInWords } from './desk-wording';

const PAGE_SIZE = 25;

interface StrategiesCardProps {
  strategies: TraderSummary['strategies'];
  stage: Stage;
}

export function StrategiesCard({ strategies, stage }: StrategiesCardProps): ReactElement {
  const [wanted, setWanted] = useState(0);
  // A change of period can shorten the list under the reader.
  const start = wanted < strategies.length ? wanted : 0;
  const end = Math.min(start + PAGE_SIZE, strategies.length);
  // Strategies with no trades would otherwise come between the gains and the losses.
  const listed = strategies.toSorted((x, y) => Number(x.trades === 0) - Number(y.trades === 0));
  return (
    <Card
      flush
      title="Where it came from"
      description="Each strategy, over the days that count on this page. The largest gain comes first."
    >
      {strategies.length === 0 ? (
        <Empty title="No strategies">A desk head sets a strategy’s owner in its settings.</Empty>
      ) : (
        <Table label="Strategies">
          <thead>
            <tr>
              <Th>Strategy</Th>
              <Th figure className="max-sm:hidden">
                Declared worst day
              </Th>
              <Th figure>Trades</Th>
              <Th figure>Net P&L</Th>
            </tr>
          </thead>
          <tbody>
            {listed.slice(start, end).map((strategy) => (
              <tr key={strategy.id} className="align-baseline">
                <Td>
                  <StrategyLink id={strategy.id} name={strategy.name} stage={stage} />{' '}
                  {strategy.archived ? <Badge>Archived</Badge> : <StatusBadge status={strategy.status} />}
                  {strategy.handedOn && (
                    <span className="block text-xs text-muted">Handed on after {formatDate(strategy.handedOn)}</span>
                  )}
                </Td>
                <Td figure className="max-sm:hidden">
                  {strategy.worstDay ? sizeInWords(strategy.worstDay, strategy.currency) : <NoFigure />}
                </Td>
                <Td figure>{formatCount(strategy.trades)}</Td>
                <Td figure>{strategy.trades > 0 ? <NetPnl standing={strategy} /> : <NoFigure />}</Td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {strategies.length > PAGE_SIZE && (
        <Pager
          label="Pages of strategies"
          onPrevious={start > 0 ? () => setWanted(start - PAGE_SIZE) : undefined}
          onNext={end < strategies.length ? () => setWanted(end) : undefined}
        >
          {formatCount(start + 1)}–{formatCount(end)} of {formatCount(strategies.length)} strategies
        </Pager>
      )}
    </Card>
  );
}
