'use client';
import type { ReactElement } from 'react';
import { reasonIn } from '@/components/trades/reason-field';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/field';
import { fieldError, Form } from '@/components/ui/form';
import { Loaded } from '@/components/ui/states';
import { useRead, useWrite } from '@/lib/client/use-api';
import type { StrategyView } from '@/lib/contracts/strategies';
import type { Status } from '@/lib/domain/strategy';
import { DECISION_WORDS } from './decision-wording';
import { FigureList } from './figure-list';
import { figuresOf } from './figure-wording';

interface DecisionDialogProps {
  strategy: StrategyView;
  to: Status;
  onClose: () => void;
}

export function DecisionDialog({ strategy: { id, name }, to, onClose }: DecisionDialogProps): ReactElement {
  const standing = useRead('GET /api/v1/strategies/{id}', { params: { id }, query: { stage: 'live' } });
  const write = useWrite('PATCH /api/v1/strategies/{id}');
  const { verb, effect } = DECISION_WORDS[to];

  function submit(form: FormData): void {
    write.mutate({ params: { id }, body: { status: to, reason: reasonIn(form) } }, { onSuccess: onClose });
  }

  return (
    <Dialog title={`${verb} ${name}`} description={effect} onClose={onClose}>
      <Form
        danger={to === 'retired'}
        submitLabel={`${verb} strategy`}
        pending={write.isPending}
        error={write.error}
        fields={['reason']}
        onSubmit={submit}
        onCancel={onClose}
      >
        <div className="min-h-34 rounded-md bg-sunken p-3">
          <p className="mb-2 text-[13px] font-medium">Its whole live record, as it will be kept</p>
          <Loaded query={standing}>
            {(now) => (
              <FigureList
                figures={figuresOf(now, now.sceptical)}
                currency={now.currency}
                className="grid grid-cols-[repeat(3,auto)]"
              />
            )}
          </Loaded>
        </div>
        <TextField
          name="reason"
          label="Reason"
          hint="Kept in the decision log with your name and these figures."
          required
          autoComplete="off"
          error={fieldError(write.error, 'reason')}
        />
      </Form>
    </Dialog>
  );
}
