'use client';
import type { ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { TextField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { optionalTextIn, textIn } from '@/lib/client/forms/form-data';
import type { MarkerView } from '@/lib/contracts/markers';
import { formatClock, formatDate } from '@/lib/domain/wording/format-time';

interface DialogProps {
  strategyId: number;
  onClose: () => void;
}

export function AddMarkerDialog({ strategyId: id, onClose }: DialogProps): ReactElement {
  const today = formatClock(new Date().toISOString(), useSession().desk.timeZone).slice(0, 10);
  const write = useWrite('POST /api/v1/strategies/{id}/markers');
  const submit = (form: FormData): void =>
    write.mutate(
      { params: { id }, body: { date: textIn(form, 'date'), reason: textIn(form, 'reason') } },
      { onSuccess: onClose },
    );
  return (
    <FormDialog
      title="Mark a rule change"
      description="The record is then shown before and since that day. The whole record is still what is ranked."
      onClose={onClose}
      submitLabel="Add marker"
      pending={write.isPending}
      error={write.error}
      fields={['date', 'reason']}
      onSubmit={submit}
    >
      <TextField name="date" type="date" label="First day of the new rules" defaultValue={today} max={today} required />
      <ReasonField label="What changed" required />
    </FormDialog>
  );
}

export function RemoveMarkerDialog({
  strategyId: id,
  marker,
  onClose,
}: DialogProps & { marker: MarkerView }): ReactElement {
  const write = useWrite('DELETE /api/v1/strategies/{id}/markers/{markerId}');
  const submit = (form: FormData): void =>
    write.mutate(
      { params: { id, markerId: marker.id }, query: { reason: optionalTextIn(form, 'reason') } },
      { onSuccess: onClose },
    );
  return (
    <FormDialog
      title={`Remove the marker of ${formatDate(marker.date)}`}
      description="No figure changes. The review lists its removal."
      onClose={onClose}
      submitLabel="Remove marker"
      danger
      pending={write.isPending}
      error={write.error}
      fields={['reason']}
      onSubmit={submit}
    >
      <ReasonField />
    </FormDialog>
  );
}
