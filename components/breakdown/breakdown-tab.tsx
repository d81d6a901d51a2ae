'use client';
import { createSerializer, useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import type { RecordProps } from '@/components/strategy/strategy-charts';
import { Card } from '@/components/ui/card';
import { Segmented } from '@/components/ui/segmented';
import { Empty, Reloading } from '@/components/ui/states';
import { breakdownParams, MEASURES } from '@/lib/client/addresses/strategy-params';
import { tradesParams } from '@/lib/client/addresses/trades-params';
import { useSession } from '@/lib/client/api/use-session';
import type { Breakdown, SliceView } from '@/lib/contracts/breakdowns';
import { DIMENSIONS } from '@/lib/domain/breakdown/dimensions';
import { capitalised, NO_FIGURE } from '@/lib/domain/wording/format';
import { explanationOf, MEASURE_FORMATS, MEASURE_LABELS, notesOn, REMEDIES, shrinkingNote } from './breakdown-wording';
import { StripLegend } from './slice-strip';
import { SliceTable } from './slice-table';
import { useBreakdown } from './use-breakdown';

function SliceCard({ standing, period, breakdown }: RecordProps & { breakdown: Breakdown }): ReactElement {
  const [params, setParams] = useQueryStates(breakdownParams);
  const { timeZone } = useSession().desk;
  const { by, summary, basis, whole, dimensions } = breakdown;
  if (dimensions[by].values === 0)
    return (
      <Card>
        <Empty title={summary}>{REMEDIES[by]}</Empty>
      </Card>
    );

  const measure = basis === 'outcomes' ? 'hitRate' : (params.measure ?? 'expectancy');
  const tradesOf = ({ value }: SliceView): string | undefined =>
    value !== null && (by === 'symbol' || by === 'side' || by === 'tag')
      ? createSerializer(tradesParams)('/trades', {
          strategy: standing.name,
          stage: standing.stage,
          ...period,
          [by]: value,
        })
      : undefined;
  return (
    <Card flush>
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 p-4">
        <div className="min-w-0 flex-1 basis-72">
          <h2 aria-live="polite" className="text-base font-medium text-pretty wrap-anywhere">
            {summary}
          </h2>
          <p className="mt-0.5 text-pretty text-muted">
            {explanationOf(breakdown)} {measure === 'expectancy' && shrinkingNote(breakdown)}
          </p>
        </div>
        {basis === 'pnl' && (
          <Segmented
            label="Show"
            value={measure}
            options={MEASURES.map((value) => ({ value, label: MEASURE_LABELS[value] }))}
            onChange={(measure) => void setParams({ measure })}
          />
        )}
      </div>
      <SliceTable key={by} breakdown={breakdown} measure={measure} currency={standing.currency} tradesOf={tradesOf} />
      <div className="flex flex-col gap-2 border-t border-line p-4 text-xs text-muted">
        <StripLegend whole={whole[measure] === null ? NO_FIGURE : MEASURE_FORMATS[measure](whole[measure])} />
        <p className="max-w-4xl text-pretty">
          {measure === 'expectancy' ? 'Expectancy is net P&L a position.' : 'Hit rate is wins out of wins and losses.'}{' '}
          Shrunk adds 100 imaginary positions that did as the whole record did. An interval makes no allowance for how
          many slices there are, so go by the finding. {notesOn(breakdown, timeZone).join(' ')}
        </p>
      </div>
    </Card>
  );
}

export function BreakdownTab({ standing, period }: RecordProps): ReactElement {
  const [{ by }, setParams] = useQueryStates(breakdownParams);
  const query = useBreakdown({ standing, period });
  if (standing.trades === 0)
    return (
      <Card>
        <Empty title="No trades to break down">Log or import some, or choose another stage or other dates.</Empty>
      </Card>
    );
  return (
    <>
      <Segmented
        label="Break down by"
        hideLabel
        value={by}
        options={DIMENSIONS.map((value) => ({ value, label: capitalised(value) }))}
        onChange={(by) => void setParams({ by })}
      />
      <Reloading query={query}>
        {(breakdown) => <SliceCard standing={standing} period={period} breakdown={breakdown} />}
      </Reloading>
    </>
  );
}
