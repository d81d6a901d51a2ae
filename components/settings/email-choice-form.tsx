'use client';
import { useState, type ReactElement } from 'react';
import { OptionList, SelectField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { useWrite } from '@/lib/client/api/use-api';
import type { EmailChoiceView } from '@/lib/contracts/deliveries';
import { ALERT_LABELS, ALERT_TYPES, type AlertType } from '@/lib/domain/alerts/alert-types';
import type { EmailChoice } from '@/lib/domain/delivery/email-choice';

const REACHES: Record<EmailChoice['strategies'], string> = { all: 'Every strategy', own: 'My own strategies' };
const RHYTHMS: Record<EmailChoice['digest'], string> = { off: 'No digest', daily: 'Daily', weekly: 'Weekly' };

export function EmailChoiceForm({ saved: { canEmail, ...saved } }: { saved: EmailChoiceView }): ReactElement {
  const save = useWrite('PUT /api/v1/email-choice');
  const [draft, setDraft] = useState<EmailChoice>();
  const choice = draft ?? saved;

  function edit(change: Partial<EmailChoice>): void {
    setDraft({ ...choice, ...change });
    if (save.isSuccess) save.reset();
  }

  function tick(type: AlertType, ticked: boolean): void {
    edit({ alerts: ALERT_TYPES.filter((each) => (each === type ? ticked : choice.alerts.includes(each))) });
  }

  return (
    <Form submitLabel="Save" pending={save.isPending} error={save.error} onSubmit={() => save.mutate({ body: choice })}>
      {!canEmail && <Notice>No email is sent until whoever runs Edgebook gives it a mail server.</Notice>}
      <fieldset>
        <legend className="text-[13px] font-medium">Alerts, as they happen</legend>
        <div className="mt-1 grid gap-x-4 sm:grid-cols-2">
          {ALERT_TYPES.map((type) => (
            <label key={type} className="flex min-h-9 cursor-pointer items-center gap-2 sm:min-h-7">
              <input
                type="checkbox"
                checked={choice.alerts.includes(type)}
                onChange={({ target }) => tick(type, target.checked)}
                className="size-4 shrink-0 accent-accent"
              />
              {ALERT_LABELS[type]}
            </label>
          ))}
        </div>
      </fieldset>
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField
          label="Alerts about"
          value={choice.strategies}
          onChange={({ target }) => edit({ strategies: target.value as EmailChoice['strategies'] })}
        >
          <OptionList labels={REACHES} />
        </SelectField>
        <SelectField
          label="Digest"
          hint="P&L, what needs a decision, and changes of size."
          value={choice.digest}
          onChange={({ target }) => edit({ digest: target.value as EmailChoice['digest'] })}
        >
          <OptionList labels={RHYTHMS} />
        </SelectField>
      </div>
      {save.isSuccess && <Notice tone="gain">Your choice is saved.</Notice>}
    </Form>
  );
}
