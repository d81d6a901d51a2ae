import { useState, type ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { textIn } from '@/lib/client/forms/form-data';
import { formatClock } from '@/lib/domain/wording/format-time';
import { rateInWords, type Pair } from './pair';

const ROUGH = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 5 });

/** Says it both ways, since the usual mistake is a rate that is upside down. */
function readingOf({ currency, base }: Pair, rate: string): string {
  if (!(Number(rate) > 0)) return 'Write it with a decimal point, such as 1.085';
  return `${rateInWords({ currency, base }, rate)}, so 1 ${base} is about ${ROUGH.format(1 / Number(rate))} ${currency}`;
}

export function RateDialog({ pair, onClose }: { pair: Pair; onClose: () => void }): ReactElement {
  const { currency, base } = pair;
  const today = formatClock(new Date().toISOString(), useSession().desk.timeZone).slice(0, 10);
  const [rate, setRate] = useState('');
  const save = useWrite('POST /api/v1/rates');
  return (
    <FormDialog
      title={`Add a rate for ${currency}`}
      description="It applies until the next rate, and replaces any on the same day."
      onClose={onClose}
      submitLabel="Save"
      pending={save.isPending}
      error={save.error}
      fields={['rate', 'date']}
      onSubmit={(form) => save.mutate({ body: { currency, rate, date: textIn(form, 'date') } }, { onSuccess: onClose })}
    >
      <TextField
        required
        name="rate"
        label={`${base} for 1 ${currency}`}
        hint={readingOf(pair, rate.trim())}
        autoComplete="off"
        value={rate}
        onChange={({ target }) => setRate(target.value)}
      />
      <TextField required type="date" name="date" label="From" defaultValue={today} />
    </FormDialog>
  );
}
