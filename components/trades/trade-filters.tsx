import type { ReactElement } from 'react';
import { PeriodPicker } from '@/components/period/period-picker';
import { FilterChoice } from '@/components/ui/filter-choice';
import { FoldedFilters } from '@/components/ui/folded-filters';
import { optionsOf, OUTCOME_LABELS, SIDE_LABELS, STAGE_LABELS } from '@/components/ui/labels';
import type { TradesParams } from '@/lib/client/addresses/trades-params';
import type { StrategyView } from '@/lib/contracts/strategies';
import { TypedFilter } from './typed-filter';
import { useTraderOptions } from './use-trader-options';

interface TradeFiltersProps {
  params: TradesParams;
  strategies: readonly StrategyView[];
  onChange: (change: Partial<TradesParams>) => void;
}

const SHORT = 'w-24 max-sm:flex-1 max-sm:basis-1/3';

/** On a phone all but the search folds away, unless the address already sets something. */
export function TradeFilters({ params, strategies, onChange }: TradeFiltersProps): ReactElement {
  const { search, ...others } = params;
  const isFiltered = Object.values(others).some(Boolean);
  const traders = useTraderOptions(strategies);
  const names = strategies.map(({ name }) => name).sort((x, y) => x.localeCompare(y, undefined, { numeric: true }));
  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      <TypedFilter
        label="Search trades"
        placeholder="Symbol, note, tag or id"
        value={search}
        onChange={(search) => onChange({ search })}
        className="flex-1 sm:min-w-44"
      />
      <FoldedFilters label="Filters" startsOpen={isFiltered}>
        <FilterChoice
          label="Strategy"
          any="Any strategy"
          value={params.strategy}
          options={names.map((name) => ({ value: name, label: name }))}
          onChange={(strategy) => onChange({ strategy })}
        />
        <FilterChoice
          label="Trader"
          any="Any trader"
          value={params.ownerId}
          options={traders}
          onChange={(ownerId) => onChange({ ownerId })}
        />
        <FilterChoice
          label="Stage"
          any="Any stage"
          value={params.stage}
          options={optionsOf(STAGE_LABELS)}
          onChange={(stage) => onChange({ stage })}
        />
        <FilterChoice
          label="Outcome"
          any="Any outcome"
          value={params.outcome}
          options={optionsOf(OUTCOME_LABELS)}
          onChange={(outcome) => onChange({ outcome })}
        />
        <FilterChoice
          label="Side"
          any="Any side"
          value={params.side}
          options={optionsOf(SIDE_LABELS)}
          onChange={(side) => onChange({ side })}
        />
        <TypedFilter
          label="Symbol"
          value={params.symbol}
          onChange={(symbol) => onChange({ symbol })}
          className={SHORT}
        />
        <TypedFilter label="Tag" value={params.tag} onChange={(tag) => onChange({ tag })} className={SHORT} />
        <PeriodPicker from={params.from} to={params.to} onChange={onChange} />
      </FoldedFilters>
    </div>
  );
}
