'use client';
import { useState, type ReactElement } from 'react';
import { DecisionDialog } from '@/components/decisions/decision-dialog';
import { choicesFrom, DECISION_WORDS } from '@/components/decisions/decision-wording';
import { StrategyPicker } from '@/components/fields/strategy-picker';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import type { StrategyView } from '@/lib/contracts/strategies';
import type { Status } from '@/lib/domain/ledger/strategy';

export function DecideCard({ strategies }: { strategies: readonly StrategyView[] }): ReactElement {
  const [chosenId, setChosenId] = useState<number>();
  const [to, setTo] = useState<Status | null>(null);
  // Looked up afresh, so that the buttons follow its status.
  const chosen = strategies.find(({ id }) => id === chosenId) ?? null;
  return (
    <Card title="Decide on any strategy" description="Pause, retire or reinstate it, with a reason.">
      <StrategyPicker
        label="Strategy"
        strategies={strategies}
        value={chosen}
        onChange={(strategy) => setChosenId(strategy?.id)}
      />
      <div className="mt-3 flex gap-2">
        {choicesFrom(chosen?.status ?? 'active').map((choice) => (
          <Button key={choice} disabled={!chosen} onClick={() => setTo(choice)}>
            {DECISION_WORDS[choice].verb}
          </Button>
        ))}
      </div>
      {chosen && to && <DecisionDialog strategy={chosen} to={to} onClose={() => setTo(null)} />}
    </Card>
  );
}
