'use client';
import type { ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { textIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import { useCancelling } from '@/lib/client/api/use-cancelling';
import type { PriceSeries } from '@/lib/contracts/series';
import { TickerFailure } from './ticker-failure';

interface TickerDialogProps {
  onSaved: (series: PriceSeries) => void;
  onUseFile: () => void;
  onClose: () => void;
}

export function TickerDialog({ onSaved, onUseFile, onClose }: TickerDialogProps): ReactElement {
  const cancelling = useCancelling();
  const { mutate, isPending, error } = useWrite('POST /api/v1/series/tickers');
  return (
    <FormDialog
      title="Add a ticker"
      description="The server asks Yahoo Finance for its daily prices when you press Fetch, unless it has done so in the last 12 hours."
      onClose={onClose}
      submitLabel={isPending ? 'Fetching…' : 'Fetch'}
      pending={isPending}
      error={null}
      onSubmit={(data) =>
        mutate({ body: { symbol: textIn(data, 'symbol') }, signal: cancelling() }, { onSuccess: onSaved })
      }
    >
      <TextField
        required
        name="symbol"
        label="Ticker symbol"
        hint="As Yahoo Finance writes it: SPY, ^GSPC, VOD.L or EURUSD=X."
        autoCapitalize="characters"
        spellCheck={false}
      />
      {error && <TickerFailure error={error} onUseFile={onUseFile} />}
    </FormDialog>
  );
}
