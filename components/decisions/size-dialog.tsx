'use client';
import type { ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Loaded } from '@/components/ui/states';
import { useRead, useWrite } from '@/lib/client/api/use-api';
import { textIn } from '@/lib/client/forms/form-data';
import type { SizeChoice } from '@/lib/domain/sizing/advice';
import { reasonInFull } from '@/lib/domain/sizing/size-words';
import { SIZE_WORDS } from './decision-wording';
import { SuggestedSize } from './suggested-size';

interface SizeDialogProps {
  strategy: { id: number; name: string };
  choice: SizeChoice;
  onClose: () => void;
}

export function SizeDialog({ strategy: { id, name }, choice, onClose }: SizeDialogProps): ReactElement {
  const sizing = useRead('GET /api/v1/sizing', {});
  const write = useWrite('POST /api/v1/decisions');

  function submit(form: FormData): void {
    write.mutate({ body: { strategyId: id, choice, reason: textIn(form, 'reason') } }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={choice === 'keep' ? `Keep the size of ${name}` : `${SIZE_WORDS[choice].verb} ${name}`}
      description="This only records the decision. Its daily risk will follow from the trades that are logged."
      onClose={onClose}
      submitLabel="Record decision"
      pending={write.isPending}
      error={write.error}
      fields={['reason']}
      onSubmit={submit}
    >
      <div className="rounded-md bg-sunken p-3">
        <Loaded query={sizing}>
          {({ strategies, currency }) => {
            const row = strategies.find((each) => each.id === id);
            if (row)
              return <SuggestedSize label="Suggested risk" currency={currency} {...row} reason={reasonInFull(row)} />;
            return (
              <p className="text-muted">
                No size is suggested: that takes an active strategy whose currency has a rate.
              </p>
            );
          }}
        </Loaded>
      </div>
      <ReasonField required hint="Kept in the decision log with your name, this suggestion and its live figures." />
    </FormDialog>
  );
}
