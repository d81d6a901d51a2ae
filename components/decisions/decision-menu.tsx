'use client';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Menu } from '@/components/ui/menu';
import { useSession } from '@/lib/client/api/use-session';
import type { StrategyView } from '@/lib/contracts/strategies';
import { can } from '@/lib/domain/permissions';
import type { Status } from '@/lib/domain/ledger/strategy';
import { DecisionDialog } from './decision-dialog';
import { choicesFrom, DECISION_WORDS } from './decision-wording';

/** Only a desk head sees it. */
export function DecisionMenu({ strategy }: { strategy: StrategyView }): ReactElement | null {
  const [to, setTo] = useState<Status | null>(null);
  if (!can(useSession().user, 'judgeStrategy')) return null;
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
        items={choicesFrom(strategy.status).map((choice) => ({
          label: DECISION_WORDS[choice].verb,
          onSelect: () => setTo(choice),
        }))}
      />
      {to && <DecisionDialog strategy={strategy} to={to} onClose={() => setTo(null)} />}
    </div>
  );
}
