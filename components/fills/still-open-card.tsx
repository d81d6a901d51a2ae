'use client';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { plural } from '@/lib/domain/wording/format';
import { OpenPositions } from './open-positions';

/** Takes no room unless imported fills leave something open at this stage. */
export function StillOpenCard({ standing: { id, stage } }: { standing: Standing }): ReactElement | null {
  const query = useRead('GET /api/v1/strategies/{id}/open', { params: { id } });
  const open = query.data?.open.filter((position) => position.stage === stage) ?? [];
  if (!query.error && open.length === 0) return null;
  return (
    <Card
      flush
      title={open.length > 0 ? `${plural(open.length, 'position is', 'positions are')} still open` : 'Open positions'}
      description="No figure here counts a position until its closing fills are imported, so an open loser flatters the record."
    >
      <Loaded query={query}>{() => <OpenPositions open={open} />}</Loaded>
    </Card>
  );
}
