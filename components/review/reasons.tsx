import type { ReactElement } from 'react';

export function Reasons({ of }: { of: readonly string[] }): ReactElement {
  return (
    <>
      {of.map((reason) => (
        <p key={reason} className="text-[13px] text-muted">
          {reason}
        </p>
      ))}
    </>
  );
}
