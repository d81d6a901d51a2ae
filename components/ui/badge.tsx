import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Status } from '@/lib/domain/ledger/strategy';
import { STATUS_LABELS } from './labels';
import { TONES, type Tone } from './tones';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <span className={clsx('inline-block rounded px-1.5 py-0.5 text-xs font-medium whitespace-nowrap', TONES[tone])}>
      {children}
    </span>
  );
}

/** Active goes without saying. */
export function StatusBadge({ status }: { status: Status }): ReactElement | null {
  return status === 'active' ? null : <Badge>{STATUS_LABELS[status]}</Badge>;
}
