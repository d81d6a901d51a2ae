'use client';
import type { ReactElement } from 'react';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import type { PriceSeries } from '@/lib/contracts/series';

interface RemoveDialogProps {
  series: PriceSeries;
  onRemoved: (series: PriceSeries) => void;
  onClose: () => void;
}

export function RemoveDialog({ series, onRemoved, onClose }: RemoveDialogProps): ReactElement {
  const remove = useWrite('DELETE /api/v1/series/{id}');
  const effect = series.isBenchmark ? 'The desk will have no benchmark.' : 'Links that use it will stop working.';
  return (
    <FormDialog
      title={`Remove ${series.name}?`}
      description={`It goes for everyone. ${effect}`}
      onClose={onClose}
      danger
      submitLabel="Remove"
      pending={remove.isPending}
      error={remove.error}
      onSubmit={() => remove.mutate({ params: { id: series.id } }, { onSuccess: onRemoved })}
    />
  );
}
