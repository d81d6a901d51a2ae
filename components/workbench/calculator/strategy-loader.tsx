import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { StrategyPicker } from '@/components/fields/strategy-picker';
import { api } from '@/lib/client/api/api';
import { typedRecord, type CalculatorParams } from '@/lib/client/addresses/calculator-params';
import { useRead } from '@/lib/client/api/use-api';

interface StrategyLoaderProps {
  params: CalculatorParams;
  onLoad: (record: Partial<CalculatorParams>) => void;
}

/** Copies a record into the fields, so that the address keeps its answer when the strategy trades again. */
export function StrategyLoader({ params, onLoad }: StrategyLoaderProps): ReactElement {
  const list = useRead('GET /api/v1/strategies', { query: {} });
  const load = useMutation({
    mutationFn: (id: number) => api('GET /api/v1/strategies/{id}', { params: { id }, query: { stage: 'live' } }),
  });
  const unedited =
    load.data &&
    Object.entries(typedRecord(load.data)).every(([name, text]) => params[name as keyof CalculatorParams] === text);
  return (
    <>
      <StrategyPicker
        label="Or load a strategy"
        strategies={list.data?.strategies ?? []}
        value={null}
        error={(load.error ?? list.error)?.message}
        onChange={(strategy) =>
          strategy && load.mutate(strategy.id, { onSuccess: (standing) => onLoad(typedRecord(standing)) })
        }
      />
      <p role="status" className="text-[13px] text-muted wrap-anywhere not-empty:mt-1">
        {load.isPending && 'Loading…'}
        {unedited && `Copied from the live record of ${load.data.name}.`}
        {unedited &&
          load.data.breakEvenFrom === 'own' &&
          ' Here its break-even is taken as exact and the sizes of its trades are ignored, so the figures can differ from its own.'}
      </p>
    </>
  );
}
