'use client';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Empty } from '@/components/ui/states';

export default function PageError(): ReactElement {
  return (
    <main>
      <Empty title="This page could not be shown" action={<Button onClick={() => location.reload()}>Try again</Button>}>
        The desk&apos;s database may be out of reach. If it goes on, the server&apos;s log has the cause.
      </Empty>
    </main>
  );
}
