import type { ReactElement } from 'react';
import { describeDeskPrior, KEEPS_SCEPTICAL } from '@/components/verdict/desk-prior-wording';
import type { DeskPrior } from '@/lib/contracts/leaderboard';

export function DeskPriorNote({ prior }: { prior: DeskPrior }): ReactElement {
  return (
    <p className="text-[13px] text-muted">
      The desk prior is fitted to {prior.strategies} live records, retired ones included. {describeDeskPrior(prior)}{' '}
      {KEEPS_SCEPTICAL} Verdicts never use it.
    </p>
  );
}
