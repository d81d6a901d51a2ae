'use client';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { STAGE_LABELS } from '@/components/ui/labels';
import { Loaded } from '@/components/ui/states';
import { periodQuery, type Period } from '@/lib/client/addresses/period-params';
import { useRead } from '@/lib/client/api/use-api';
import type { Stage } from '@/lib/domain/ledger/trade';
import { RecordsTable } from './records-table';

const IN_ORDER_OF_LIFE: readonly Stage[] = ['backtest', 'paper', 'live'];

export function StagesCard({ id, period }: { id: number; period: Period }): ReactElement {
  const query = useRead('GET /api/v1/strategies/{id}/stages', { params: { id }, query: periodQuery(period) });
  return (
    <Card
      flush
      title="Backtest, paper and live"
      description="Under the sceptical prior. They are never pooled: a backtest is often the best of many tries."
    >
      <Loaded query={query}>
        {(stages) => (
          <RecordsTable
            label="Stages"
            records={IN_ORDER_OF_LIFE.map((stage) => ({ heading: STAGE_LABELS[stage], standing: stages[stage] }))}
          />
        )}
      </Loaded>
    </Card>
  );
}
