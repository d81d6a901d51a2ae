'use client';
import clsx from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { StageField } from '@/components/fields/stage-field';
import { PeriodPicker } from '@/components/period/period-picker';
import { Button } from '@/components/ui/button';
import { CONTROL_CLASS } from '@/components/ui/field';
import { optionsOf, PRIOR_LABELS, STATUS_LABELS } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import type { LeaderboardParams } from '@/lib/client/leaderboard-params';
import type { Leaderboard } from '@/lib/contracts/leaderboard';
import type { Sort } from '@/lib/domain/ranking';
import { MAX_NAME_LENGTH } from '@/lib/domain/strategy';

const SORT_LABELS: Record<Sort, string> = { pEdge: 'P(edge)', shrunk: 'Shrunk hit rate', pProfitable: 'P(profitable)' };

interface ChoiceProps<T> {
  label: string;
  any: string;
  value: T | null;
  options: { value: T; label: string }[];
  onChange: (value: T | null) => void;
}

function Choice<T extends string>({ label, any, value, options, onChange }: ChoiceProps<T>): ReactElement {
  return (
    <select
      aria-label={label}
      value={value ?? ''}
      onChange={(event) => onChange((event.target.value as T) || null)}
      className={clsx(CONTROL_CLASS, 'max-sm:flex-1 max-sm:basis-1/3 sm:max-w-40')}
    >
      <option value="">{any}</option>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

interface FiltersProps {
  params: LeaderboardParams;
  board: Leaderboard | undefined;
  onChange: (change: Partial<LeaderboardParams>) => void;
}

/** On a phone all but the search folds away, unless the address already sets something. */
export function Filters({ params, board, onChange }: FiltersProps): ReactElement {
  const { search, stage, owner, status, prior, sort, from, to } = params;
  const owners = board?.owners ?? [];
  const priors = optionsOf(PRIOR_LABELS).filter(
    ({ value }) => value !== 'desk' || board?.hasDeskPrior || prior === 'desk',
  );
  const [open, setOpen] = useState(stage !== 'live' || prior === 'desk' || [owner, status, from, to].some(Boolean));
  return (
    <div className="flex flex-wrap items-center gap-2">
      <input
        type="search"
        aria-label="Search strategies"
        placeholder="Search strategies"
        maxLength={MAX_NAME_LENGTH}
        value={search}
        onChange={(event) => onChange({ search: event.target.value })}
        className={clsx(CONTROL_CLASS, 'w-48 max-sm:flex-1')}
      />
      <Button aria-expanded={open} onClick={() => setOpen(!open)} className="sm:hidden">
        <SlidersHorizontal />
        Options
      </Button>
      <div className={clsx('w-full flex-wrap gap-2 sm:contents', open ? 'flex' : 'hidden')}>
        <Choice
          label="Owner"
          any="Any owner"
          value={owner}
          options={owners.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(owner) => onChange({ owner })}
        />
        <Choice
          label="Status"
          any="Any status"
          value={status}
          options={optionsOf(STATUS_LABELS)}
          onChange={(status) => onChange({ status })}
        />
        <PeriodPicker from={from} to={to} onChange={onChange} />
        <div className="flex w-full flex-wrap gap-x-4 gap-y-2">
          <StageField value={stage} onChange={(stage) => onChange({ stage })} />
          <Segmented label="Prior" value={prior} options={priors} onChange={(prior) => onChange({ prior })} />
          <Segmented
            label="Rank by"
            value={sort}
            options={optionsOf(SORT_LABELS)}
            onChange={(sort) => onChange({ sort })}
          />
        </div>
      </div>
    </div>
  );
}
