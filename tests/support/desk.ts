import type { Input } from '../../lib/contracts/operations';
import type { Caller } from './api';

type NewStrategy = Input<'POST /api/v1/strategies'>['body'];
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

export function standingOf(by: Caller, { id }: { id: number }) {
  return by.call('GET /api/v1/strategies/{id}', { params: { id } });
}
