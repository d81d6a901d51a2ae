'use client';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { NoFigure } from '@/components/ui/figure';
import { STAGE_LABELS } from '@/components/ui/labels';
import { Pnl } from '@/components/ui/pnl';
import { Loaded } from '@/components/ui/states';
import { Table, Td, Th } from '@/components/ui/table';
import { NetPnl } from '@/components/verdict/net-pnl';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import { periodQuery, type Period } from '@/lib/client/addresses/period-params';
import { useRead } from '@/lib/client/api/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { formatInterval, formatProbability, formatRate, formatRecord, roundAverage } from '@/lib/domain/wording/format';
import { hasAmounts } from '@/lib/domain/judging/payoffs';
import type { Stage } from '@/lib/domain/ledger/trade';

const IN_ORDER_OF_LIFE: readonly Stage[] = ['backtest', 'paper', 'live'];

/** False is shown as a dash. */
const FIGURES: Record<string, (standing: Standing) => ReactNode> = {
  'W-L-S': formatRecord,
  'Raw hit rate': ({ rawHitRate }) => rawHitRate !== null && formatRate(rawHitRate),
  'Shrunk hit rate': ({ rawHitRate, sceptical }) => rawHitRate !== null && formatRate(sceptical.mean),
  '95% interval': ({ rawHitRate, sceptical }) => rawHitRate !== null && formatInterval(sceptical),
  'Break-even': ({ rawHitRate, breakEven }) => rawHitRate !== null && formatRate(breakEven),
  'P(edge)': ({ rawHitRate, sceptical }) => rawHitRate !== null && formatProbability(sceptical.pEdge),
  'P(profitable)': ({ pProfitable }) => pProfitable !== null && formatProbability(pProfitable),
  Expectancy: ({ expectancy, currency }) => expectancy && <Pnl amount={roundAverage(expectancy)} currency={currency} />,
  'Net P&L': (standing) => hasAmounts(standing) && <NetPnl standing={standing} />,
  Verdict: ({ trades, verdict, basis }) => trades > 0 && <VerdictBadge verdict={verdict} basis={basis} />,
};

export function StagesCard({ id, period }: { id: number; period: Period }): ReactElement {
  const query = useRead('GET /api/v1/strategies/{id}/stages', { params: { id }, query: periodQuery(period) });
  return (
    <Card
      flush
      title="Backtest, paper and live"
      description="Under the sceptical prior. They are never pooled: a backtest is often the best of many tries."
    >
      <Loaded query={query}>
        {(stages) => (
          <Table label="Stages">
            <thead>
              <tr>
                <Td />
                {IN_ORDER_OF_LIFE.map((stage) => (
                  <Th key={stage} figure className="w-1/4">
                    {STAGE_LABELS[stage]}
                  </Th>
                ))}
              </tr>
            </thead>
            <tbody className="max-sm:text-xs">
              {Object.entries(FIGURES).map(([label, read]) => (
                <tr key={label} className="*:py-1.5">
                  <Th scope="row" className="align-middle">
                    {label}
                  </Th>
                  {IN_ORDER_OF_LIFE.map((stage) => (
                    <Td
                      key={stage}
                      figure
                      className="max-sm:whitespace-normal max-sm:*:whitespace-normal max-sm:[&_svg]:hidden"
                    >
                      {read(stages[stage]) || <NoFigure />}
                    </Td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Loaded>
    </Card>
  );
}
