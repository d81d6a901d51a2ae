'use client';
import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { SameDaysCard } from '@/components/co-movement/same-days-card';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { Loading } from '@/components/ui/states';
import type { CompareParams } from '@/lib/client/addresses/compare-params';
import type { Comparison } from '@/lib/contracts/comparisons';
import { formatProbability } from '@/lib/domain/wording/format';
import { AboveMatrix } from './above-matrix';
import { cautionsFor, describeAnswer } from './compare-wording';
import { contendersOf, isCompared } from './contenders';
import { SideBySide } from './side-by-side';

const EdgeChart = dynamic(async () => (await import('@/components/charts/edge-chart')).EdgeChart, {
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
  const compared = contenders.filter(isCompared);
  const summary = compared.map(
    ({ name, pBest }) => `The chance that ${name} lies furthest right is ${formatProbability(pBest)}.`,
  );
  return (
    <>
      <Card>
        <div className="flex flex-col gap-2">
          <p className="text-base font-medium wrap-anywhere">{describeAnswer(contenders)}</p>
          <p className="text-muted">
            {params.breakEven === 'own'
              ? 'Each is measured against its own break-even, so strategies with unlike payoffs can be compared.'
              : 'Break-even is taken as 50% unless it is pinned, so this compares hit rates and says nothing about money.'}
          </p>
          {cautionsFor(contenders, params.prior).map((caution) => (
            <Notice key={caution} tone="caution">
              {caution}
            </Notice>
          ))}
        </div>
      </Card>
      {compared.length > 0 && (
        <div className="grid grid-cols-1 gap-4 xl:grid-cols-2">
          <Card
            title="Where each true edge lies"
            description="The more two curves overlap, the less the records tell the strategies apart."
          >
            <div className="min-h-66 wrap-anywhere">
              <EdgeChart
                summary={summary.join(' ')}
                curves={compared.map((one) => ({
                  label: one.label,
                  look: one.look,
                  rival: { ...one, ...one.edgeCurve },
                }))}
              />
            </div>
          </Card>
          <Card
            flush
            title="Head to head"
            description="P(best) is the chance of having the best edge here. The rest are the chances that the row’s is above the column’s, highlighted above 95%."
          >
            <AboveMatrix contenders={contenders} />
          </Card>
        </div>
      )}
      <Card flush title="Key figures" description="W-L-S is wins, losses and scratches.">
        <SideBySide contenders={contenders} record={params} />
      </Card>
      <SameDaysCard strategies={contenders} stage={params.stage} from={params.from} to={params.to} />
    </>
  );
}
