'use client';
import type { UseQueryResult } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Loaded, Loading } from '@/components/ui/states';
import { periodQuery, type Period } from '@/lib/client/addresses/period-params';
import { useRead } from '@/lib/client/api/use-api';
import type { Path, Standing } from '@/lib/contracts/standings';
import type { BeliefChartProps } from './belief-chart';
import { describeCurves } from './maths-wording';

// Recharts is most of the page's script, and the answer should not wait for it.
const BeliefChart = dynamic(async () => (await import('./belief-chart')).BeliefChart, { ssr: false, loading: Loading });
const HitRateChart = dynamic(async () => (await import('./path-charts')).HitRateChart, {
  ssr: false,
  loading: Loading,
});
const EdgeChart = dynamic(async () => (await import('./path-charts')).EdgeChart, { ssr: false, loading: Loading });
const PnlChart = dynamic(async () => (await import('./path-charts')).PnlChart, { ssr: false, loading: Loading });

export interface RecordProps {
  standing: Standing;
  period: Period;
}

function usePath({ standing: { id, stage }, period }: RecordProps): UseQueryResult<Path, Error> {
  return useRead('GET /api/v1/strategies/{id}/path', { params: { id }, query: { stage, ...periodQuery(period) } });
}

function useMarkerDates({ standing: { id } }: RecordProps): string[] {
  return useRead('GET /api/v1/strategies/{id}/markers', { params: { id } }).data?.markers.map(({ date }) => date) ?? [];
}

export function BeliefCard(chart: BeliefChartProps): ReactElement {
  return (
    <ChartCard
      title={chart.withPriors ? 'From priors to posteriors' : 'Where the true hit rate lies'}
      description={describeCurves(chart.standing)}
    >
      <BeliefChart {...chart} />
    </ChartCard>
  );
}

export function EquityCard(record: RecordProps): ReactElement {
  const markers = useMarkerDates(record);
  return (
    <ChartCard title="Equity curve" description="Cumulative P&L, net of fees.">
      <Loaded query={usePath(record)}>
        {({ pnl }) => <PnlChart points={pnl} currency={record.standing.currency} markers={markers} />}
      </Loaded>
    </ChartCard>
  );
}

export function PathCards(record: RecordProps): ReactElement {
  const path = usePath(record);
  const markers = useMarkerDates(record);
  const pace = path.data?.resolution === 'day' ? 'day by day' : 'trade by trade';
  return (
    <>
      <ChartCard
        title={`Shrunk hit rate, ${pace}`}
        description="Under the sceptical prior, against break-even as it stood at the end of each day."
      >
        <Loaded query={path}>{({ points }) => <HitRateChart points={points} markers={markers} />}</Loaded>
      </ChartCard>
      <ChartCard
        title={`P(edge), ${pace}`}
        description="The chance that the true hit rate is above break-even, as it stood at the time."
      >
        <Loaded query={path}>{({ points }) => <EdgeChart points={points} markers={markers} />}</Loaded>
      </ChartCard>
    </>
  );
}

/** Holds the chart's height while it loads, so that the page does not jump. */
function ChartCard({
  children,
  ...heading
}: {
  title: string;
  description: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Card {...heading}>
      <div className="min-h-66">{children}</div>
    </Card>
  );
}
