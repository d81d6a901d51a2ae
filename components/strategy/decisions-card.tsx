'use client';
import type { ReactElement } from 'react';
import { DecisionLog } from '@/components/decisions/decision-log';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';

/** Takes no room until there has been a decision. */
export function DecisionsCard({ id }: { id: number }): ReactElement | null {
  const query = useRead('GET /api/v1/decisions', { query: { strategyId: id } });
  if (!query.error && !query.data?.decisions.length) return null;
  return (
    <Card title="Decisions" description="Each with its reason, and the live figures at that moment.">
      <Loaded query={query}>{({ decisions }) => <DecisionLog decisions={decisions} showStrategy={false} />}</Loaded>
    </Card>
  );
}
