import { Plus, X } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { NumberField } from '@/components/fields/number-field';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/field';
import { MOST_CHECKS, nameOfCheck, USUAL_CHECKS, type TypedCheck } from './screening-params';
import { readPercent } from '@/lib/client/forms/typed-number';

interface CheckFieldsProps {
  checks: TypedCheck[];
  onChange: (checks: TypedCheck[]) => void;
}

function nextCheck(checks: readonly TypedCheck[]): TypedCheck {
  const unused = USUAL_CHECKS.find((usual) => checks.every(({ name }) => name !== usual.name));
  return unused ?? { name: '', real: '80', fake: '20' };
}

export function CheckFields({ checks, onChange }: CheckFieldsProps): ReactElement {
  const addButton = useRef<HTMLButtonElement>(null);
  const full = checks.length >= MOST_CHECKS;

  function remove(index: number): void {
    onChange(checks.toSpliced(index, 1));
    addButton.current?.focus();
  }

  return (
    <>
      {checks.map((check, index) => {
        const change = (changed: Partial<TypedCheck>): void => onChange(checks.with(index, { ...check, ...changed }));
        return (
          <div
            key={index}
            role="group"
            aria-label={`Check ${index + 1}`}
            className="mt-4 grid grid-cols-2 gap-3 border-t border-line pt-4"
          >
            <div className="col-span-2 flex items-end gap-2">
              <TextField
                label={`Name of check ${index + 1}`}
                className="flex-1"
                maxLength={40}
                value={check.name}
                onChange={(event) => change({ name: event.target.value })}
              />
              {checks.length > 1 && (
                <Button tone="quiet" aria-label={`Remove ${nameOfCheck(check, index)}`} onClick={() => remove(index)}>
                  <X />
                </Button>
              )}
            </div>
            <NumberField
              label="Real ideas passed (%)"
              value={check.real}
              error={readPercent(check.real).error}
              onChange={(real) => change({ real })}
            />
            <NumberField
              label="Fakes passed (%)"
              value={check.fake}
              error={readPercent(check.fake).error}
              onChange={(fake) => change({ fake })}
            />
          </div>
        );
      })}
      <Button
        ref={addButton}
        className="mt-4 aria-disabled:opacity-50"
        aria-disabled={full}
        onClick={() => full || onChange([...checks, nextCheck(checks)])}
      >
        <Plus /> Add a check
      </Button>
    </>
  );
}
