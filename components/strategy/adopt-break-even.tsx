'use client';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { useWrite } from '@/lib/client/use-api';
import { useSession } from '@/lib/client/use-session';
import type { Standing } from '@/lib/contracts/standings';
import { formatSetRate, plural } from '@/lib/domain/format';
import { can } from '@/lib/domain/permissions';

/** Within the range that a break-even can be set to. */
function settable(rate: number): number {
  return Math.min(Math.max(Number(rate.toFixed(4)), 0.01), 0.99);
}

export function AdoptBreakEven({ standing }: { standing: Standing }): ReactElement | null {
  const { id, stage, trades, unpriced, impliedBreakEven } = standing;
  const { user } = useSession();
  const write = useWrite('PATCH /api/v1/strategies/{id}');
  if (impliedBreakEven === null || !can(user, 'judgeStrategy', standing)) return null;
  const breakEven = settable(impliedBreakEven);
  const source = plural(trades - unpriced, `${stage} trade`);
  const isAdopted = breakEven === standing.breakEven;
  const adopt = (): void =>
    write.mutate({
      params: { id },
      body: { breakEven, reason: `Adopted the rate implied by the payoffs of ${source}` },
    });
  return (
    <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2 border-t border-line pt-3 print:hidden">
      <p aria-live="polite" className="flex-1 basis-56 text-[13px] text-muted">
        {isAdopted
          ? `P(edge) is measured against ${formatSetRate(breakEven)}, the rate that these payoffs imply.`
          : `Measure P(edge), at every stage, against the rate at which the wins and losses of these ${source} cancel.`}
      </p>
      {!isAdopted && (
        <Button size="small" disabled={write.isPending} onClick={adopt}>
          Adopt {formatSetRate(breakEven)} as break-even
        </Button>
      )}
      {write.error && <Notice tone="loss">{write.error.message}</Notice>}
    </div>
  );
}
