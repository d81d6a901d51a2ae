'use client';
import { useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Empty, Loaded } from '@/components/ui/states';
import { pairParams } from './pair-params';
import { useRead } from '@/lib/client/api/use-api';
import type { PriceSeries } from '@/lib/contracts/series';
import { referenceTo } from '@/lib/domain/series/series-reference';
import { ComovementCards } from './comovement-cards';
import { PairPicker } from './pair-picker';
import { PairReader } from './pair-reader';
import { SavedSeries } from './saved-series';

export function ComovementScreen(): ReactElement {
  const [params, setParams] = useQueryStates(pairParams);
  const { a, b } = params;
  const saved = useRead('GET /api/v1/series', {});

  /** A new series fills an empty side, or else takes B's place. */
  function choose(series: PriceSeries): void {
    const added = referenceTo('series', series);
    if (added !== a && added !== b) void setParams(a ? { b: added } : { a: added });
  }

  function forget(series: PriceSeries): void {
    const removed = referenceTo('series', series);
    void setParams({ a: a === removed ? null : a, b: b === removed ? null : b });
  }

  return (
    <Loaded query={saved}>
      {({ series }) => (
        <>
          <PairPicker params={params} series={series} onChange={(changed) => void setParams(changed)} />
          {a && b ? (
            <PairReader pair={{ ...params, a, b }}>
              {(comovement) => <ComovementCards comovement={comovement} />}
            </PairReader>
          ) : (
            <Card>
              <Empty title="When B is up, how often is A up?">
                Choose two series above. Each can be a strategy, or prices saved below from a file or a ticker.
              </Empty>
            </Card>
          )}
          <SavedSeries series={series} onAdded={choose} onRemoved={forget} />
        </>
      )}
    </Loaded>
  );
}
