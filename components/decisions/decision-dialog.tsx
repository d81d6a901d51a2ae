'use client';
import type { ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Loaded } from '@/components/ui/states';
import { figuresOf } from '@/components/verdict/figure-wording';
import { textIn } from '@/lib/client/forms/form-data';
import { useRead, useWrite } from '@/lib/client/api/use-api';
import type { StrategyView } from '@/lib/contracts/strategies';
import type { Status } from '@/lib/domain/ledger/strategy';
import { DECISION_WORDS } from './decision-wording';
import { FigureList } from './figure-list';

interface DecisionDialogProps {
  strategy: Pick<StrategyView, 'id' | 'name'>;
  to: Status;
  onClose: () => void;
}

export function DecisionDialog({ strategy: { id, name }, to, onClose }: DecisionDialogProps): ReactElement {
  const standing = useRead('GET /api/v1/strategies/{id}', { params: { id }, query: { stage: 'live' } });
  const write = useWrite('PATCH /api/v1/strategies/{id}');
  const { verb, effect } = DECISION_WORDS[to];

  function submit(form: FormData): void {
    write.mutate({ params: { id }, body: { status: to, reason: textIn(form, 'reason') } }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={`${verb} ${name}`}
      description={effect}
      onClose={onClose}
      danger={to === 'retired'}
      submitLabel={`${verb} strategy`}
      pending={write.isPending}
      error={write.error}
      fields={['reason']}
      onSubmit={submit}
    >
      <div className="min-h-34 rounded-md bg-sunken p-3">
        <p className="mb-2 text-[13px] font-medium">Its whole live record, as it will be kept</p>
        <Loaded query={standing}>
          {(now) => (
            <FigureList
              figures={figuresOf(now, now.sceptical)}
              currency={now.currency}
              className="grid grid-cols-2 sm:grid-cols-[repeat(3,auto)]"
            />
          )}
        </Loaded>
      </div>
      <ReasonField required hint="Kept in the decision log with your name and these figures." />
    </FormDialog>
  );
}
