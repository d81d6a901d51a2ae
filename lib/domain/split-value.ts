import { contractOf } from './fills/contract';
import { NO_VALUE, type SplitKind } from './split';

/** Futures and options go by their root, so that a roll or a new strike starts no new strategy. */
export function splitValue(by: SplitKind, label: string | null | undefined): string {
  if (!label) return NO_VALUE;
  if (by !== 'symbol') return label;
  const { shape, root } = contractOf(label);
  return shape === 'future' || shape === 'option' ? root : label.toUpperCase();
}
