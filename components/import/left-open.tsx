import type { ReactElement } from 'react';
import { OpenPositions } from '@/components/fills/open-positions';
import type { ImportReport } from '@/lib/contracts/imports';
import { plural } from '@/lib/domain/wording/format';

export function LeftOpen({ report: { open = [] } }: { report: ImportReport }): ReactElement | null {
  if (open.length === 0) return null;
  return (
    <div className="rounded-md border border-line">
      <p className="px-4 pt-3">
        <b className="font-semibold">{plural(open.length, 'position is', 'positions are')} left open.</b> A position
        counts as a trade once a later file closes it.
      </p>
      <OpenPositions open={open} />
    </div>
  );
}
