'use client';
import clsx from 'clsx';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { CONTROL_CLASS, Field, TextField } from '@/components/ui/field';
import { fieldError, Form } from '@/components/ui/form';
import { useWrite } from '@/lib/client/use-api';

export function FreezeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const router = useRouter();
  const write = useWrite('POST /api/v1/reviews');

  function submit(form: FormData): void {
    const given = (name: string): string | undefined => String(form.get(name)).trim() || undefined;
    write.mutate(
      { body: { title: given('title'), note: given('note') } },
      { onSuccess: ({ id }) => router.push(`/reviews/${id}`) },
    );
  }

  return (
    <Dialog
      title="Freeze this review"
      description="Every strategy’s live figures are kept as they stand, at a permanent link. It cannot be edited or deleted, and your next review starts from it."
      onClose={onClose}
    >
      <Form
        submitLabel="Freeze review"
        // Still pending while the frozen page loads, so that a second click does not freeze another.
        pending={write.isPending || write.isSuccess}
        error={write.error}
        fields={['title', 'note']}
        onSubmit={submit}
        onCancel={onClose}
      >
        <TextField
          name="title"
          label="Title (optional)"
          hint="Without one, it is named after today’s date."
          autoComplete="off"
          error={fieldError(write.error, 'title')}
        />
        <Field label="Note (optional)" error={fieldError(write.error, 'note')}>
          {(control) => <textarea {...control} name="note" className={clsx(CONTROL_CLASS, 'min-h-28 py-2')} />}
        </Field>
      </Form>
    </Dialog>
  );
}
