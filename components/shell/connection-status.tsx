import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Connection } from '@/lib/client/live/use-live';

// Not "Live", which is the name of a stage.
const LOOKS: Record<Connection, { label: string; dot: string }> = {
  connecting: { label: 'Connecting', dot: 'border border-edge' },
  live: { label: 'Up to date', dot: 'bg-gain' },
  lost: { label: 'Not connected', dot: 'border-2 border-caution' },
};

export function ConnectionStatus({ connection }: { connection: Connection }): ReactElement {
  const { label, dot } = LOOKS[connection];
  return (
    <span className="flex items-center gap-1.5 px-1 text-[13px] whitespace-nowrap text-muted">
      <span aria-hidden className={clsx('size-2 rounded-full', dot)} />
      <span className="max-sm:sr-only">{label}</span>
    </span>
  );
}
