'use client';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { StrategyPicker } from '@/components/fields/strategy-picker';
import { Button } from '@/components/ui/button';
import { OptionList, SelectField } from '@/components/ui/field';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { StrategyView } from '@/lib/contracts/strategies';
import { can } from '@/lib/domain/permissions';
import { REACH_HINTS, REACH_LABELS, type Reach } from './token-reach';

export interface TokenLimit {
  reach: Reach;
  strategies: StrategyView[];
}

interface TokenLimitFieldProps {
  value: TokenLimit;
  onChange: (limit: TokenLimit) => void;
  error: string | undefined;
}

export function TokenLimitField({ value, onChange, error }: TokenLimitFieldProps): ReactElement {
  return (
    <>
      <SelectField
        label="Access"
        value={value.reach}
        onChange={(event) => onChange({ ...value, reach: event.target.value as Reach })}
        hint={REACH_HINTS[value.reach]}
      >
        <OptionList labels={REACH_LABELS} />
      </SelectField>
      {value.reach === 'strategies' && <ChosenStrategies value={value} onChange={onChange} error={error} />}
    </>
  );
}

function ChosenStrategies({ value, onChange, error }: TokenLimitFieldProps): ReactElement {
  const { user } = useSession();
  const list = useRead('GET /api/v1/strategies', { query: {} });
  const chosen = value.strategies;
  const choose = (strategies: StrategyView[]): void => onChange({ ...value, strategies });
  const others = (list.data?.strategies ?? []).filter(
    (strategy) => can(user, 'writeTrades', strategy) && !chosen.some(({ id }) => id === strategy.id),
  );
  return (
    <div className="flex flex-col gap-2">
      <StrategyPicker
        label="Add a strategy"
        strategies={others}
        value={null}
        onChange={(strategy) => strategy && choose([...chosen, strategy])}
        error={error ?? list.error?.message}
      />
      <ul aria-label="Chosen strategies" className="flex flex-wrap gap-1.5 empty:hidden">
        {chosen.map(({ id, name }) => (
          <li key={id} className="max-w-full">
            <Button
              size="small"
              className="max-w-full"
              aria-label={`Remove ${name}`}
              onClick={() => choose(chosen.filter((strategy) => strategy.id !== id))}
            >
              <span className="truncate">{name}</span>
              <X className="shrink-0" />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
