import { useMemo, useSyncExternalStore } from 'react';
import { timeZoneNames } from '../../domain/time/zone-names';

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
    const known = hydrated ? timeZoneNames() : [];
    return [...new Set(['UTC', ...[current, ...known].sort()])];
  }, [current, hydrated]);
}
