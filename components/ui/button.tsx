import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

const TONES = {
  primary: 'bg-accent text-on-accent hover:opacity-90',
  plain: 'border border-line bg-surface hover:bg-sunken',
  quiet: 'text-muted hover:bg-sunken hover:text-ink',
  danger: 'bg-loss text-surface hover:opacity-90',
};
const SIZES = { normal: 'h-11 px-3.5 sm:h-9', small: 'h-9 px-2.5 text-[13px] sm:h-7' };

interface Look {
  tone?: keyof typeof TONES;
  size?: keyof typeof SIZES;
}

/** For links and menu triggers that should look like a button. */
export function buttonClass({ tone = 'plain', size = 'normal' }: Look = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap disabled:opacity-50 [&_svg]:size-4',
    TONES[tone],
    SIZES[size],
  );
}

export function Button({ tone, size, className, ...props }: Look & ComponentProps<'button'>): ReactElement {
  return <button type="button" className={clsx(buttonClass({ tone, size }), className)} {...props} />;
}
