import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { TONES, type Tone } from './tones';

export function Notice({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <div
      role={tone === 'loss' ? 'alert' : 'status'}
      className={clsx('rounded-md px-3 py-2 wrap-anywhere', TONES[tone])}
    >
      {children}
    </div>
  );
}
