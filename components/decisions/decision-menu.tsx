'use client';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Menu } from '@/components/ui/menu';
import { useSession } from '@/lib/client/api/use-session';
import type { StrategyView } from '@/lib/contracts/strategies';
import { can } from '@/lib/domain/permissions';
import type { Status } from '@/lib/domain/ledger/strategy';
import { SIZE_CHOICES, type SizeChoice } from '@/lib/domain/sizing/advice';
import { DecisionDialog } from './decision-dialog';
import { choicesFrom, DECISION_WORDS, SIZE_WORDS } from './decision-wording';
import { SizeDialog } from './size-dialog';

interface DecisionMenuProps {
  strategy: Pick<StrategyView, 'id' | 'name' | 'status'>;
}

/** Only a desk head sees it. */
export function DecisionMenu({ strategy }: DecisionMenuProps): ReactElement | null {
  const [to, setTo] = useState<Status | null>(null);
  const [choice, setChoice] = useState<SizeChoice | null>(null);
  if (!can(useSession().user, 'judgeStrategy')) return null;
  const sizes = strategy.status === 'active' ? SIZE_CHOICES : [];
  return (
    <div className="shrink-0 print:hidden">
      <Menu
        label={`Decide on ${strategy.name}`}
        look={{ tone: 'plain', size: 'small' }}
        trigger={
          <>
            Decide <ChevronDown />
          </>
        }
        items={[
          ...sizes.map((each) => ({ label: SIZE_WORDS[each].verb, onSelect: () => setChoice(each) })),
          ...choicesFrom(strategy.status).map((each) => ({
            label: DECISION_WORDS[each].verb,
            onSelect: () => setTo(each),
          })),
        ]}
      />
      {choice && <SizeDialog strategy={strategy} choice={choice} onClose={() => setChoice(null)} />}
      {to && <DecisionDialog strategy={strategy} to={to} onClose={() => setTo(null)} />}
    </div>
  );
}
