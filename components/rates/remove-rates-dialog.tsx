import type { ReactElement } from 'react';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import { formatCount } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import type { Pair } from './pair';

interface RemoveRatesDialogProps {
  pair: Pair;
  /** Undefined for all of the currency's rates. */
  date: string | undefined;
  /** How many the currency has. */
  count: number;
  onClose: () => void;
}

export function RemoveRatesDialog({ pair, date, count, onClose }: RemoveRatesDialogProps): ReactElement {
  const { currency, base } = pair;
  const remove = useWrite('DELETE /api/v1/rates/{currency}');
  return (
    <FormDialog
      title={
        date
          ? `Remove the ${currency} rate of ${formatDate(date)}?`
          : `Remove all ${formatCount(count)} ${currency} rates?`
      }
      description={
        date && count > 1
          ? 'Its days will take the rate before it, or the next one if it was the first.'
          : `Totals in ${base} will leave ${currency} out until it has a rate again.`
      }
      onClose={onClose}
      danger
      submitLabel="Remove"
      pending={remove.isPending}
      error={remove.error}
      onSubmit={() => remove.mutate({ params: { currency }, query: { from: date, to: date } }, { onSuccess: onClose })}
    />
  );
}
