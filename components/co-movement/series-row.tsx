'use client';
import { useState, type ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Time } from '@/components/ui/time';
import { useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { PriceSeries } from '@/lib/contracts/series';
import { plural } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import { can } from '@/lib/domain/permissions';
import { RemoveDialog } from './remove-dialog';
import { TickerFailure } from './ticker-failure';

interface SeriesRowProps {
  series: PriceSeries;
  onRemoved: (series: PriceSeries) => void;
  onUseFile: () => void;
}

export function SeriesRow({ series, onRemoved, onUseFile }: SeriesRowProps): ReactElement {
  const { id, name, source, column, days, missing, firstDate, lastDate, savedAt, isBenchmark } = series;
  const { user } = useSession();
  const refresh = useWrite('POST /api/v1/series/tickers');
  const benchmark = useWrite('POST /api/v1/series/{id}/benchmark');
  const [removing, setRemoving] = useState(false);
  return (
    <li className="flex flex-wrap items-center gap-2 border-t border-line px-4 py-2.5">
      <div className="min-w-0 flex-1 basis-72 wrap-anywhere">
        <p className="font-medium">
          {name} {isBenchmark && <Badge tone="accent">Benchmark</Badge>}
        </p>
        <p className="text-[13px] text-muted">
          {column}, {plural(days, 'day')} from {formatDate(firstDate)} to {formatDate(lastDate)}.{' '}
          {missing > 0 && `${plural(missing, 'date')} had no price. `}
          {source === 'yahoo' ? 'Fetched from Yahoo Finance' : 'Saved'} <Time at={savedAt} />.
        </p>
      </div>
      {source === 'yahoo' && can(user, 'keepSeries') && (
        <Button
          size="small"
          disabled={refresh.isPending}
          onClick={() => refresh.mutate({ body: { symbol: name, refresh: true } })}
        >
          {refresh.isPending ? 'Fetching…' : 'Refresh'}
        </Button>
      )}
      {!isBenchmark && can(user, 'manageDesk') && (
        <Button size="small" onClick={() => benchmark.mutate({ params: { id } })}>
          Use as the desk’s benchmark
        </Button>
      )}
      {can(user, isBenchmark ? 'manageDesk' : 'keepSeries', series) && (
        <Button size="small" tone="quiet" aria-label={`Remove ${name}`} onClick={() => setRemoving(true)}>
          Remove
        </Button>
      )}
      {(refresh.error ?? benchmark.error) && (
        <div className="w-full">
          {refresh.error && <TickerFailure error={refresh.error} onUseFile={onUseFile} />}
          {benchmark.error && <Notice tone="loss">{benchmark.error.message}</Notice>}
        </div>
      )}
      {removing && <RemoveDialog series={series} onRemoved={onRemoved} onClose={() => setRemoving(false)} />}
    </li>
  );
}
