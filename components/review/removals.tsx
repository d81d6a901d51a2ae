import type { ReactElement } from 'react';
import { Pnl } from '@/components/ui/pnl';
import { FlagBadges } from '@/components/verdict/flag-badges';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import type { KeptFigures } from '@/lib/contracts/kept';
import type { ReviewChanges } from '@/lib/contracts/reviews';
import { isReviewed, type Flag } from '@/lib/domain/wording/flag-words';
import { roundTotal } from '@/lib/domain/wording/format';
import { ChangeList } from './change-list';
import { Byline, ChangeRow } from './change-row';
import { PageFooter } from './page-footer';

interface StoodProps {
  when: string;
  figures: KeptFigures;
  flags?: Flag[];
  currency: string;
}

function Stood({ when, figures, flags = [], currency }: StoodProps): ReactElement {
  return (
    <p className="flex flex-wrap items-baseline gap-x-2 gap-y-1 text-[13px]">
      <span className="text-muted">Net P&L {when}</span>
      <Pnl amount={roundTotal(figures.netPnl)} currency={currency} />
      <VerdictBadge verdict={figures.verdict} basis={figures.basis} />
      <FlagBadges flags={flags.filter(isReviewed)} />
    </p>
  );
}

/** A merge takes a record's losses, verdict and flags off every other list, so they are shown here. */
export function Removals({ changes, onMore }: { changes: ReviewChanges; onMore?: () => void }): ReactElement | null {
  const { total, strategies } = changes.removals;
  if (total === 0) return null;
  return (
    <ChangeList
      title="Merges and deletions"
      none="None."
      footer={<PageFooter shown={strategies.length} total={total} onMore={onMore} />}
    >
      {strategies.map(({ strategy, mergedInto, atReview, atMerge, author, at, reason }) => (
        <ChangeRow key={strategy.id} strategy={strategy}>
          <p className="font-medium">
            {mergedInto === null ? 'Deleted' : `Merged into ${mergedInto}`}
            {atMerge && <span className="font-normal">, whose figures now include its trades</span>}
          </p>
          {atMerge && <Stood when="when merged" currency={strategy.currency} {...atMerge} />}
          {atReview && <Stood when="at the review" currency={strategy.currency} figures={atReview} />}
          <Byline author={author} at={at} detail={reason && `Reason: ${reason}`} />
        </ChangeRow>
      ))}
    </ChangeList>
  );
}
