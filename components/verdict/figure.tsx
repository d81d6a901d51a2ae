import type { ReactElement, ReactNode } from 'react';

interface FigureProps {
  label: string;
  note?: ReactNode;
  /** Null is shown as a dash. */
  children: ReactNode;
}

/** One entry of a description list. */
export function Figure({ label, note, children }: FigureProps): ReactElement {
  return (
    <div className="min-w-0">
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="text-base font-semibold tabular-nums">
        {children ?? <span className="font-normal text-muted">–</span>}
      </dd>
      {note && <dd className="text-xs text-muted">{note}</dd>}
    </div>
  );
}
