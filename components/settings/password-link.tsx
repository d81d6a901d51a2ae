'use client';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Time } from '@/components/ui/time';
import type { Link } from '@/lib/contracts/people';
import { CopyField } from './copy-field';

export function PasswordLink({ link, onDone }: { link: Link; onDone: () => void }): ReactElement {
  return (
    <div className="flex flex-col gap-3">
      <CopyField label="One-time link" value={window.location.origin + link.path} autoFocus />
      <p className="text-[13px] text-muted">
        Whoever opens it can sign in as them, so send it privately. It works once, until <Time at={link.expiresAt} />,
        and is not shown again.
      </p>
      <Button tone="primary" className="self-end" onClick={onDone}>
        Done
      </Button>
    </div>
  );
}
