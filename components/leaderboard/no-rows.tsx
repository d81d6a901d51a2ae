import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { Empty } from '@/components/ui/states';
import { isFiltered, NO_FILTERS, type LeaderboardParams } from './leaderboard-params';
import { useSession } from '@/lib/client/api/use-session';
import type { Leaderboard } from '@/lib/contracts/leaderboard';
import { can } from '@/lib/domain/permissions';
import { describeArchived } from './archived';
import { describeUntraded } from './untraded';

interface NoRowsProps {
  board: Leaderboard;
  params: LeaderboardParams;
  onChange: (change: Partial<LeaderboardParams>) => void;
  /** The way to create a strategy, for those who may. */
  create: ReactNode;
}

export function NoRows({ board: { total, untraded, archived }, params, onChange, create }: NoRowsProps): ReactElement {
  const { user, desk } = useSession();
  if (total > 0) {
    return (
      <Empty
        title="The list ends before this page"
        action={<Button onClick={() => onChange({ page: 1 })}>Go to the first page</Button>}
      />
    );
  }
  if (untraded > 0) {
    return (
      <Empty
        title={describeUntraded(untraded, params)}
        action={<Button onClick={() => onChange({ untraded: true })}>Show {untraded === 1 ? 'it' : 'them'}</Button>}
      >
        Choose another stage or date range.
      </Empty>
    );
  }
  if (archived > 0) {
    return (
      <Empty
        title={describeArchived(archived)}
        action={<Button onClick={() => onChange({ archived: 'include' })}>Show archived</Button>}
      >
        There are no others to show.
      </Empty>
    );
  }
  if (isFiltered(params)) {
    return (
      <Empty
        title="No strategy matches"
        action={<Button onClick={() => onChange(NO_FILTERS)}>Clear the filters</Button>}
      >
        Try part of the name, or fewer filters.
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
