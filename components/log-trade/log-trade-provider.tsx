'use client';
import { useQueryClient } from '@tanstack/react-query';
import { createContext, use, useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { api } from '@/lib/client/api/api';
import { queryKey } from '@/lib/client/api/query-key';
import { useSession } from '@/lib/client/api/use-session';
import { STAGES } from '@/lib/domain/ledger/trade';
import type { Preset } from './draft';
import { LogTradeDialog } from './log-trade-dialog';
import type { Outbox } from './outbox';
import { useOutbox } from './use-outbox';

type LogTrade = (preset?: Preset) => void;

const LogTradeContext = createContext<LogTrade | null>(null);
const OutboxContext = createContext<Outbox | null>(null);

/** Opens the dialog. Without a preset it takes the strategy and stage of the page on show, if there is one. */
export function useLogTrade(): LogTrade {
  const logTrade = use(LogTradeContext);
  if (!logTrade) throw new Error('useLogTrade needs a LogTradeProvider above it');
  return logTrade;
}

export function useSharedOutbox(): Outbox {
  const outbox = use(OutboxContext);
  if (!outbox) throw new Error('useSharedOutbox needs a LogTradeProvider above it');
  return outbox;
}

function presetOfPage(): Preset | undefined {
  const id = /^\/strategies\/(\d+)/.exec(location.pathname)?.[1];
  const stage = STAGES.find((known) => known === new URLSearchParams(location.search).get('stage'));
  return id ? { strategyId: Number(id), stage } : undefined;
}

export function LogTradeProvider({ children }: { children: ReactNode }): ReactElement {
  const queryClient = useQueryClient();
  const { user } = useSession();
  const outbox = useOutbox(user.id);
  const [open, setOpen] = useState<{ preset?: Preset }>();
  const logTrade = useCallback<LogTrade>(
    (preset = presetOfPage()) => {
      outbox.clearReceipts();
      setOpen({ preset });
    },
    [outbox],
  );

  // Fetched ahead, so that the first keys typed have names to match; not watched, so that a closed dialog costs nothing.
  useEffect(() => {
    void queryClient.prefetchQuery({
      queryKey: queryKey('GET /api/v1/strategies', { query: {} }),
      queryFn: () => api('GET /api/v1/strategies', { query: {} }),
      gcTime: Infinity,
      // Even if the page came with the list, since this answer also tells the server's time.
      staleTime: 0,
    });
  }, [queryClient]);

  return (
    <LogTradeContext value={logTrade}>
      <OutboxContext value={outbox}>{children}</OutboxContext>
      {open && <LogTradeDialog key={user.id} outbox={outbox} preset={open.preset} onClose={() => setOpen(undefined)} />}
    </LogTradeContext>
  );
}
