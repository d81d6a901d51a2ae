import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface BeforeAfterProps {
  before: string;
  after: string;
  /** On two lines on a phone. */
  stacks?: boolean;
}

/** What a write does to a figure, with the stress on the result. */
export function BeforeAfter({ before, after, stacks }: BeforeAfterProps): ReactElement {
  return (
    <>
      <span className={clsx('text-muted', stacks && 'max-sm:block')}>{before} → </span>
      <b className="font-semibold">{after}</b>
    </>
  );
}

/** A past change, where both sides matter and either may be a badge. */
export function Shift({ from, to }: { from: ReactNode; to: ReactNode }): ReactElement {
  return (
    <span>
      {from} <ArrowRight aria-hidden className="inline size-3.5 text-muted" />
      <span className="sr-only">to</span> <span className="font-medium">{to}</span>
    </span>
  );
}

interface FromToProps {
  label: string;
  from: string | null;
  to: string | null;
}

/** A past change as a line of a history. */
export function FromTo({ label, from, to }: FromToProps): ReactElement {
  return (
    <p className="tabular-nums">
      {label} <span className="text-muted">from</span> <Value text={from} /> <span className="text-muted">to</span>{' '}
      <Value text={to} />
    </p>
  );
}

function Value({ text }: { text: string | null }): ReactElement {
  return text === null ? <span className="italic">none</span> : <span className="font-medium">{text}</span>;
}
