import clsx from 'clsx';
import { useEffect, useEffectEvent, useState, type ComponentProps, type ReactElement } from 'react';
import { CONTROL_CLASS } from '@/components/ui/field';
import { MAX_LABEL_LENGTH } from '@/lib/domain/ledger/trade';

const PAUSE_MS = 250;

interface TypedFilterProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string | null;
  onChange: (value: string | null) => void;
}

/** Waits for a pause in the typing, since a search may read every trade. */
export function TypedFilter({ label, value, onChange, className, ...input }: TypedFilterProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  if (typed === (value ?? '')) setTyped(undefined);
  const apply = useEffectEvent((text: string) => onChange(text || null));
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => apply(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={MAX_LABEL_LENGTH}
      spellCheck={false}
      {...input}
      value={typed ?? value ?? ''}
      onChange={({ target }) => setTyped(target.value)}
      className={clsx(CONTROL_CLASS, className)}
    />
  );
}
