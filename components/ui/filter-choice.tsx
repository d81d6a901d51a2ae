import clsx from 'clsx';
import type { ReactElement } from 'react';
import { CONTROL_CLASS } from './field';

interface FilterChoiceProps<T> {
  label: string;
  /** What the filter says while it is off. */
  any: string;
  value: T | null;
  options: { value: T; label: string }[];
  onChange: (value: T | null) => void;
}

export function FilterChoice<T extends string>(props: FilterChoiceProps<T>): ReactElement {
  const { label, any, value, options, onChange } = props;
  // An address may name something that is not on offer, and the filter must not then look as if it were off.
  const isUnlisted = value !== null && !options.some((option) => option.value === value);
  return (
    <select
      aria-label={label}
      value={value ?? ''}
      onChange={(event) => onChange((event.target.value as T) || null)}
      className={clsx(CONTROL_CLASS, 'max-sm:flex-1 max-sm:basis-1/3 sm:max-w-40')}
    >
      <option value="">{any}</option>
      {isUnlisted && <option>{value}</option>}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
