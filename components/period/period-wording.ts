import type { Period } from '@/lib/client/addresses/period-params';
import { formatDate } from '@/lib/domain/wording/format-time';

/** Ends a phrase such as "live record", with its own leading space. Empty for all time. */
export function duringPeriod({ from, to }: Period): string {
  if (from && to) return ` from ${formatDate(from)} to ${formatDate(to)}`;
  if (from) return ` since ${formatDate(from)}`;
  return to ? ` up to ${formatDate(to)}` : '';
}
