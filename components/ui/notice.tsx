import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

const TONES = {
  neutral: 'bg-sunken text-muted',
  accent: 'bg-accent-wash text-accent',
  gain: 'bg-gain-wash text-gain',
  loss: 'bg-loss-wash text-loss',
  caution: 'bg-caution-wash text-caution',
};
export type Tone = keyof typeof TONES;

interface Toned {
  tone?: Tone;
  children: ReactNode;
}

export function Notice({ tone = 'neutral', children }: Toned): ReactElement {
  return (
    <div
      role={tone === 'loss' ? 'alert' : 'status'}
      className={clsx('rounded-md px-3 py-2 wrap-anywhere', TONES[tone])}
    >
      {children}
    </div>
  );
}

export function Badge({ tone = 'neutral', children }: Toned): ReactElement {
  return (
    <span className={clsx('inline-block rounded px-1.5 py-0.5 text-xs font-medium whitespace-nowrap', TONES[tone])}>
      {children}
    </span>
  );
}
