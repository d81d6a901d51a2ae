import type { ReactElement, ReactNode } from 'react';
import type { Authorship } from '@/lib/contracts/fields';
import type { Channel } from '@/lib/domain/permissions';
import { Time } from './time';

const CHANNEL_PHRASES: Record<Channel, string> = {
  browser: 'in the browser',
  token: 'with an API token',
  'command-line': 'on the command line',
};

export function Timeline({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ol aria-label={label} className="ml-1 flex flex-col gap-4 border-l border-line">
      {children}
    </ol>
  );
}

/** What was done, then who did it, when and why. */
export function TimelineStep({ by, children }: { by: Authorship; children: ReactNode }): ReactElement {
  return (
    <li className="relative flex flex-col gap-0.5 pl-4 wrap-anywhere">
      <span aria-hidden className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-edge" />
      {children}
      <p className="text-[13px] text-muted">
        {by.author}, {CHANNEL_PHRASES[by.via]} · <Time at={by.at} />
      </p>
      {by.reason && <p className="text-[13px] whitespace-pre-line">Reason: {by.reason}</p>}
    </li>
  );
}
