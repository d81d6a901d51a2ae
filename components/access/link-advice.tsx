import type { ReactElement } from 'react';

/** Edgebook sends no email, so a password link comes from a desk head or the command line. */
export function LinkAdvice(): ReactElement {
  return (
    <>
      Ask a desk head for a new password link, or run{' '}
      <code className="rounded bg-sunken px-1 py-0.5 text-xs whitespace-nowrap text-ink">edgebook user link EMAIL</code>{' '}
      on the server.
    </>
  );
}
