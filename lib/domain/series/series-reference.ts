/** Names one side of a co-movement: saved prices, or a strategy's daily P&L. */
export const SERIES_REFERENCE = /^(series|strategy):\d{1,9}$/;

export function referenceTo(kind: 'series' | 'strategy', { id }: { id: number }): string {
  return `${kind}:${id}`;
}
