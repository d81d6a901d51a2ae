import type { ReactElement } from 'react';
import { Notice } from '@/components/ui/notice';
import { isServerFailure, type DeskError } from '@/lib/domain/errors';

interface SendFailureProps {
  /** The trade, in words. */
  trade: string;
  failure: DeskError;
  /** True if a field already shows the reason. */
  explained: boolean;
}

export function SendFailure({ trade, failure, explained }: SendFailureProps): ReactElement {
  const unknown = isServerFailure(failure);
  return (
    <Notice tone="loss">
      <p className="font-medium">
        {unknown ? 'Not confirmed' : 'Not logged'}: {trade}.
      </p>
      {!explained && failure.message}
      {unknown && ' Sent again from this tab, unchanged, it counts only once.'}
    </Notice>
  );
}
