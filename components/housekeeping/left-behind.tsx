'use client';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Notice } from '@/components/ui/notice';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { Leaderboard } from '@/lib/contracts/leaderboard';
import { can } from '@/lib/domain/permissions';
import { plural } from '@/lib/domain/wording/format';

/** Tells a head of active strategies whose owner can no longer sign in. */
export function LeftBehind({ owners }: Pick<Leaderboard, 'owners'>): ReactElement | null {
  const { user } = useSession();
  const people = useRead('GET /api/v1/users', {}, { enabled: can(user, 'managePeople') }).data?.users;
  const gone = owners.filter(({ id, active }) => active > 0 && people?.some((each) => each.id === id && each.disabled));
  if (gone.length === 0) return null;
  return (
    <Notice tone="caution">
      {gone.map(({ id, name, active }) => (
        <p key={id}>
          {name} is disabled, and still owns{' '}
          <Link href={`/?owner=${encodeURIComponent(id)}&status=active&untraded=true`} className="underline">
            {plural(active, 'active strategy', 'active strategies')}
          </Link>
          . Tick {active === 1 ? 'it' : 'them'} to set another owner or status.
        </p>
      ))}
    </Notice>
  );
}
