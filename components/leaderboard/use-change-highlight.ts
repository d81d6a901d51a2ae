import { useEffect, useRef, type RefObject } from 'react';

const HIGHLIGHT_MS = 2500;

/** Briefly marks a row when its record changes while it is on screen. */
export function useChangeHighlight(record: string): RefObject<HTMLTableRowElement | null> {
  const element = useRef<HTMLTableRowElement>(null);
  const shown = useRef(record);
  useEffect(() => {
    if (shown.current === record) return;
    shown.current = record;
    element.current?.animate(
      { backgroundColor: ['var(--color-caution-wash)', 'transparent'] },
      { duration: HIGHLIGHT_MS, easing: 'ease-in' },
    );
  }, [record]);
  return element;
}
