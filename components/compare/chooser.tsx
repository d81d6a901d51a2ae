'use client';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { StrategyPicker } from '@/components/fields/strategy-picker';
import { Button } from '@/components/ui/button';
import { Loaded } from '@/components/ui/states';
import { MOST_COMPARED } from '@/lib/client/addresses/compare-params';
import { useRead } from '@/lib/client/api/use-api';

interface ChooserProps {
  ids: number[];
  onChange: (ids: number[]) => void;
}

export function Chooser({ ids, onChange }: ChooserProps): ReactElement {
  const list = useRead('GET /api/v1/strategies', { query: { archived: 'include' } });
  return (
    <Loaded query={list}>
      {({ strategies }) => (
        <div className="flex flex-wrap items-end gap-2">
          {ids.length < MOST_COMPARED && (
            <div className="w-full sm:w-64">
              <StrategyPicker
                label="Add a strategy"
                strategies={strategies.filter(({ id, archived }) => !archived && !ids.includes(id))}
                value={null}
                onChange={(strategy) => strategy && onChange([...ids, strategy.id])}
              />
            </div>
          )}
          {ids.map((id) => {
            const name = strategies.find((strategy) => strategy.id === id)?.name ?? `Unknown strategy ${id}`;
            return (
              <Button
                key={id}
                aria-label={`Remove ${name}`}
                className="max-w-full"
                onClick={() => onChange(ids.filter((other) => other !== id))}
              >
                <span className="truncate">{name}</span> <X className="shrink-0 text-muted" />
              </Button>
            );
          })}
          {ids.length === MOST_COMPARED && <p className="py-2 text-[13px] text-muted">Remove one to add another.</p>}
        </div>
      )}
    </Loaded>
  );
}
