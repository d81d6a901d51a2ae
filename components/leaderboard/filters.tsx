'use client';
import clsx from 'clsx';
import { Check, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { PriorSwitches } from '@/components/fields/prior-switches';
import { StageField } from '@/components/fields/stage-field';
import { PeriodPicker } from '@/components/period/period-picker';
import { Button } from '@/components/ui/button';
import { CONTROL_CLASS, OptionList } from '@/components/ui/field';
import { FilterChoice } from '@/components/ui/filter-choice';
import { FoldedFilters } from '@/components/ui/folded-filters';
import { optionsOf, STATUS_LABELS } from '@/components/ui/labels';
import type { LeaderboardParams } from './leaderboard-params';
import type { Leaderboard } from '@/lib/contracts/leaderboard';
import { FLAG_WORDS, FLAGS } from '@/lib/domain/wording/flag-words';
import type { Sort } from '@/lib/domain/judging/ranking';
import { MAX_NAME_LENGTH } from '@/lib/domain/ledger/strategy';
import { VERDICT_LABELS } from '@/lib/domain/wording/verdict-words';

const SORT_LABELS: Record<Sort, string> = {
  pEdge: 'P(edge)',
  pProfitable: 'P(profitable)',
  netPnl: 'Net P&L',
  shrunk: 'Shrunk hit rate',
  raw: 'Raw hit rate',
  breakEven: 'Break-even',
  verdict: 'Verdict',
  name: 'Name',
};
const FLAG_OPTIONS = FLAGS.map((flag) => ({ value: flag, label: FLAG_WORDS[flag].label }));

interface FiltersProps {
  params: LeaderboardParams;
  board: Leaderboard | undefined;
  onChange: (change: Partial<LeaderboardParams>) => void;
}

/** On a phone all but the search folds away, unless the address sets more than the stage, which the heading names. */
export function Filters({ params, board, onChange }: FiltersProps): ReactElement {
  const { search, stage, owner, status, verdict, flag, attention, prior, sort, from, to } = params;
  const owners = board?.owners ?? [];
  const isAltered = prior === 'desk' || params.breakEven === 'even' || params.archived === 'only';
  const isFiltered = isAltered || [owner, status, verdict, flag, attention, from, to].some(Boolean);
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
      <FoldedFilters label="Options" startsOpen={isFiltered}>
        <FilterChoice
          label="Owner"
          any="Any owner"
          value={owner}
          options={owners.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(owner) => onChange({ owner })}
        />
        <FilterChoice
          label="Status"
          any="Any status"
          value={params.archived === 'only' ? 'archived' : status}
          options={optionsOf({ ...STATUS_LABELS, archived: 'Archived' })}
          onChange={(chosen) =>
            onChange(
              chosen === 'archived' ? { status: null, archived: 'only' } : { status: chosen, archived: 'exclude' },
            )
          }
        />
        <FilterChoice
          label="Verdict"
          any="Any verdict"
          value={verdict}
          options={optionsOf(VERDICT_LABELS)}
          onChange={(verdict) => onChange({ verdict })}
        />
        <FilterChoice
          label="Flag"
          any="Any flag"
          value={flag}
          options={FLAG_OPTIONS}
          onChange={(flag) => onChange({ flag })}
        />
        <Button
          aria-pressed={attention}
          title="Active strategies that are losing, need a limit or amounts, or have a warning flag"
          onClick={() => onChange({ attention: !attention })}
          className="aria-pressed:border-accent aria-pressed:bg-accent-wash aria-pressed:text-accent"
        >
          {attention ? <Check /> : <TriangleAlert />} Needs attention
        </Button>
        <div className="flex w-full flex-wrap gap-x-4 gap-y-2">
          <StageField value={stage} onChange={(stage) => onChange({ stage })} />
          <PeriodPicker from={from} to={to} onChange={onChange} />
          <PriorSwitches params={params} hasDeskPrior={board?.hasDeskPrior ?? false} onChange={onChange} />
          <label className="flex items-center gap-2 text-[13px] text-muted">
            Sort by
            <select
              value={sort}
              onChange={({ target }) => onChange({ sort: target.value as Sort, reverse: false })}
              className={clsx(CONTROL_CLASS, 'text-ink')}
            >
              <OptionList labels={SORT_LABELS} />
            </select>
          </label>
        </div>
      </FoldedFilters>
    </div>
  );
}
