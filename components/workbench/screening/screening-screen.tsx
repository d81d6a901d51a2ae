'use client';
import { useQueryStates } from 'nuqs';
import { useEffect, type ReactElement } from 'react';
import { NumberField } from '@/components/fields/number-field';
import { Card } from '@/components/ui/card';
import { nameOfCheck, screeningParams } from './screening-params';
import { allRead, readPercent, readUncertain } from '@/lib/client/forms/typed-number';
import { useSession } from '@/lib/client/api/use-session';
import { percentOfRate } from '@/lib/domain/wording/percent';
import { screen, tolerableInLast } from '@/lib/stats/screening';
import { NoAnswer, Tool } from '../tool-parts';
import { CheckFields } from './check-fields';
import { ScreeningAnswer } from './screening-answer';
import { toleranceSentence } from './screening-wording';

export function ScreeningScreen(): ReactElement {
  const [params, setParams] = useQueryStates(screeningParams);
  const deskRate = percentOfRate(useSession().desk.baseRate);
  const typedRate = params.baseRate ?? deskRate;
  // The address names the rate, so that a link keeps its answer when the desk's rate changes.
  useEffect(() => {
    if (params.baseRate === null) void setParams({ baseRate: deskRate });
  }, [params.baseRate, deskRate, setParams]);
  const [baseRate, confidence] = [readUncertain(typedRate), readUncertain(params.confidence)];
  const rates = params.checks.map(({ real, fake }) => [readPercent(real), readPercent(fake)] as const);
  const checks = screen(
    baseRate.value,
    rates.map(([real, fake]) => ({ passesReal: real.value, passesFake: fake.value })),
  );
  const names = params.checks.map(nameOfCheck);
  const answerable = allRead([baseRate, ...rates.flat()]);
  return (
    <Tool
      inputs={
        <>
          <Card
            title="Is a passing backtest real?"
            description="It depends on how rare real ideas are, and on how many fakes get through."
          >
            <NumberField
              label="Ideas that are real (%)"
              hint={`The base rate. This desk’s is ${deskRate}%.`}
              value={typedRate}
              error={baseRate.error}
              onChange={(text) => void setParams({ baseRate: text })}
            />
            <CheckFields checks={params.checks} onChange={(changed) => void setParams({ checks: changed })} />
          </Card>
          <Card title="How strict must the last check be?">
            <NumberField
              label="Confidence wanted (%)"
              value={params.confidence}
              error={confidence.error}
              onChange={(text) => void setParams({ confidence: text })}
            />
            <p role="status" className="wrap-anywhere not-empty:mt-3">
              {answerable &&
                !confidence.error &&
                toleranceSentence(
                  names.at(-1) ?? '',
                  confidence.value,
                  tolerableInLast(baseRate.value, checks, confidence.value),
                )}
            </p>
          </Card>
        </>
      }
    >
      {answerable ? <ScreeningAnswer baseRate={baseRate.value} checks={checks} names={names} /> : <NoAnswer />}
    </Tool>
  );
}
