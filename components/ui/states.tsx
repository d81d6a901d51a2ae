import type { UseQueryResult } from '@tanstack/react-query';
import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { isDeskError, problemOf } from '@/lib/domain/errors';
import { capitalised } from '@/lib/domain/wording/format';
import { Notice } from './notice';

export function Empty({
  title,
  children,
  action,
}: {
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}): ReactElement {
  return (
    <div className="flex flex-col items-center gap-1 px-4 py-12 text-center">
      <p className="font-semibold">{title}</p>
      {children && <p className="max-w-md text-muted">{children}</p>}
      {action && <div className="mt-3 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

export function Loading(): ReactElement {
  return (
    <p role="status" className="px-4 py-12 text-center text-muted">
      Loading…
    </p>
  );
}

/** The address asks for something that is not there, so asking again cannot help. */
export function isAboutRequest(error: Error | null): boolean {
  return isDeskError(error) && (error.code === 'invalid' || error.code === 'not_found');
}

export function asSentence(error: Error): string {
  const problem = isDeskError(error) ? problemOf(error) : error.message;
  // A problem such as "must be a date" needs its field's name in front.
  const whole = /^(must|is|has|cannot) /.test(problem) ? error.message : problem;
  return (isDeskError(error) && error.field ? capitalised(whole) : whole).replace(/\.?$/, '.');
}

interface LoadedProps<T> {
  query: UseQueryResult<T, Error>;
  children: (data: T) => ReactNode;
}

/** A query's loading and error states. Figures that could not be refreshed stay, marked as such. */
export function Loaded<T>({ query, children }: LoadedProps<T>): ReactElement {
  return (
    <>
      {query.error && (
        <Notice tone="loss">
          {asSentence(query.error)} {query.data !== undefined && 'What is shown may be out of date. '}
          {!isAboutRequest(query.error) && <TryAgain onClick={() => void query.refetch()} />}
        </Notice>
      )}
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
    </>
  );
}

/** `Loaded` for a query that follows a filter: the last answer stays, dimmed, until the next arrives. */
export function Reloading<T>({ query, className, children }: LoadedProps<T> & { className?: string }): ReactElement {
  return (
    <div aria-busy={query.isPlaceholderData} className={clsx('aria-busy:opacity-60', className)}>
      <Loaded query={query}>{children}</Loaded>
    </div>
  );
}

export function TryAgain({ onClick }: { onClick: () => void }): ReactElement {
  return (
    <button type="button" className="font-medium underline" onClick={onClick}>
      Try again
    </button>
  );
}
