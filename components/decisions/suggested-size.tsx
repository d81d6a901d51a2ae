import type { ReactElement } from 'react';
import type { KeptSizing } from '@/lib/contracts/decisions';
import { wordTarget } from '@/lib/domain/sizing/size-words';

type SuggestedSizeProps = NonNullable<KeptSizing['suggestion']> & { label: string };

export function SuggestedSize({ label, currency, reason, ...target }: SuggestedSizeProps): ReactElement {
  return (
    <>
      <p className="font-medium tabular-nums">
        {label}: {wordTarget(target, currency)}
      </p>
      <p className="text-[13px] wrap-anywhere text-muted">{reason}</p>
    </>
  );
}
