'use client';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { buttonClass } from './button';

interface DialogProps extends Pick<ComponentProps<typeof Primitive.Content>, 'onOpenAutoFocus' | 'onEscapeKeyDown'> {
  title: string;
  description: ReactNode;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A stray click outside does not close it, so nothing typed is lost. */
export function Dialog({ title, description, wide, onClose, children, ...events }: DialogProps): ReactElement {
  // A menu item is gone by the time the dialog closes, so the focus returns to its menu's button.
  const [opener] = useState(
    () =>
      document.querySelector<HTMLElement>('[aria-haspopup=menu][data-state=open]') ??
      (document.activeElement as HTMLElement | null),
  );
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex items-start justify-center overflow-y-auto bg-scrim p-2 sm:p-4 sm:pt-[10vh]">
          <Primitive.Content
            {...events}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() =>
              opener?.isConnected ? opener.focus() : document.querySelector('main')?.focus({ preventScroll: true })
            }
            className={clsx(
              'relative w-full rounded-xl border border-line bg-surface p-5 shadow-xl',
              wide ? 'max-w-2xl' : 'max-w-md',
            )}
          >
            <Primitive.Title className="pr-10 text-base font-semibold wrap-anywhere">{title}</Primitive.Title>
            <Primitive.Description className="mt-0.5 mb-4 pr-6 wrap-anywhere text-muted">
              {description}
            </Primitive.Description>
            {children}
            <Primitive.Close
              aria-label="Close"
              className={clsx(buttonClass({ tone: 'quiet', size: 'small' }), 'absolute top-3 right-3')}
            >
              <X />
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
