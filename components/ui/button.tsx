import clsx from 'clsx';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';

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

/** The first click may have put another button under the pointer, such as the Done that hides a one-time link. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** For a button that people press quickly on purpose. On any other, a double click counts once. */
  repeatable?: boolean;
}

export function Button({ tone, size, repeatable, className, ...props }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      onClickCapture={repeatable ? undefined : ignoreSecondClick}
      className={clsx(buttonClass({ tone, size }), className)}
      {...props}
    />
  );
}
