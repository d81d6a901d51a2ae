'use client';
import { QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { NuqsAdapter } from 'nuqs/adapters/next/app';
import { useState, type ReactElement, type ReactNode } from 'react';
import { isDeskError, isServerFailure } from '@/lib/domain/errors';

const RETRIES = 2;
const RECOVERY_INTERVAL_MS = 10_000;

function isSignedOut(error: Error): boolean {
  return isDeskError(error) && error.code === 'unauthenticated';
}

function signInAgain(error: Error): void {
  if (!isSignedOut(error) || location.pathname === '/sign-in') return;
  location.replace(`/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`);
}

function createQueryClient(): QueryClient {
  return new QueryClient({
    queryCache: new QueryCache({ onError: signInAgain }),
    defaultOptions: {
      queries: {
        // The live stream says when something has changed.
        staleTime: Infinity,
        // A change of password ends this browser's session a moment before its new one arrives.
        retry: (failures, error) =>
          isSignedOut(error) ? failures === 0 : failures < RETRIES && isServerFailure(error),
        refetchInterval: (query) => isServerFailure(query.state.error) && RECOVERY_INTERVAL_MS,
        // A desk on this machine still answers when the browser calls itself offline.
        networkMode: 'always',
      },
      // Fail at once when offline: a write held back in silence would look saved.
      mutations: { networkMode: 'always' },
    },
  });
}

export function Providers({ children }: { children: ReactNode }): ReactElement {
  const [queryClient] = useState(createQueryClient);
  return (
    <QueryClientProvider client={queryClient}>
      <NuqsAdapter>{children}</NuqsAdapter>
    </QueryClientProvider>
  );
}
