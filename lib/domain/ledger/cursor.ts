import type { Entry } from './trade';

type Place = Pick<Entry, 'closedAt' | 'tradeId'>;

/** Names the place in close order at which a page ended. */
export function cursorOf({ closedAt, tradeId }: Place): string {
  return `${closedAt}_${tradeId}`;
}

export function readCursor(cursor: string | undefined): Place | undefined {
  const [closedAt, tradeId] = cursor?.split('_').map(Number) ?? [];
  return closedAt === undefined || tradeId === undefined ? undefined : { closedAt, tradeId };
}
