'use client';
import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { CONTROL_CLASS, Field, type Labelling } from '@/components/ui/field';
import { describeAmount, describePnl, isNegative, readAmount, withSign } from '@/lib/client/forms/typed-amount';

interface AmountFieldProps extends Labelling, Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  currency: string;
  value: string;
  onChange: (text: string) => void;
  /** For an amount that is no profit or loss, such as a fee or a limit. */
  plain?: boolean;
  /** Shown in place of the amount's reading, where the caller understands more than amounts. */
  reading?: string;
}

function readingOf(text: string, currency: string, plain: boolean): string | undefined {
  if (!/\d/.test(text)) return undefined;
  const reading = readAmount(text, currency);
  if ('problem' in reading) return reading.problem;
  return `Reads as ${(plain ? describeAmount : describePnl)(reading.decimal, currency)}`;
}

/** An amount typed any usual way, with its reading shown before it is saved. */
export function AmountField(props: AmountFieldProps): ReactElement {
  const { label, name, hint, error, className, currency, value, onChange, plain = false, reading, ...input } = props;
  const shown = reading ?? readingOf(value, currency, plain);
  const note = (shown ?? hint) && (
    <span aria-live="polite" className={clsx(shown && 'text-ink')}>
      {shown ?? hint}
    </span>
  );
  return (
    <Field label={label} name={name} hint={note} error={error} className={className}>
      {(control) => (
        <div className="flex gap-2">
          <input
            inputMode="decimal"
            autoComplete="off"
            spellCheck={false}
            {...control}
            {...input}
            value={value}
            onChange={(event) => onChange(event.target.value)}
            className={clsx(CONTROL_CLASS, 'w-full tabular-nums')}
          />
          {/* A phone's number pad has no minus key. */}
          {!plain && (
            <Button
              repeatable
              aria-label="Change the sign"
              disabled={input.disabled}
              className="sm:pointer-fine:hidden"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onChange(withSign(value, !isNegative(value)))}
            >
              + / −
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}
