'use client';
import { useState, type ReactElement } from 'react';
import { FILE_STYLES, FileStyleChoices } from '@/components/fields/file-style-choices';
import { Field, TextField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Question } from '@/components/ui/question';
import { questionIn } from '@/lib/client/api/file-refusal';
import { useWrite } from '@/lib/client/api/use-api';
import { useCancelling } from '@/lib/client/api/use-cancelling';
import type { PriceFileOptions, PriceSeries } from '@/lib/contracts/series';
import { nameKey } from '@/lib/domain/ledger/strategy';

const OPTIONS = ['dateOrder', 'decimalMark'] as const;

interface PriceFileDialogProps {
  series: readonly PriceSeries[];
  onSaved: (series: PriceSeries) => void;
  onClose: () => void;
}

export function PriceFileDialog({ series, onSaved, onClose }: PriceFileDialogProps): ReactElement {
  const cancelling = useCancelling();
  const [file, setFile] = useState<File>();
  const [typedName, setTypedName] = useState<string>();
  const [answers, setAnswers] = useState<Omit<PriceFileOptions, 'name'>>({});
  const name = typedName ?? file?.name.replace(/\.\w+$/, '') ?? '';
  const { mutate, reset, isPending, error } = useWrite('POST /api/v1/series/files');
  const replaces = series.some((saved) => nameKey(saved.name) === nameKey(name));

  function chooseFile(chosen: File | undefined): void {
    setFile(chosen);
    setAnswers({});
    reset();
  }

  return (
    <FormDialog
      title="Add a price file"
      description="One ticker’s daily prices, from Yahoo, yfinance, Stooq, Nasdaq, Investing.com or quantmod. Adjusted closes are used where the file has them."
      onClose={onClose}
      submitLabel={replaces ? 'Replace prices' : 'Save prices'}
      pending={isPending}
      error={error}
      fields={['file', 'name', ...OPTIONS]}
      onSubmit={() => mutate({ query: { name, ...answers }, file, signal: cancelling() }, { onSuccess: onSaved })}
    >
      <Field name="file" label="Price file">
        {(control) => (
          <input
            {...control}
            required
            type="file"
            onChange={({ target }) => chooseFile(target.files?.[0])}
            className="text-muted file:mr-3 file:h-9 file:rounded-md file:border file:border-line file:px-3.5 file:font-medium file:text-ink"
          />
        )}
      </Field>
      <TextField
        required
        name="name"
        label="Name"
        value={name}
        onChange={({ target }) => setTypedName(target.value)}
        hint={replaces ? 'A series has this name already, and its prices will be replaced.' : undefined}
      />
      {OPTIONS.filter((option) => answers[option] ?? error?.field === option).map((option) => (
        <Question
          key={option}
          title={FILE_STYLES[option].title}
          why={error?.field === option ? questionIn(error) : undefined}
        >
          <FileStyleChoices
            required
            option={option}
            chosen={answers[option]}
            onChoose={(way) => setAnswers({ ...answers, [option]: way })}
          />
        </Question>
      ))}
    </FormDialog>
  );
}
