'use client';
import { useState, type ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { useWrite } from '@/lib/client/api/use-api';
import type { DeskView } from '@/lib/contracts/desk';
import { changeOf, type DeskDraft } from './desk-draft';
import { DeskFields } from './desk-fields';

const FIELDS = ['name', 'timeZone', 'currency', 'baseRate', 'reason'];

export function DeskForm({ desk: fetched }: { desk: DeskView }): ReactElement {
  const save = useWrite('PATCH /api/v1/desk');
  const [draft, setDraft] = useState<DeskDraft>({});
  const [reason, setReason] = useState('');
  const [result, setResult] = useState<'saved' | 'unchanged'>();
  // A save's answer arrives before the refetch, and the old values must not flash back in between.
  const desk = save.data && save.data.version > fetched.version ? save.data : fetched;

  function edit(next: DeskDraft): void {
    setDraft(next);
    setResult(undefined);
  }

  function finish(): void {
    setDraft({});
    setReason('');
    setResult('saved');
  }

  function submit(): void {
    const change = changeOf(draft, desk);
    if (Object.keys(change).length > 0) {
      save.mutate({ body: { ...change, reason: reason.trim() || undefined } }, { onSuccess: finish });
      return;
    }
    if (save.isError) save.reset();
    setResult('unchanged');
  }

  return (
    <Form submitLabel="Save changes" pending={save.isPending} error={save.error} fields={FIELDS} onSubmit={submit}>
      <DeskFields desk={desk} draft={draft} error={save.error} onChange={edit} />
      <ReasonField label="Reason (optional)" value={reason} onChange={(event) => setReason(event.target.value)} />
      {result === 'saved' && <Notice tone="gain">Desk settings saved.</Notice>}
      {result === 'unchanged' && <Notice>Nothing has changed, so there is nothing to save.</Notice>}
    </Form>
  );
}
