import type { ReactElement, RefObject } from 'react';
import { AmountField } from '@/components/fields/amount-field';
import { Button } from '@/components/ui/button';
import { OUTCOME_LABELS } from '@/components/ui/labels';
import { OUTCOMES } from '@/lib/domain/ledger/trade';
import { describeResult, typedOutcome } from './draft';

interface ResultFieldProps {
  currency: string;
  value: string;
  onChange: (text: string) => void;
  inputRef: RefObject<HTMLInputElement | null>;
  error: string | undefined;
}

/** A P&L or just an outcome. The buttons are for number pads, which have no letters. */
export function ResultField({ currency, value, onChange, inputRef, error }: ResultFieldProps): ReactElement {
  const typed = typedOutcome(value);
  return (
    <div className="flex flex-col gap-2">
      <AmountField
        ref={inputRef}
        label="Net P&L"
        hint="After fees. Or just win, loss or scratch."
        enterKeyHint="send"
        currency={currency}
        value={value}
        onChange={onChange}
        reading={typed && `Reads as ${describeResult(null, typed, currency)}`}
        error={error}
      />
      <div role="group" aria-label="Outcome with no amount" className="grid grid-cols-3 gap-2">
        {OUTCOMES.map((outcome) => (
          <Button
            key={outcome}
            size="small"
            aria-pressed={outcome === typed}
            className="aria-pressed:border-accent aria-pressed:bg-accent-wash aria-pressed:text-accent"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onChange(outcome)}
          >
            {OUTCOME_LABELS[outcome]}
          </Button>
        ))}
      </div>
    </div>
  );
}
