import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import type { SummedJudgement } from '@/lib/contracts/totals';

export function SummedVerdict({ verdict }: Pick<SummedJudgement, 'verdict'>): ReactElement {
  return verdict === null ? <Badge>Needs a rate</Badge> : <VerdictBadge verdict={verdict} basis="profit" />;
}
