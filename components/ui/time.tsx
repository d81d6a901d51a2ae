'use client';
import type { ReactElement } from 'react';
import { useSession } from '@/lib/client/api/use-session';
import { formatTime } from '@/lib/domain/wording/format-time';

/** Always in the desk's time zone, so that it agrees with the day on which the trade is counted. */
export function Time({ at, dateOnly }: { at: string; dateOnly?: boolean }): ReactElement {
  const { timeZone } = useSession().desk;
  return (
    <time dateTime={at} className="whitespace-nowrap tabular-nums">
      {formatTime(at, timeZone, { dateOnly })}
    </time>
  );
}
