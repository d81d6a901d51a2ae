'use client';
import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { SameDaysCard } from '@/components/co-movement/same-days-card';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { Loading } from '@/components/ui/states';
import type { CompareParams } from '@/lib/client/compare-params';
import type { Comparison } from '@/lib/contracts/comparisons';
import { formatInterval, formatRate } from '@/lib/domain/format';
import { AboveMatrix } from './above-matrix';
import { cautionsFor, describeAnswer, hasOneBreakEven } from './compare-wording';
import { contendersOf } from './contenders';
import { SideBySide } from './side-by-side';

const BetaChart = dynamic(async () => (await import('@/components/charts/beta-chart')).BetaChart, {
  ssr: false,
  loading: Loading,
});

export function ComparisonCards({
  comparison,
  params,
}: {
  comparison: Comparison;
  params: CompareParams;
}): ReactElement {
  const contenders = contendersOf(comparison, params.prior);
  const summary = contenders.map(
    ({ name, posterior }) =>
      `${name} centres on ${formatRate(posterior.mean)}, with a 95% interval of ${formatInterval(posterior)}.`,
  );
  return (
    <>
      <Card>
        <div className="flex flex-col gap-2">
          <p className="text-base font-medium wrap-anywhere">{describeAnswer(contenders)}</p>
          <p className="text-muted">
            Hit rate is not profit: a strategy can win more often and make less. P(profitable) is in the figures below.
          </p>
          {cautionsFor(contenders, params.prior).map((caution) => (
            <Notice key={caution} tone="caution">
              {caution}
            </Notice>
          ))}
        </div>
      </Card>
      <div className="grid grid-cols-1 gap-4 xl:grid-cols-2">
        <Card
          title="Where each true hit rate lies"
          description="The more two curves overlap, the less the records tell the strategies apart."
        >
          <div className="min-h-66 wrap-anywhere">
            <BetaChart
              summary={summary.join(' ')}
              curves={contenders.map(({ label, look, posterior }) => ({ label, look, beta: posterior }))}
              breakEven={hasOneBreakEven(contenders) ? contenders[0]?.breakEven : undefined}
            />
          </div>
        </Card>
        <Card
          flush
          title="Head to head"
          description="P(best) is the chance of having the highest true hit rate here. The rest are the chances that the row’s is above the column’s, highlighted above 95%."
        >
          <AboveMatrix contenders={contenders} />
        </Card>
      </div>
      <Card flush title="Key figures" description="W-L-S is wins, losses and scratches.">
        <SideBySide contenders={contenders} record={params} />
      </Card>
      <SameDaysCard strategies={contenders} stage={params.stage} from={params.from} to={params.to} />
    </>
  );
}
