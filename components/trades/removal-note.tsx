import type { ReactElement } from 'react';
import { StrategyLink } from '@/components/ui/strategy-link';
import { Time } from '@/components/ui/time';
import type { Removal } from '@/lib/contracts/trades';
import { KIND_LABELS } from './trade-wording';

/** What took a trade out of this record, where it went, and who did it. */
export function RemovalNote({ removal }: { removal: Removal }): ReactElement {
  const { kind, movedTo, author, at, reason } = removal;
  return (
    <div className="wrap-anywhere whitespace-normal">
      <p className="font-medium">
        {movedTo ? (
          <>
            Moved to <StrategyLink id={movedTo.strategyId} name={movedTo.strategy} stage={movedTo.stage} /> (
            {movedTo.stage})
          </>
        ) : (
          KIND_LABELS[kind]
        )}
      </p>
      <p title={reason ?? undefined} className="line-clamp-3 text-[13px] text-muted">
        {author} · <Time at={at} />
        {reason && ` · ${reason}`}
      </p>
    </div>
  );
}
