'use client';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { RecordsTable } from '@/components/strategy/records-table';
import { Loaded, Reloading } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { formatDate } from '@/lib/domain/wording/format-time';

/** A verdict on a stretch that someone picked would be a way round the whole record's. */
const LEFT_OUT = ['Verdict', 'P(profitable)'];

function dayBefore(date: string): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() - 1);
  return day.toISOString().slice(0, 10);
}

function usePart({ id, stage }: Standing, period: { from?: string; to?: string }): UseQueryResult<Standing, Error> {
  return useRead('GET /api/v1/strategies/{id}', { params: { id }, query: { stage, ...period } });
}

/** Splits the whole record, whatever dates the page is showing. */
export function BeforeAndSince({ standing, date }: { standing: Standing; date: string }): ReactElement {
  const before = usePart(standing, { to: dayBefore(date) });
  const since = usePart(standing, { from: date });
  const whole = usePart(standing, {});
  const table = (earlier: Standing, later: Standing, all: Standing): ReactElement => (
    <RecordsTable
      label="Before and since the rules changed"
      without={LEFT_OUT}
      records={[
        { heading: `Before ${formatDate(date)}`, standing: earlier },
        { heading: 'Since', standing: later },
        { heading: 'Whole record', standing: all },
      ]}
    />
  );
  return (
    <Reloading query={before}>
      {(earlier) => (
        <Loaded query={since}>{(later) => <Loaded query={whole}>{(all) => table(earlier, later, all)}</Loaded>}</Loaded>
      )}
    </Reloading>
  );
}
