'use client';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from './button';

interface MenuProps {
  label: string;
  trigger: ReactNode;
  look?: Parameters<typeof buttonClass>[0];
  /** An item with `download` is a link to that address. */
  items: readonly { label: string; onSelect?: () => void; download?: string }[];
  /** A sentence under the items. */
  note?: string;
}

export function Menu({
  label,
  trigger,
  look = { tone: 'quiet', size: 'small' },
  items,
  note,
}: MenuProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger aria-label={label} className={buttonClass(look)}>
        {trigger}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={4}
          className="z-30 min-w-40 rounded-lg border border-line bg-surface p-1 shadow-lg"
        >
          {items.map((item) => (
            <DropdownMenu.Item
              key={item.label}
              asChild={item.download !== undefined}
              onSelect={item.onSelect}
              className="block cursor-pointer rounded-md px-2.5 py-2.5 outline-none data-highlighted:bg-accent-wash sm:py-1.5"
            >
              {item.download === undefined ? (
                item.label
              ) : (
                <a href={item.download} download>
                  {item.label}
                </a>
              )}
            </DropdownMenu.Item>
          ))}
          {note && (
            <DropdownMenu.Label className="max-w-64 px-2.5 py-1.5 text-[13px] text-muted">{note}</DropdownMenu.Label>
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
