import { expect, it, vi } from 'vitest';
import { DAY_MS } from '../../lib/domain/time/calendar';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { addStrategy, changeStrategy, correctTrade, decide, logTrade, moveTrade, voidTrade } from '../support/desk';
import { csv, importText } from '../support/import';
import { head } from './review-desk';

const ago = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString();
const log = (pnl: string, daysAgo = 0, more = {}) =>
  logTrade(head, { strategy: 'Carry', pnl, closedAt: ago(daysAgo), ...more });
const wait = (days: number) => vi.setSystemTime(Date.now() + days * DAY_MS);

async function isFlagged(flag: 'outsized-loss' | 'past-drawdown-limit' | 'traded-while-stopped', query = {}) {
  expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
  return (await head.call('GET /api/v1/leaderboard', { query: { flag, ...query } })).total === 1;
}

it('flags a loss over four times the root mean square of 20 earlier days, for 7 days', async () => {
  await addStrategy(head, 'Carry');
  const rows = Array.from({ length: 19 }, (_, day) => `${ago(40 - day)},${day % 2 ? -100 : 100}`);
  await importText(head, csv('closed_at,pnl', ...rows), { strategy: 'Carry' });
  const loss = await log('-400', 6);
  const further = await log('-0.01', 6);
  await log('5', 1);
  expect(await isFlagged('outsized-loss')).toBe(false);

  await log('100', 50);
  expect(await isFlagged('outsized-loss')).toBe(true);
  await voidTrade(head, further);
  expect(await isFlagged('outsized-loss')).toBe(false);
  await correctTrade(head, loss, { pnl: '-401' });
  expect(await isFlagged('outsized-loss')).toBe(true);
  wait(0.5);
  expect(await isFlagged('outsized-loss')).toBe(false);
});

it('flags a drawdown while it is past the limit, whatever the dates on show', async () => {
  const carry = await addStrategy(head, 'Carry');
  await log('900', 3);
  await log('-500', 2);
  await changeStrategy(head, carry, { drawdownLimit: '500' });
  expect(await isFlagged('past-drawdown-limit')).toBe(false);
  await log('-0.01', 1);
  expect(await isFlagged('past-drawdown-limit', { from: ago(1).slice(0, 10) })).toBe(true);
  await log('1');
  expect(await isFlagged('past-drawdown-limit')).toBe(false);
});

it('dates a drawdown from the day of its peak, not from that of the first fall', async () => {
  await addStrategy(head, 'Carry', { drawdownLimit: '100' });
  const { closedAt } = await log('500', 6);
  await log('-900', 1);
  const { newFlags } = await head.call('GET /api/v1/review');
  expect(JSON.stringify(newFlags[0].causes)).toContain(closedAt);
});

it('flags a live trade opened since the stop, until it is taken back or the strategy is reinstated', async () => {
  const carry = await addStrategy(head, 'Carry');
  await decide(head, carry, 'paused');
  wait(2);
  await log('1', 0, { openedAt: ago(3) });
  await log('1', 0, { stage: 'paper' });
  expect(await isFlagged('traded-while-stopped')).toBe(false);

  const rogue = await log('1', 1);
  await decide(head, carry, 'retired');
  expect(await isFlagged('traded-while-stopped', { attention: true })).toBe(true);
  await moveTrade(head, rogue, { stage: 'paper' });
  expect(await isFlagged('traded-while-stopped')).toBe(false);

  const file = csv('opened_at,closed_at,pnl', `${ago(1.5)},${ago(1.2)},7`);
  const { id } = await importText(head, file, { strategy: 'Carry' });
  expect(await isFlagged('traded-while-stopped')).toBe(true);
  await head.call('POST /api/v1/imports/{id}/undo', { params: { id: id! }, body: {} });
  expect(await isFlagged('traded-while-stopped')).toBe(false);

  await log('1');
  await decide(head, carry, 'active');
  expect(await isFlagged('traded-while-stopped')).toBe(false);
  wait(1);
  await decide(head, carry, 'paused');
  expect(await isFlagged('traded-while-stopped')).toBe(false);
});
