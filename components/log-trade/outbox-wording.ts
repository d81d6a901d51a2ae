import { problemOf } from '@/lib/domain/errors';
import { capitalised, plural } from '@/lib/domain/wording/format';
import { isRefused, type WaitingTrade } from './waiting-trade';

const FIELD_LABELS: Record<string, string> = {
  strategy: 'Strategy',
  pnl: 'Net P&L',
  closedAt: 'Close time',
  symbol: 'Symbol',
  positionId: 'Position ID',
  tags: 'Tags',
  note: 'Note',
};

/** Such as "2 trades not confirmed, 1 trade not logged". Empty if there are none. */
export function countHeld(held: readonly WaitingTrade[]): string {
  const refused = held.filter(isRefused).length;
  const unconfirmed = held.length - refused;
  return [
    unconfirmed && `${plural(unconfirmed, 'trade')} not confirmed`,
    refused && `${plural(refused, 'trade')} not logged`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function whyHeld({ failure }: WaitingTrade): string {
  if (!failure) return 'No answer has come.';
  // Its person is signed in again by the time they read this, so the server's "sign in" would mislead.
  if (failure.code === 'unauthenticated') return 'You were no longer signed in.';
  if (failure.field === 'Idempotency-Key')
    return 'It was already logged before this edit. Discard this, and correct the trade on its strategy’s page.';
  const label = FIELD_LABELS[failure.field ?? ''];
  return label ? `${label}: ${problemOf(failure)}` : capitalised(failure.message);
}
