'use client';
import { useId, type ReactElement, type ReactNode } from 'react';

interface SegmentedProps<T extends string> {
  label: string;
  hideLabel?: boolean;
  value: T;
  options: readonly { value: T; label: ReactNode }[];
  onChange: (value: T) => void;
}

/** A short either-or choice. Native radios give it the keyboard behaviour. */
export function Segmented<T extends string>({
  label,
  hideLabel,
  value,
  options,
  onChange,
}: SegmentedProps<T>): ReactElement {
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id} className="flex max-w-full items-center gap-2">
      <span id={id} className={hideLabel ? 'sr-only' : 'text-[13px] whitespace-nowrap text-muted'}>
        {label}
      </span>
      <div className="flex flex-wrap rounded-md bg-sunken p-0.5">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex h-9 items-center rounded-[5px] px-2.5 text-[13px] font-medium whitespace-nowrap text-muted outline-accent has-checked:bg-surface has-checked:text-ink has-checked:shadow-xs has-checked:ring-1 has-checked:ring-edge/50 has-focus-visible:outline-2 sm:h-8"
          >
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 cursor-pointer appearance-none opacity-0"
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}
