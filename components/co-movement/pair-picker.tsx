'use client';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { StageField } from '@/components/fields/stage-field';
import { PeriodPicker } from '@/components/period/period-picker';
import { Button } from '@/components/ui/button';
import { SelectField } from '@/components/ui/field';
import { Segmented } from '@/components/ui/segmented';
import type { PairParams } from './pair-params';
import { useRead } from '@/lib/client/api/use-api';
import type { PriceSeries } from '@/lib/contracts/series';
import { referenceTo } from '@/lib/domain/series/series-reference';

const LAGS = [
  { value: 'same', label: 'Same day' },
  { value: 'next', label: 'A on the next day' },
] as const;

interface PairPickerProps {
  params: PairParams;
  series: readonly PriceSeries[];
  onChange: (changed: Partial<PairParams>) => void;
}

export function PairPicker({ params, series, onChange }: PairPickerProps): ReactElement {
  const { a, b, stage, lag, from, to } = params;
  const strategies = useRead('GET /api/v1/strategies', { query: { archived: 'include' } }).data?.strategies ?? [];
  const isOffered = (strategy: (typeof strategies)[number]): boolean =>
    !strategy.archived || [a, b].includes(referenceTo('strategy', strategy));
  const groups = [
    { kind: 'series', label: 'Saved prices', items: series },
    { kind: 'strategy', label: 'Strategies, by daily P&L', items: strategies.filter(isOffered) },
  ] as const;
  const sideField = (side: 'a' | 'b', label: string): ReactElement => (
    <SelectField
      label={label}
      value={params[side] ?? ''}
      onChange={({ target }) => onChange({ [side]: target.value || null })}
      className="w-full sm:w-72"
    >
      <option value="">Choose a series</option>
      {groups.map(({ kind, label, items }) => (
        <optgroup key={kind} label={label}>
          {items.map((item) => (
            <option key={item.id} value={referenceTo(kind, item)}>
              {item.name}
            </option>
          ))}
        </optgroup>
      ))}
    </SelectField>
  );
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-end gap-2">
        {sideField('a', 'A, the one you ask about')}
        {sideField('b', 'B, the one you are given')}
        <Button onClick={() => onChange({ a: b, b: a })}>
          <ArrowLeftRight /> Swap
        </Button>
      </div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <PeriodPicker from={from} to={to} onChange={onChange} />
        <Segmented
          label="Lag"
          value={lag ? 'next' : 'same'}
          options={LAGS}
          onChange={(day) => onChange({ lag: day === 'next' ? 1 : 0 })}
        />
        {[a, b].some((side) => side?.startsWith('strategy')) && (
          <StageField value={stage} onChange={(stage) => onChange({ stage })} />
        )}
      </div>
    </div>
  );
}
