import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { NO_FIGURE } from '@/lib/domain/wording/format';

interface FigureProps {
  label: string;
  note?: ReactNode;
  /** In the size of the text around it. */
  small?: boolean;
  /** Null is shown as a dash. */
  children: ReactNode;
}

/** One entry of a description list. */
export function Figure({ label, note, small, children }: FigureProps): ReactElement {
  return (
    <div className="min-w-0">
      <dt className="text-xs text-muted">{label}</dt>
      <dd className={clsx('font-semibold tabular-nums', !small && 'text-base')}>{children ?? <NoFigure />}</dd>
      {note && <dd className="text-xs text-muted">{note}</dd>}
    </div>
  );
}

export function NoFigure(): ReactElement {
  return <span className="font-normal text-muted">{NO_FIGURE}</span>;
}
