'use client';
import { useState, type ReactElement } from 'react';
import { DecisionDialog } from '@/components/decisions/decision-dialog';
import { DECISION_WORDS } from '@/components/decisions/decision-wording';
import { Button } from '@/components/ui/button';
import { useSession } from '@/lib/client/api/use-session';
import type { Standing } from '@/lib/contracts/standings';
import { can } from '@/lib/domain/permissions';
import { STATUSES, type Status } from '@/lib/domain/ledger/strategy';
import { WorstDayDialog } from './worst-day-dialog';

/** What a desk head can do about a verdict. */
export function HeadActions({ standing }: { standing: Standing }): ReactElement | null {
  const { user } = useSession();
  const [opened, setOpened] = useState<Status | 'worstDay'>();
  if (!can(user, 'judgeStrategy', standing)) return null;
  const close = (): void => setOpened(undefined);
  const needsLimit = standing.verdict === 'needs-limit';
  return (
    <div className="mt-auto flex flex-wrap gap-2 pt-2 print:hidden">
      {(needsLimit || standing.flags.includes('worse-than-declared')) && (
        <Button size="small" tone={needsLimit ? 'primary' : 'plain'} onClick={() => setOpened('worstDay')}>
          {needsLimit ? 'Declare its worst day' : 'Revise its worst day'}
        </Button>
      )}
      {STATUSES.filter((status) => status !== standing.status).map((status, place) => (
        // Keyed by place, so that the focus has a button to return to once the status has changed.

        <Button key={place} size="small" onClick={() => setOpened(status)}>
          {DECISION_WORDS[status].verb}
        </Button>
      ))}
      {opened === 'worstDay' && <WorstDayDialog standing={standing} onClose={close} />}
      {opened && opened !== 'worstDay' && <DecisionDialog strategy={standing} to={opened} onClose={close} />}
    </div>
  );
}
