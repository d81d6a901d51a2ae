import clsx from 'clsx';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';

interface QuestionProps {
  title: string;
  /** Why the import waits for an answer. Left out once it has one. */
  why?: string;
  children: ReactNode;
}

export function panelClass(waiting: boolean): string {
  return clsx('rounded-md border p-3', waiting ? 'border-accent ring-1 ring-accent' : 'border-line');
}

export function Question({ title, why, children }: QuestionProps): ReactElement {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={clsx(panelClass(why !== undefined), 'flex flex-col gap-2')}>
      <h3 id={id} className="font-semibold">
        {title}
      </h3>
      {why && <p className="wrap-anywhere">{why}</p>}
      {children}
    </div>
  );
}

/** A radio button or a checkbox, with its label. */
export function Choice({ children, ...input }: ComponentProps<'input'>): ReactElement {
  return (
    <label className="flex w-fit cursor-pointer items-start gap-2 py-1">
      <input {...input} className="mt-0.5 size-4 shrink-0 accent-accent" />
      <span>{children}</span>
    </label>
  );
}
