import { useEffect, useRef, type RefObject } from 'react';

const HIGHLIGHT_MS = 2500;

/** Briefly marks a row when its record changes while it is on screen. Other dates give another record, not news. */
export function useChangeHighlight(record: string, dates: string): RefObject<HTMLTableRowElement | null> {
  const element = useRef<HTMLTableRowElement>(null);
  const shown = useRef({ record, dates });
  useEffect(() => {
    const before = shown.current;
    shown.current = { record, dates };
    if (before.record === record || before.dates !== dates) return;
    element.current?.animate(
      { backgroundColor: ['var(--color-caution-wash)', 'transparent'] },
      { duration: HIGHLIGHT_MS, easing: 'ease-in' },
    );
  }, [record, dates]);
  return element;
}
