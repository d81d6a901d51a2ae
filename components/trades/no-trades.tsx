import type { ReactElement } from 'react';
import { Empty } from '@/components/ui/states';

type NoTradesProps = Record<'paged' | 'dated' | 'removed' | 'writable', boolean>;

export function NoTrades({ paged, dated, removed, writable }: NoTradesProps): ReactElement {
  if (paged) return <Empty title="No more trades">The rest are on earlier pages.</Empty>;
  if (dated) return <Empty title="None in this date range">Choose other dates, or All time, above.</Empty>;
  if (removed)
    return <Empty title="Nothing has been removed">A trade that is voided or moved away stays on record here.</Empty>;
  return (
    <Empty title="No trades at this stage">
      {writable ? 'Use Log a trade to start the record' : 'They appear here as the owner logs them'}, or choose another
      stage above.
    </Empty>
  );
}
