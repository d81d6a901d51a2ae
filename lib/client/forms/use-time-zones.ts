import { useMemo, useSyncExternalStore } from 'react';

function never(): () => void {
  return () => undefined;
}

/** Server and browser know different zones, so the full list arrives only after hydration. */
export function useTimeZones(current: string): string[] {
  const hydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return useMemo(() => {
    const known = hydrated ? Intl.supportedValuesOf('timeZone') : [];
    return [...new Set(['UTC', ...[current, ...known].sort()])];
  }, [current, hydrated]);
}
