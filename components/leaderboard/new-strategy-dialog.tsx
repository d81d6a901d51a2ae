'use client';
import { useRouter } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import { AmountField } from '@/components/fields/amount-field';
import { BreakEvenField } from '@/components/fields/break-even-field';
import { OwnerField } from '@/components/fields/owner-field';
import { TextField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { textIn } from '@/lib/client/forms/form-data';
import { optionalAmountIn } from '@/lib/client/forms/form-draft';
import { strategyAddress } from '@/lib/client/addresses/strategy-params';
import { useWrite } from '@/lib/client/api/use-api';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import { useSession } from '@/lib/client/api/use-session';
import type { Input } from '@/lib/contracts/operations';
import { optionalRateOfPercent } from '@/lib/domain/wording/percent';
import { can } from '@/lib/domain/permissions';
import { MAX_NAME_LENGTH } from '@/lib/domain/ledger/strategy';

export function NewStrategyDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { user, desk } = useSession();
  const router = useRouter();
  const [currency, setCurrency] = useState(desk.currency);
  const [worstDay, setWorstDay] = useState('');
  const judges = can(user, 'judgeStrategy');
  // With no trades it would be listed last, perhaps pages away, so its own page opens.
  const { pending, error, send } = useDraftWrite(useWrite('POST /api/v1/strategies'), ({ id }) => {
    onClose();
    router.push(strategyAddress(id));
  });

  function read(form: FormData): Input<'POST /api/v1/strategies'> {
    const judgedBy = judges && {
      breakEven: optionalRateOfPercent(textIn(form, 'breakEven')),
      worstDay: optionalAmountIn('worstDay', worstDay, currency),
      ownerId: textIn(form, 'ownerId') || null,
    };
    return { body: { name: textIn(form, 'name'), currency, ...judgedBy } };
  }

  return (
    <FormDialog
      title="New strategy"
      description={
        judges ? 'Only the name is needed to start.' : 'You will own it. A desk head sets what it is judged by.'
      }
      onClose={onClose}
      submitLabel="Create strategy"
      pending={pending}
      error={error}
      fields={['name', 'currency', 'breakEven', 'worstDay', 'ownerId']}
      onSubmit={(form) => send(() => read(form))}
    >
      <TextField name="name" label="Name" required autoComplete="off" maxLength={MAX_NAME_LENGTH} />
      <TextField
        name="currency"
        label="Currency"
        required
        hint="Fixed from the first trade on."
        value={currency}
        onChange={(event) => setCurrency(event.target.value.trim().toUpperCase())}
      />
      {judges && (
        <>
          <OwnerField strategy={{ ownerId: user.id, owner: user.name }} defaultValue={user.id} />
          <BreakEvenField name="breakEven" />
          <AmountField
            plain
            name="worstDay"
            label="Worst day"
            placeholder="Not declared"
            hint="The most that it could lose in one day, as a positive amount."
            currency={currency}
            value={worstDay}
            onChange={setWorstDay}
          />
        </>
      )}
    </FormDialog>
  );
}
