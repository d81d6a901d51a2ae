import type { Input } from '../../lib/contracts/operations';
import type { Caller } from './api';
import { csv, importText } from './import';
import type { Decided } from './method';

type NewStrategy = Input<'POST /api/v1/strategies'>['body'];
type StrategyChange = Input<'PATCH /api/v1/strategies/{id}'>['body'];
type DaySettings = Partial<NewStrategy> & { win?: number; loss?: number };
type Result = Decided | 'scratch';
type Held = { id: number; revision: number };
type Move = Input<'POST /api/v1/trades/{id}/move'>['body'];
type NewTrade = Input<'POST /api/v1/trades'>['body'];

export function addStrategy(by: Caller, name: string, settings: Partial<NewStrategy> = {}) {
  return by.call('POST /api/v1/strategies', { body: { name, ...settings } });
}

export function logTrade(by: Caller, body: NewTrade) {
  return by.call('POST /api/v1/trades', { body });
}

/** A strategy whose wins make 1 each and whose losses lose 1 each. */
export async function addRecord(by: Caller, name: string, wins: number, losses: number, settings = {}) {
  const strategy = await addStrategy(by, name, settings);
  const amounts = [...Array(wins).fill('1'), ...Array(losses).fill('-1')];
  await Promise.all(amounts.map((pnl) => logTrade(by, { strategy: name, pnl })));
  return strategy;
}

/** Imports a day for each item, from the start of 2024 unless told otherwise. A day's trades close a second apart. */
export function importDays(by: Caller, strategy: string, days: (Result | Result[])[], from = '2024-01-01') {
  const rows = days.flatMap((results, day) =>
    [results].flat().map((result, second) => {
      const closedAt = new Date(Date.parse(`${from}T12:00Z`) + day * 86_400_000 + second * 1000).toISOString();
      return typeof result === 'number' ? `${closedAt},${result},` : `${closedAt},,${result}`;
    }),
  );
  return importText(by, csv('closed_at,pnl,outcome', ...rows), { strategy });
}

/** A strategy with these days from the start of 2024. */
export async function addResults(
  by: Caller,
  name: string,
  days: (Result | Result[])[],
  settings: Partial<NewStrategy> = {},
) {
  const strategy = await addStrategy(by, name, settings);
  await importDays(by, name, days);
  return strategy;
}

/** A strategy with one trade a day from the start of 2024: the wins, and then the losses. */
export function addDays(by: Caller, name: string, wins: number, losses: number, settings: DaySettings = {}) {
  const { win = 1, loss = -1, ...judgedBy } = settings;
  return addResults(by, name, [...Array(wins).fill(win), ...Array(losses).fill(loss)], judgedBy);
}

export async function latestTradeOf(by: Caller, { id }: { id: number }) {
  return (await by.call('GET /api/v1/strategies/{id}/trades', { params: { id }, query: { limit: 1 } })).trades[0];
}

export function changeStrategy(by: Caller, { id }: { id: number }, body: StrategyChange) {
  return by.call('PATCH /api/v1/strategies/{id}', { params: { id }, body });
}

export function decide(by: Caller, strategy: { id: number }, status: StrategyChange['status'], reason = 'Reviewed') {
  return changeStrategy(by, strategy, { status, reason });
}

export function correctTrade(by: Caller, { id, revision }: Held, facts: Partial<NewTrade>) {
  const body = { revision, reason: 'Mistyped', ...facts };
  return by.call('POST /api/v1/trades/{id}/correct', { params: { id }, body });
}

export function moveTrade(by: Caller, { id, revision }: Held, to: Partial<Move>) {
  return by.call('POST /api/v1/trades/{id}/move', { params: { id }, body: { revision, reason: 'Misfiled', ...to } });
}

export function voidTrade(by: Caller, { id, revision }: Held) {
  return by.call('POST /api/v1/trades/{id}/void', { params: { id }, body: { revision, reason: 'Never filled' } });
}

export function standingOf(by: Caller, { id }: { id: number }, query = {}) {
  return by.call('GET /api/v1/strategies/{id}', { params: { id }, query });
}
