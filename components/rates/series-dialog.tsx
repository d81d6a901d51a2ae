import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { SelectField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Choice } from '@/components/ui/question';
import { Empty, Loaded } from '@/components/ui/states';
import { useRead, useWrite } from '@/lib/client/api/use-api';
import { textIn } from '@/lib/client/forms/form-data';
import { formatDate } from '@/lib/domain/wording/format-time';
import type { Pair } from './pair';

function NoSeries({ pair: { currency, base } }: { pair: Pair }): ReactElement {
  const workbench = (
    <Link href="/workbench/co-movement" className={buttonClass()}>
      Save a price series
    </Link>
  );
  return (
    <Empty title="No price series is saved" action={workbench}>
      Upload a file of daily prices in the workbench, or fetch a ticker such as {currency}
      {base}=X there.
    </Empty>
  );
}

export function SeriesDialog({ pair, onClose }: { pair: Pair; onClose: () => void }): ReactElement {
  const { currency, base } = pair;
  const saved = useRead('GET /api/v1/series', {});
  const take = useWrite('POST /api/v1/rates/from-series');

  function submit(form: FormData): void {
    const body = { currency, seriesId: textIn(form, 'seriesId'), inverted: textIn(form, 'inverted') === 'true' };
    take.mutate({ body }, { onSuccess: onClose });
  }

  return (
    <Dialog
      title={`Take ${currency} rates from a series`}
      description="Each day’s price is copied as that day’s rate. Typed rates are kept."
      onClose={onClose}
    >
      <Loaded query={saved}>
        {({ series }) =>
          series.length === 0 ? (
            <NoSeries pair={pair} />
          ) : (
            <Form
              submitLabel="Take the rates"
              pending={take.isPending}
              error={take.error}
              fields={['seriesId']}
              onSubmit={submit}
              onCancel={onClose}
            >
              <SelectField required name="seriesId" label="Price series">
                <option value="">Choose a series</option>
                {series.map(({ id, name, firstDate, lastDate }) => (
                  <option key={id} value={id}>
                    {name} ({formatDate(firstDate)} to {formatDate(lastDate)})
                  </option>
                ))}
              </SelectField>
              <fieldset className="flex flex-col gap-1">
                <legend className="mb-1 text-[13px] font-medium">What is each price?</legend>
                <Choice required type="radio" name="inverted" value="false">
                  {base} for 1 {currency} <span className="text-muted">(as in {`${currency}/${base}`})</span>
                </Choice>
                <Choice required type="radio" name="inverted" value="true">
                  {currency} for 1 {base} <span className="text-muted">(as in {`${base}/${currency}`})</span>
                </Choice>
              </fieldset>
            </Form>
          )
        }
      </Loaded>
    </Dialog>
  );
}
