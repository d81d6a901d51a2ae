'use client';
import clsx from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './button';

interface FoldedFiltersProps {
  label: string;
  startsOpen: boolean;
  children: ReactNode;
}

/** On a phone they wait behind a button. On anything wider they join their parent's row. */
export function FoldedFilters({ label, startsOpen, children }: FoldedFiltersProps): ReactElement {
  const [open, setOpen] = useState(startsOpen);
  return (
    <>
      <Button aria-expanded={open} onClick={() => setOpen(!open)} className="sm:hidden">
        <SlidersHorizontal />
        {label}
      </Button>
      <div className={clsx('w-full flex-wrap gap-2 sm:contents', open ? 'flex' : 'hidden')}>{children}</div>
    </>
  );
}
