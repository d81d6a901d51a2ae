'use client';
import { useState, type ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { Button } from '@/components/ui/button';
import { FormDialog } from '@/components/ui/form-dialog';
import { Notice } from '@/components/ui/notice';
import { optionalTextIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { PastImport } from '@/lib/contracts/imports';
import { plural } from '@/lib/domain/wording/format';
import { can } from '@/lib/domain/permissions';

/** Only for an import that stands, and a person who may write to every strategy in it. */
export function UndoButton({ past, size }: { past: PastImport; size?: 'small' }): ReactElement | null {
  const { user } = useSession();
  const [confirming, setConfirming] = useState(false);
  if (past.undone || !past.strategies.every((strategy) => can(user, 'writeTrades', strategy))) return null;
  return (
    <>
      <Button size={size} aria-label={`Undo the import of ${past.fileName}`} onClick={() => setConfirming(true)}>
        Undo
      </Button>
      {confirming && <UndoDialog past={past} onClose={() => setConfirming(false)} />}
    </>
  );
}

function UndoDialog({ past, onClose }: { past: PastImport; onClose: () => void }): ReactElement {
  const { id, fileName, added, corrected, duplicates, overlapUnknown } = past;
  const write = useWrite('POST /api/v1/imports/{id}/undo');
  const submit = (form: FormData): void =>
    write.mutate({ params: { id }, body: { reason: optionalTextIn(form, 'reason') } }, { onSuccess: onClose });
  return (
    <FormDialog
      title="Undo this import"
      description={<span className="wrap-anywhere">{fileName}</span>}
      onClose={onClose}
      danger
      submitLabel={write.isPending ? 'Undoing…' : 'Undo import'}
      pending={write.isPending}
      error={write.error}
      fields={['reason']}
      onSubmit={submit}
    >
      <p>
        {added > 0 && `The ${plural(added, 'trade')} it added will stop counting. `}
        {corrected > 0 && `The ${plural(corrected, 'correction')} it made will be reversed. `}
        {duplicates > 0 && 'Trades that are on record only because this file repeated them will stop counting. '}
        Whatever another import also holds is kept, and so are trades logged or changed by hand.
      </p>
      {overlapUnknown && (
        <Notice>
          A later import was made before Edgebook noted which trades a file repeats. If it overlaps this one, import
          that file again afterwards.
        </Notice>
      )}
      <p>
        A strategy that an import made is removed if this leaves it empty, unless someone has worked on it or a frozen
        review lists it. Answers about the file’s columns are forgotten. The file can be imported again.
      </p>
      <ReasonField label="Reason (optional)" keptIn="each trade’s history" />
    </FormDialog>
  );
}
