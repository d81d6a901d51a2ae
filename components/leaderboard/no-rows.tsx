import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { Empty } from '@/components/ui/states';
import type { LeaderboardParams } from '@/lib/client/leaderboard-params';
import { useSession } from '@/lib/client/use-session';
import { can } from '@/lib/domain/permissions';

interface NoRowsProps {
  total: number;
  params: LeaderboardParams;
  onChange: (change: Partial<LeaderboardParams>) => void;
  /** The way to create a strategy, for those who may. */
  create: ReactNode;
}

export function NoRows({ total, params, onChange, create }: NoRowsProps): ReactElement {
  const { user, desk } = useSession();
  if (total > 0) {
    return (
      <Empty
        title="The list ends before this page"
        action={<Button onClick={() => onChange({ page: 1 })}>Go to the first page</Button>}
      />
    );
  }
  if (params.search.trim() || params.owner || params.status) {
    return (
      <Empty
        title="No strategy matches"
        action={<Button onClick={() => onChange({ search: '', owner: null, status: null })}>Clear the filters</Button>}
      >
        Try part of the name, or another owner or status.
      </Empty>
    );
  }
  return (
    <Empty
      title="No strategies yet"
      action={
        create && (
          <>
            {create}
            <Link href="/import" className={buttonClass()}>
              Import a file
            </Link>
          </>
        )
      }
    >
      {create
        ? 'Import a track record, or create a strategy and log its trades. It is ranked from its first win or loss.'
        : 'They will appear here as soon as a trader or a desk head creates one.'}
      {can(user, 'manageDesk') && (
        <span className="mt-2 block">
          Times are read in {desk.timeZone}, and amounts in {desk.currency}.{' '}
          <Link href="/settings" className="link">
            Change those
          </Link>{' '}
          before you import, and{' '}
          <Link href="/settings/people" className="link">
            add your traders
          </Link>
          .
        </span>
      )}
    </Empty>
  );
}
