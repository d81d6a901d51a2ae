'use client';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import { Notice } from '@/components/ui/notice';
import { EvidenceMeter } from '@/components/verdict/evidence-meter';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import { useSession } from '@/lib/client/api/use-session';
import type { FamilyStanding } from '@/lib/contracts/families';
import { can } from '@/lib/domain/permissions';
import { formatAdjusted } from '@/lib/domain/wording/family-words';
import { formatAmount, formatCount } from '@/lib/domain/wording/format';
import { answerSentence, cautionsOn, describeTried } from './family-wording';

export function FamilyAnswer({ family, onDeclare }: { family: FamilyStanding; onDeclare: () => void }): ReactElement {
  const { user } = useSession();
  const { verdict, basis, why, evidenceFor, tried, worstDay, currency } = family;
  return (
    <Card>
      <div className="flex flex-col gap-x-8 gap-y-4 lg:flex-row">
        <div className="flex min-w-0 flex-1 flex-col items-start gap-2">
          <h2 aria-live="polite" className="text-base font-medium text-pretty *:mr-1 *:text-sm">
            <VerdictBadge verdict={verdict} basis={basis} /> {answerSentence(family)}
          </h2>
          <p className="text-pretty text-muted">{why}</p>
          {cautionsOn(family).map((caution) => (
            <Notice key={caution} tone="caution">
              {caution}
            </Notice>
          ))}
          {verdict === 'needs-limit' && can(user, 'judgeFamily') && (
            <Button size="small" tone="primary" onClick={onDeclare}>
              Declare a worst day
            </Button>
          )}
        </div>
        <dl className="grid grid-cols-2 content-start gap-x-4 gap-y-2 border-line *:first:col-span-2 max-lg:border-t max-lg:pt-4 lg:w-88 lg:border-l lg:pl-6">
          <Figure label="Evidence that any is real">
            {evidenceFor === null ? 'Too early to weigh' : formatAdjusted(evidenceFor)}
            {evidenceFor !== null && (
              <EvidenceMeter evidence={{ side: 'for', value: evidenceFor }} className="my-1 h-2" />
            )}
          </Figure>
          <Figure label="Variants tried" note={describeTried(family)}>
            {formatCount(tried)}
          </Figure>
          <Figure label="Worst day" note={worstDay ? 'For variants with none' : 'None for the family'}>
            {worstDay && `${formatAmount(worstDay)} ${currency}`}
          </Figure>
        </dl>
      </div>
    </Card>
  );
}
