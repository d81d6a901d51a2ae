'use client';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import { textIn } from '@/lib/client/forms/form-data';
import type { FamilyView, Variant } from '@/lib/contracts/families';

interface LeavingProps {
  family: FamilyView;
  onClose: () => void;
}

export function TakeOutDialog({ family, variant, onClose }: LeavingProps & { variant: Variant }): ReactElement {
  const { isPending, error, mutate } = useWrite('POST /api/v1/families/{id}/take-out');
  return (
    <FormDialog
      title={`Take out ${variant.name}`}
      description="Its backtest will be judged as if nothing else had been tried. The family still counts it as tried."
      onClose={onClose}
      submitLabel="Take out"
      pending={isPending}
      error={error}
      fields={['reason']}
      onSubmit={(form) =>
        mutate(
          { params: { id: family.id }, body: { ids: [variant.id], reason: textIn(form, 'reason') } },
          { onSuccess: onClose },
        )
      }
    >
      <ReasonField required />
    </FormDialog>
  );
}

export function DissolveDialog({ family, onClose }: LeavingProps): ReactElement {
  const router = useRouter();
  const { isPending, error, mutate } = useWrite('DELETE /api/v1/families/{id}');
  return (
    <FormDialog
      danger
      title={`Dissolve ${family.name}`}
      description="Each variant keeps its trades, and its backtest will be judged as if nothing else had been tried."
      onClose={onClose}
      submitLabel="Dissolve"
      pending={isPending}
      error={error}
      fields={['reason']}
      onSubmit={(form) =>
        mutate(
          { params: { id: family.id }, query: { reason: textIn(form, 'reason') } },
          { onSuccess: () => router.replace('/?stage=backtest') },
        )
      }
    >
      <ReasonField required keptIn="each variant’s history" />
    </FormDialog>
  );
}
