'use client';
import { useEffect, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { useLogTrade } from './log-trade-provider';

const TAKES_LETTERS = 'input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable], [role=menu]';

function isShortcut(event: KeyboardEvent): boolean {
  if (!['l', 'L'].includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return false;
  const typing = event.target instanceof Element && event.target.closest(TAKES_LETTERS);
  return !typing && !document.querySelector('[role=dialog]');
}

/** The button and its key, for those who may log trades. */
export function LogTradeButton(): ReactElement | null {
  const allowed = can(useSession().user, 'writeTrades');
  const logTrade = useLogTrade();

  useEffect(() => {
    if (!allowed) return;
    function onKeyDown(event: KeyboardEvent): void {
      if (!isShortcut(event)) return;
      event.preventDefault();
      logTrade();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [allowed, logTrade]);

  if (!allowed) return null;
  return (
    <Button tone="primary" aria-keyshortcuts="L" onClick={() => logTrade()}>
      Log a trade
      <kbd aria-hidden className="rounded border border-on-accent/40 px-1 font-sans text-xs max-sm:hidden">
        L
      </kbd>
    </Button>
  );
}
