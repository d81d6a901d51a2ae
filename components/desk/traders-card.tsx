import Link from 'next/link';
import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { NoFigure } from '@/components/ui/figure';
import { Table, Td, Th } from '@/components/ui/table';
import { traderAddress } from '@/lib/client/addresses/desk-params';
import type { RecordParams } from '@/lib/client/addresses/strategy-params';
import type { DeskSummary, TraderResults } from '@/lib/contracts/totals';
import { formatAmount, formatCount, roundTotal } from '@/lib/domain/wording/format';
import { countedIn, periodLabel, TO_DATE, TO_DATE_LABELS } from './desk-wording';
import { SummedVerdict } from './summed-verdict';
import { ConvertedFigure, TotalParts } from './total-figure';

const WIDE = 'max-xl:hidden';

/** A tablet has room for two of the periods, and a phone for none. */
function periodClass(period: (typeof TO_DATE)[number]): string {
  return period === 'week' || period === 'year' ? 'max-lg:hidden' : 'max-md:hidden';
}

function TraderRow({ trader, params }: { trader: TraderResults; params: RecordParams }): ReactElement {
  const { stage, from, to } = params;
  return (
    <tr className="align-baseline">
      <Td className="sm:min-w-32">
        <Link href={traderAddress(trader.ownerId, { stage, from, to })} prefetch={false} className="link wrap-anywhere">
          {trader.name}
        </Link>{' '}
        {trader.disabled && <Badge>Disabled</Badge>}
      </Td>
      {TO_DATE.map((period) => (
        <Td key={period} figure className={periodClass(period)}>
          <ConvertedFigure total={trader.toDate[period]} />
          <TotalParts total={trader.toDate[period]} gapsOnly />
        </Td>
      ))}
      <Td figure className="font-semibold">
        <ConvertedFigure total={trader} />
        <TotalParts total={trader} gapsOnly />
      </Td>
      <Td figure className={WIDE}>
        {countedIn(trader).length > 0 ? formatAmount(roundTotal(trader.maxDrawdown)) : <NoFigure />}
      </Td>
      <Td figure className={WIDE}>
        {countedIn(trader).length > 0 ? formatCount(trader.observations) : <NoFigure />}
      </Td>
      <Td title={trader.why} className="lg:pl-6">
        {trader.trades > 0 ? <SummedVerdict verdict={trader.verdict} /> : <NoFigure />}
      </Td>
    </tr>
  );
}

export function TradersCard({ summary, params }: { summary: DeskSummary; params: RecordParams }): ReactElement {
  return (
    <Card
      flush
      title="Who made it"
      description={`In ${summary.converted.currency}. A day counts for whoever ran the strategy then, and a verdict weighs all of a trader’s strategies together, retired ones included.`}
    >
      <Table label="Traders">
        <thead>
          <tr>
            <Th>Trader</Th>
            {TO_DATE.map((period) => (
              <Th key={period} figure className={periodClass(period)}>
                {TO_DATE_LABELS[period]}
              </Th>
            ))}
            <Th figure>{periodLabel(params)}</Th>
            <Th figure className={WIDE}>
              Deepest drawdown
            </Th>
            <Th figure className={WIDE}>
              Trading days
            </Th>
            <Th className="lg:pl-6">Verdict</Th>
          </tr>
        </thead>
        <tbody>
          {summary.traders.map((trader) => (
            <TraderRow key={trader.ownerId} trader={trader} params={params} />
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
