import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { StrategyLink } from '@/components/ui/strategy-link';

/** A deleted or merged strategy has no page to link to. */
export function StrategyName({ id, name, removed }: { id: number; name: string; removed?: boolean }): ReactElement {
  if (!removed) return <StrategyLink id={id} name={name} stage="live" />;
  return (
    <span className="wrap-anywhere">
      {name} <Badge>Removed</Badge>
    </span>
  );
}
