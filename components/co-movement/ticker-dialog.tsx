'use client';
import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/field';
import { fieldError, Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { useWrite } from '@/lib/client/use-api';
import type { PriceSeries } from '@/lib/contracts/series';
import type { DeskError } from '@/lib/domain/errors';

export function TickerFailure({ error, onUseFile }: { error: DeskError; onUseFile: () => void }): ReactElement {
  return (
    <Notice tone="loss">
      {fieldError(error, 'symbol') ?? error.message}
      <button type="button" className="mt-1 block font-medium underline" onClick={onUseFile}>
        Choose a price file
      </button>
    </Notice>
  );
}

interface TickerDialogProps {
  onSaved: (series: PriceSeries) => void;
  onUseFile: () => void;
  onClose: () => void;
}

export function TickerDialog({ onSaved, onUseFile, onClose }: TickerDialogProps): ReactElement {
  const { mutate, isPending, error } = useWrite('POST /api/v1/series/tickers');
  return (
    <Dialog
      title="Add a ticker"
      description="The server asks Yahoo Finance for its daily prices when you press Fetch, unless it has done so in the last 12 hours."
      onClose={onClose}
    >
      <Form
        submitLabel={isPending ? 'Fetching…' : 'Fetch'}
        pending={isPending}
        error={null}
        onSubmit={(data) => mutate({ body: { symbol: String(data.get('symbol')) } }, { onSuccess: onSaved })}
        onCancel={onClose}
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
      </Form>
    </Dialog>
  );
}
