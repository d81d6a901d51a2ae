import { useState } from 'react';
import { usePrinting } from './use-printing';

export const FIRST_ROWS = 100;

/** A large desk's table starts with its first rows. Paper always gets them all. */
export function useFirstRows(): { isShown: (index: number) => boolean; showAll: () => void } {
  const [expanded, setExpanded] = useState(false);
  const printing = usePrinting();
  return { isShown: (index) => expanded || printing || index < FIRST_ROWS, showAll: () => setExpanded(true) };
}
