import type { ReactElement, RefObject } from 'react';
import { AmountField } from '@/components/fields/amount-field';
import { Button } from '@/components/ui/button';
import { OUTCOME_LABELS } from '@/components/ui/labels';
import { withSign } from '@/lib/client/forms/typed-amount';
import { OUTCOMES } from '@/lib/domain/ledger/trade';
import { describeResult, typedOutcome } from './draft';

interface ResultFieldProps {
  currency: string;
  value: string;
  onChange: (text: string) => void;
  inputRef: RefObject<HTMLInputElement | null>;
  error: string | undefined;
  /** Shown in place of the hint, unless it is empty. */
  warning: string;
}

/** A digit typed straight after Win or Loss begins an amount with that sign. */
function signedByOutcome(text: string): string {
  const [, outcome, digit] = /^(win|loss)(\d)$/.exec(text) ?? [];
  return digit ? withSign(digit, outcome === 'loss') : text;
}

/** A P&L or just an outcome. The buttons are for number pads, which have no letters, and give an amount its sign. */
export function ResultField({ currency, value, onChange, inputRef, error, warning }: ResultFieldProps): ReactElement {
  const typed = typedOutcome(value);
  const hasAmount = /\d/.test(value);
  return (
    <div className="flex flex-col gap-2">
      <AmountField
        ref={inputRef}
        label="Net P&L"
        hint={
          warning ? (
            <strong className="font-medium text-caution">{warning}.</strong>
          ) : (
            'After fees. Or just win, loss or scratch.'
          )
        }
        enterKeyHint="send"
        currency={currency}
        value={value}
        onChange={(text) => onChange(signedByOutcome(text))}
        reading={typed && `Reads as ${describeResult(null, typed, currency)}`}
        error={error}
      />
      <div role="group" aria-label="Outcome" className="grid grid-cols-3 gap-2">
        {OUTCOMES.map((outcome) => (
          <Button
            key={outcome}
            repeatable
            size="small"
            // With an amount, the strategy's band decides what is a scratch.
            disabled={hasAmount && outcome === 'scratch'}
            aria-pressed={outcome === typed}
            className="aria-pressed:border-accent aria-pressed:bg-accent-wash aria-pressed:text-accent"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onChange(hasAmount ? withSign(value, outcome === 'loss') : outcome)}
          >
            {OUTCOME_LABELS[outcome]}
          </Button>
        ))}
      </div>
    </div>
  );
}
