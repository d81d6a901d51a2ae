'use client';
import { useQueryStates } from 'nuqs';
import { useState, type ReactElement } from 'react';
import { NumberField } from '@/components/fields/number-field';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Segmented } from '@/components/ui/segmented';
import { MAX_SEED, PRESETS, RUN_LENGTHS, simulatorParams, type SimulatorParams } from './simulator-params';
import { allRead, readPercent, readWhole } from '@/lib/client/forms/typed-number';
import { formatCount } from '@/lib/domain/wording/format';
import { NoAnswer, Tool } from '../tool-parts';
import { ManyRuns } from './many-runs';
import { OneRun } from './one-run';

const VIEWS = [
  { value: 'one', label: 'One run' },
  { value: 'many', label: 'Many coins' },
] as const;

export function SimulatorScreen(): ReactElement {
  const [params, setParams] = useQueryStates(simulatorParams);
  const change = (changed: Partial<SimulatorParams>): void => void setParams(changed);
  const [rate, seed, trades] = [readPercent(params.rate), readWhole(params.seed, MAX_SEED), Number(params.trades)];
  // Counted so that choosing a preset again restarts a run that is playing.
  const [presetsChosen, setPresetsChosen] = useState(0);
  const one = params.view === 'one';
  return (
    <Tool
      inputs={
        <Card
          title="Watch trades arrive"
          description="You know the true hit rate. The priors see only wins and losses, and judge them against a break-even of 50%."
        >
          <div className="flex flex-col gap-4">
            <Segmented label="View" value={params.view} options={VIEWS} onChange={(view) => change({ view })} />
            {one && (
              <div role="group" aria-label="Presets" className="flex flex-wrap gap-2">
                {Object.entries(PRESETS).map(([name, preset]) => (
                  <Button
                    key={name}
                    size="small"
                    aria-pressed={preset.rate === params.rate && preset.seed === params.seed}
                    className="aria-pressed:border-accent aria-pressed:bg-accent-wash aria-pressed:text-accent"
                    onClick={() => {
                      change(preset);
                      setPresetsChosen(presetsChosen + 1);
                    }}
                  >
                    {name}
                  </Button>
                ))}
              </div>
            )}
            <div className="grid grid-cols-2 gap-3">
              {one && (
                <NumberField
                  label="True hit rate (%)"
                  value={params.rate}
                  error={rate.error}
                  onChange={(text) => change({ rate: text })}
                />
              )}
              <NumberField
                label="Seed"
                hint="Same seed, same luck."
                value={params.seed}
                error={seed.error}
                onChange={(text) => change({ seed: text })}
              />
            </div>
            <Segmented
              label="Trades"
              value={params.trades}
              options={RUN_LENGTHS.map((value) => ({ value, label: formatCount(Number(value)) }))}
              onChange={(length) => change({ trades: length })}
            />
          </div>
        </Card>
      }
    >
      {!allRead(one ? [rate, seed] : [seed]) ? (
        <NoAnswer />
      ) : one ? (
        <OneRun
          key={[rate.value, seed.value, trades, presetsChosen].join()}
          hitRate={rate.value}
          seed={seed.value}
          trades={trades}
          params={params}
          onChange={change}
        />
      ) : (
        <ManyRuns seed={seed.value} trades={trades} />
      )}
    </Tool>
  );
}
