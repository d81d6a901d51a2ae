'use client';
import dynamic from 'next/dynamic';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Loaded, Loading } from '@/components/ui/states';
import { periodQuery, type Period } from '@/lib/client/period-params';
import { useRead } from '@/lib/client/use-api';
import type { Standing } from '@/lib/contracts/standings';
import type { Belief } from './use-beliefs';

// Recharts is most of the page's script, and the answer should not wait for it.
const BeliefChart = dynamic(async () => (await import('./belief-chart')).BeliefChart, { ssr: false, loading: Loading });
const HitRateChart = dynamic(async () => (await import('./path-charts')).HitRateChart, {
  ssr: false,
  loading: Loading,
});
const EdgeChart = dynamic(async () => (await import('./path-charts')).EdgeChart, { ssr: false, loading: Loading });
const PnlChart = dynamic(async () => (await import('./path-charts')).PnlChart, { ssr: false, loading: Loading });

export function BeliefCard({ standing, beliefs }: { standing: Standing; beliefs: Belief[] }): ReactElement {
  return (
    <ChartCard
      title="Where the true hit rate lies"
      description="The higher the curve, the more plausible the rate. P(edge) is the area to the right of break-even."
    >
      <BeliefChart beliefs={beliefs} breakEven={standing.breakEven} />
    </ChartCard>
  );
}

export function PathCards({ standing, period }: { standing: Standing; period: Period }): ReactElement {
  const { id, stage, breakEven, currency } = standing;
  const path = useRead('GET /api/v1/strategies/{id}/path', {
    params: { id },
    query: { stage, ...periodQuery(period) },
  });
  const pace = path.data?.resolution === 'day' ? 'day by day' : 'trade by trade';
  return (
    <>
      <ChartCard
        title="Cumulative P&L"
        description="Net of fees. Hit rate alone does not say whether a strategy makes money."
      >
        <Loaded query={path}>{({ pnl }) => <PnlChart points={pnl} currency={currency} />}</Loaded>
      </ChartCard>
      <ChartCard
        title={`Shrunk hit rate, ${pace}`}
        description="Under the sceptical prior. The band narrows as the evidence builds."
      >
        <Loaded query={path}>{({ points }) => <HitRateChart points={points} breakEven={breakEven} />}</Loaded>
      </ChartCard>
      <ChartCard
        title={`P(edge), ${pace}`}
        description="The chance that the true hit rate is above break-even, as it stood at the time."
      >
        <Loaded query={path}>{({ points }) => <EdgeChart points={points} />}</Loaded>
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
