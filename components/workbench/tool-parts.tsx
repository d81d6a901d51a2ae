import type { ReactElement, ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Empty } from '@/components/ui/states';

/** The inputs beside the answer, or above it on a narrow screen. */
export function Tool({ inputs, children }: { inputs: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[25rem_minmax(0,1fr)]">
      <div className="flex flex-col gap-4">{inputs}</div>
      <div className="flex flex-col gap-4">{children}</div>
    </div>
  );
}

/** `quiet` keeps a screen reader from reading out every frame of a run. */
export function Answer({ quiet, children }: { quiet?: boolean; children: ReactNode }): ReactElement {
  return (
    <p
      role="status"
      aria-label="Answer"
      aria-live={quiet ? 'off' : 'polite'}
      className="text-base text-pretty tabular-nums wrap-anywhere [&_strong]:font-semibold"
    >
      {children}
    </p>
  );
}

export function NoAnswer(): ReactElement {
  return (
    <Card>
      <Empty title="No answer yet">Correct the marked fields to see it.</Empty>
    </Card>
  );
}
