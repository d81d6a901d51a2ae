'use client';
import type { ReactElement } from 'react';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';

/** Suggests the strategies that the user may import into, to any field whose `list` is this id. */
export function StrategyNames({ id }: { id: string }): ReactElement {
  const { user } = useSession();
  const strategies = useRead('GET /api/v1/strategies', { query: {} }).data?.strategies ?? [];
  return (
    <datalist id={id}>
      {strategies
        .filter((strategy) => can(user, 'writeTrades', strategy))
        .map((strategy) => (
          <option key={strategy.id} value={strategy.name} />
        ))}
    </datalist>
  );
}
