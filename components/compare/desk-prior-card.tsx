'use client';
import type { UseQueryResult } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Loading, Reloading } from '@/components/ui/states';
import { describeDeskPrior, DESK_PRIOR_NEEDS } from '@/components/verdict/desk-prior-wording';
import type { Shrinkage } from '@/lib/contracts/comparisons';
import { formatCount } from '@/lib/domain/wording/format';
import { shifted } from '@/lib/stats/hurdle';

const DeskPriorChart = dynamic(async () => (await import('@/components/charts/desk-prior-chart')).DeskPriorChart, {
  ssr: false,
  loading: Loading,
});

export function DeskPriorCard({ query }: { query: UseQueryResult<Shrinkage, Error> }): ReactElement {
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
  const rates = strategies
    .filter(({ takesDeskPrior }) => takesDeskPrior)
    .map(({ rawHitRate, breakEven }) => shifted(rawHitRate, Math.log((1 - breakEven) / breakEven)));
  if (!deskPrior)
    return (
      <p className="text-muted">
        {DESK_PRIOR_NEEDS} This desk has {formatCount(rates.length)}.
      </p>
    );
  const fit = describeDeskPrior(deskPrior);
  return (
    <div className="flex flex-col gap-3">
      <p>{fit}</p>
      <div className="min-h-66">
        <DeskPriorChart summary={`The desk prior over the raw hit rates. ${fit}`} prior={deskPrior} rates={rates} />
      </div>
      <p className="text-[13px] text-muted">
        Fitted to {formatCount(deskPrior.strategies)} live records, each against its own break-even, retired strategies
        included. Raw rates include luck, so a short record counts for less in the fit.
      </p>
    </div>
  );
}
