import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { LeadingEvidence } from '@/lib/domain/wording/verdict-words';
import { DECISIVE_EVIDENCE } from '@/lib/stats/thresholds';

/** Progress towards a verdict. The figure is always written beside it. */
export function EvidenceMeter({ evidence, className }: { evidence: LeadingEvidence; className: string }): ReactElement {
  const percent = Math.min(100, Math.floor((100 * evidence.value) / DECISIVE_EVIDENCE));
  return (
    <span aria-hidden className={clsx('block shrink-0 overflow-hidden rounded-full bg-line', className)}>
      <span
        className={clsx('block h-full', evidence.side === 'for' ? 'bg-accent' : 'bg-loss')}
        style={{ width: `${percent}%` }}
      />
    </span>
  );
}
