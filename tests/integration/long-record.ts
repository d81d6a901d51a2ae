import { DAY_MS } from '../../lib/domain/time/calendar';
import type { Random } from '../../lib/stats/random';
import type { Caller } from '../support/api';
import { addStrategy } from '../support/desk';
import { csv, importText } from '../support/import';
import type { ModelTrade } from './ledger-model';

/** Sixty days from here take in the spring clock changes of New York and of Auckland. */
export const FIRST_CLOSE = Date.parse('2025-02-15T00:00:00Z');
export const NAMES = ['Fading', 'Steady'];

export const isoOf = (time: number) => new Date(time).toISOString();
export const decimalOf = (cents: number) => (cents / 100).toFixed(2);

export function centsAt(rate: number, random: Random) {
  return (random() < rate ? 1 : -1) * Math.ceil(random() * 500);
}

/** Four trades a day each, for a strategy whose hit rate collapses and one whose does not. Some share a position. */
export function longRecords(random: Random, { withPositions = true } = {}): ModelTrade[] {
  return NAMES.flatMap((name, index) =>
    Array.from({ length: 240 }, (_, count) => ({
      strategyId: index + 1,
      stage: 'live',
      closedAt: FIRST_CLOSE + Math.floor(((count + random()) * DAY_MS) / 4),
      cents: centsAt(name === 'Fading' && count > 150 ? 0.25 : 0.72, random),
      outcome: null,
      positionId: withPositions && random() < 0.2 ? `P${Math.floor(count / 12)}` : null,
    })),
  );
}

/** Sets up the open desk, and then imports the trades in one go. */
export async function load(head: Caller, trades: ModelTrade[], timeZone: string, bandInCents = 0) {
  await head.call('PATCH /api/v1/desk', { body: { timeZone } });
  for (const name of NAMES) await addStrategy(head, name, { worstDay: '9', scratchBand: decimalOf(bandInCents) });
  const rows = trades.map(({ strategyId, stage, closedAt, cents, positionId }) =>
    [NAMES[strategyId - 1], stage, isoOf(closedAt), decimalOf(cents!), positionId].join(),
  );
  await importText(head, csv('strategy,stage,closed_at,pnl,position_id', ...rows), { strategy: undefined });
}

/** Everything that the leaderboard says, less what differs between two desks with the same trades. */
export async function figuresOf(head: Caller, query = {}) {
  const { strategies } = await head.call('GET /api/v1/leaderboard', { query });
  return strategies.map(({ ownerId, ...figures }) => figures);
}
