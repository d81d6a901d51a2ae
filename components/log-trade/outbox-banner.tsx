'use client';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { isServerFailure } from '@/lib/domain/errors';
import { plural } from '@/lib/domain/wording/format';
import { useLogTrade, useSharedOutbox } from './log-trade-provider';
import { countHeld } from './outbox-wording';
import { useOutboxState } from './use-outbox';
import { isRefused } from './waiting-trade';

/** Most trades are confirmed sooner, and the page should not jump for each of them. */
const USUAL_WAIT_MS = 1500;

function useIsOverdue(key: string | undefined): boolean {
  const [overdue, setOverdue] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(key), USUAL_WAIT_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return key !== undefined && key === overdue;
}

/** Says on every page that trades are waiting. */
export function OutboxBanner(): ReactElement | null {
  const outbox = useSharedOutbox();
  const logTrade = useLogTrade();
  const { sending, held, undos } = useOutboxState(outbox);
  const waiting = [...held, ...sending];
  const isOverdue = useIsOverdue(waiting[0]?.key);
  const notUndone = [...undos.values()].filter(isServerFailure).length;
  if (!isOverdue && !waiting.some(({ failure }) => failure) && notUndone === 0) return null;
  const counts = [countHeld(held), notUndone > 0 && `${plural(notUndone, 'undo')} not confirmed`].filter(Boolean);

  function sendAgain(): void {
    // The dialog is where the answers show.
    logTrade();
    outbox.sendUnconfirmed();
  }

  return (
    <section
      aria-label="Outbox"
      className="flex flex-wrap items-center justify-center gap-x-3 gap-y-1 border-b border-line bg-caution-wash px-3 py-1.5 text-[13px]"
    >
      <p className="font-medium text-caution">
        {counts.length > 0 ? `${counts.join(', ')}.` : `Sending ${plural(sending.length, 'trade')}…`}
      </p>
      <div className="flex gap-2">
        {held.some((trade) => !isRefused(trade)) && (
          <Button size="small" onClick={sendAgain}>
            Send again
          </Button>
        )}
        <Button size="small" onClick={() => logTrade()}>
          Show
        </Button>
      </div>
    </section>
  );
}
