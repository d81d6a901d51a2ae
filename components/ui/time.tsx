'use client';
import type { ReactElement } from 'react';
import { useSession } from '@/lib/client/api/use-session';
import { formatClock, formatDate } from '@/lib/domain/wording/format-time';

/** Always in the desk's time zone, so that it agrees with the day on which the trade is counted. */
export function Time({ at, dateOnly }: { at: string; dateOnly?: boolean }): ReactElement {
  const clock = formatClock(at, useSession().desk.timeZone);
  return (
    <time dateTime={at} className="whitespace-nowrap tabular-nums">
      {formatDate(clock)}
      {!dateOnly && `, ${clock.slice(11, 16)}`}
    </time>
  );
}
