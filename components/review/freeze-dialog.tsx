'use client';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { TextAreaField, TextField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { optionalTextIn } from '@/lib/client/forms/form-data';
import { frozenReviewAddress } from './review-params';
import { useWrite } from '@/lib/client/api/use-api';

export function FreezeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const router = useRouter();
  const write = useWrite('POST /api/v1/reviews');

  function submit(form: FormData): void {
    write.mutate(
      { body: { title: optionalTextIn(form, 'title'), note: optionalTextIn(form, 'note') } },
      { onSuccess: ({ id }) => router.push(frozenReviewAddress(id)) },
    );
  }

  return (
    <FormDialog
      title="Freeze this review"
      description="Every strategy’s live figures are kept as they stand, at a permanent link. It cannot be edited or deleted, and your next review starts from it."
      onClose={onClose}
      submitLabel="Freeze review"
      // Still pending while the frozen page loads, so that a second click does not freeze another.
      pending={write.isPending || write.isSuccess}
      error={write.error}
      fields={['title', 'note']}
      onSubmit={submit}
    >
      <TextField
        name="title"
        label="Title (optional)"
        hint="Without one, it is named after today’s date."
        autoComplete="off"
      />
      <TextAreaField label="Note (optional)" name="note" className="min-h-28 py-2" />
    </FormDialog>
  );
}
