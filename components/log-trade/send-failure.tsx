import type { ReactElement } from 'react';
import { Notice } from '@/components/ui/notice';
import type { DeskError } from '@/lib/domain/errors';

interface SendFailureProps {
  /** The trade, in words. */
  trade: string;
  failure: DeskError;
  /** True if a field already shows the reason. */
  explained: boolean;
}

/** Without an answer nobody knows whether the trade was stored, so this does not say that it was not. */
export function SendFailure({ trade, failure, explained }: SendFailureProps): ReactElement {
  const unknown = failure.code === 'unavailable' || failure.code === 'internal';
  return (
    <Notice tone="loss">
      <p className="font-medium">
        {unknown ? 'Not confirmed' : 'Not logged'}: {trade}.
      </p>
      {!explained && failure.message}
      {unknown && ' Sent again from here, unchanged, it counts only once.'}
    </Notice>
  );
}
