'use client';
import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Loading, Reloading } from '@/components/ui/states';
import { recordsQuery, type CompareParams } from '@/lib/client/compare-params';
import { useRead } from '@/lib/client/use-api';
import type { Shrinkage } from '@/lib/contracts/comparisons';
import { formatCount, formatRate, plural } from '@/lib/domain/format';
import { MIN_STRATEGIES_FOR_DESK_PRIOR, takesDeskPrior } from '@/lib/domain/strategy';

const DeskPriorChart = dynamic(async () => (await import('@/components/charts/desk-prior-chart')).DeskPriorChart, {
  ssr: false,
  loading: Loading,
});

export function DeskPriorCard({ params }: { params: CompareParams }): ReactElement {
  // It is fitted to live records whatever stage and prior are being compared.
  const query = useRead('GET /api/v1/shrinkage', {
    query: recordsQuery({ ...params, stage: 'live', prior: 'sceptical' }),
  });
  return (
    <Card
      title="The desk prior"
      description="What this desk’s own record suggests about a new strategy. It can rank strategies, but never decides a verdict."
    >
      <Reloading query={query}>{(shrinkage) => <Fit shrinkage={shrinkage} />}</Reloading>
    </Card>
  );
}

function Fit({ shrinkage: { deskPrior, strategies } }: { shrinkage: Shrinkage }): ReactElement {
  const rates = strategies.filter(takesDeskPrior).map(({ rawHitRate }) => rawHitRate);
  if (!deskPrior)
    return (
      <p className="text-muted">
        It needs {MIN_STRATEGIES_FOR_DESK_PRIOR} strategies with a break-even of 50% and a live win or loss in the
        period. This desk has {formatCount(rates.length)}.
      </p>
    );
  const weight = deskPrior.a + deskPrior.b;
  const fit = `A typical strategy here wins ${formatRate(deskPrior.a / weight)} of the time, a belief that weighs as much as ${plural(Math.round(weight), 'trade')}.`;
  return (
    <div className="flex flex-col gap-3">
      <p>{fit}</p>
      <div className="min-h-66">
        <DeskPriorChart summary={`The desk prior over the raw hit rates. ${fit}`} prior={deskPrior} rates={rates} />
      </div>
      <p className="text-[13px] text-muted">
        Fitted to the {formatCount(deskPrior.strategies)} live records with a break-even of 50%, retired strategies
        included. Raw rates include luck, so a short record counts for less in the fit.
      </p>
    </div>
  );
}
