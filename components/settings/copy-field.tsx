'use client';
import clsx from 'clsx';
import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { CONTROL_CLASS, Field } from '@/components/ui/field';

/** Browsers offer the clipboard API only over HTTPS and on localhost, and a desk's own network may be neither. */
async function copySelected(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

export function CopyField({
  label,
  value,
  autoFocus,
}: {
  label: string;
  value: string;
  autoFocus?: boolean;
}): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();

  async function copy(): Promise<void> {
    input.current?.focus();
    input.current?.select();
    setCopied(await copySelected(value));
  }

  return (
    <Field label={label}>
      {(control) => (
        <>
          <div className="flex gap-2">
            <input
              {...control}
              ref={input}
              readOnly
              value={value}
              onFocus={(event) => event.target.select()}
              className={clsx(CONTROL_CLASS, 'flex-1 font-mono')}
            />
            <Button autoFocus={autoFocus} aria-label={`Copy ${label}`} onClick={() => void copy()}>
              {copied ? <Check /> : <Copy />}
              Copy
            </Button>
          </div>
          <p role="status" className="text-[13px] text-muted">
            {copied === true && 'Copied.'}
            {copied === false && 'Selected. Press Ctrl+C, or ⌘C on a Mac, to copy it.'}
          </p>
        </>
      )}
    </Field>
  );
}
