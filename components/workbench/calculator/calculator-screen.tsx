'use client';
import { useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import { NumberField } from '@/components/fields/number-field';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { fieldError } from '@/components/ui/form';
import { Loaded } from '@/components/ui/states';
import { calculatorParams, readQuestion, type CalculatorParams } from '@/lib/client/addresses/calculator-params';
import { NoAnswer, Tool } from '../tool-parts';
import { IntervalsCard } from './intervals-card';
import { PlanCard } from './plan-card';
import { PosteriorCard } from './posterior-card';
import { PriorFields } from './prior-fields';
import { StrategyLoader } from './strategy-loader';
import { useCalculation } from './use-calculation';

export function CalculatorScreen(): ReactElement {
  const [params, setParams] = useQueryStates(calculatorParams);
  const change = (changed: Partial<CalculatorParams>): void => void setParams(changed);
  const { question, problems } = readQuestion(params);
  const query = useCalculation(question);
  const errorOf = (name: keyof CalculatorParams): string | undefined => problems[name] ?? fieldError(query.error, name);
  const field = (name: keyof CalculatorParams, label: string): ReactElement => (
    <NumberField
      label={label}
      value={params[name]}
      error={errorOf(name)}
      onChange={(text) => change({ [name]: text })}
    />
  );
  return (
    <Tool
      inputs={
        <>
          <Card title="The record">
            <div className="mb-3 grid grid-cols-[1fr_1fr_7rem] gap-3">
              {field('wins', 'Wins')}
              {field('losses', 'Losses')}
              {field('breakEven', 'Break-even (%)')}
            </div>
            <StrategyLoader params={params} onLoad={change} />
          </Card>
          <PriorFields params={params} pointsError={errorOf('points')} field={field} onChange={change} />
          <Card title="Plan for">
            <div className="grid grid-cols-2 gap-3">
              {field('hitRate', 'Hit rate (%)')}
              {field('target', 'P(edge) wanted (%)')}
            </div>
          </Card>
        </>
      }
    >
      {!question || query.error?.code === 'invalid' ? (
        <NoAnswer />
      ) : (
        <div className="relative">
          <div aria-busy={query.isPlaceholderData} className="flex flex-col gap-4 aria-busy:opacity-50">
            <Loaded query={query}>
              {(solved) => (
                <>
                  <PosteriorCard solved={solved} />
                  <IntervalsCard solved={solved} />
                  <PlanCard solved={solved} />
                </>
              )}
            </Loaded>
          </div>
          {query.isPlaceholderData && (
            <div className="absolute -top-2.5 right-4">
              <Badge tone="accent">Updating…</Badge>
            </div>
          )}
        </div>
      )}
    </Tool>
  );
}
