import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Empty } from '@/components/ui/states';

export default function NotFound(): ReactElement {
  return (
    <Empty
      title="There is nothing at this address"
      action={
        <Link href="/" className={buttonClass()}>
          Go to the leaderboard
        </Link>
      }
    >
      The link may be mistyped, or meant for another desk.
    </Empty>
  );
}
