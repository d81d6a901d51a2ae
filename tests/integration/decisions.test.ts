import { expect, it } from 'vitest';
import { person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addDays, addRecord, changeStrategy, correctTrade, decide, latestTradeOf, standingOf } from '../support/desk';
import { ownPEdgeOf } from '../support/method';
import { run } from '../unit/records';

useFreshDesk();

it('a decision keeps the figures of its moment', async () => {
  const head = await person('head');
  const other = await addRecord(head, 'Gap fade 2', 30, 1);
  const gap = await addDays(head, 'Gap fade', 110, 90);
  await decide(head, gap, 'retired', 'Unproven after a year');
  await correctTrade(head, await latestTradeOf(head, gap), { pnl: '5' });
  await changeStrategy(head, gap, { name: 'Gaps', breakEven: 0.4, status: 'active', reason: 'Restated' });
  await decide(head, other, 'paused');

  expect((await head.call('GET /api/v1/decisions', { query: { strategyId: gap.id } })).decisions).toMatchObject([
    {
      from: 'retired',
      to: 'active',
      figures: { wins: 111, netPnl: '26', pEdge: expect.closeTo(ownPEdgeOf([...run(110, 89), 5]), 9) },
    },
    {
      from: 'active',
      to: 'retired',
      author: 'head',
      reason: 'Unproven after a year',
      strategy: { name: 'Gap fade', breakEven: 0.5 },
      figures: { rank: 2, wins: 110, netPnl: '20', verdict: 'unproven', pEdge: expect.closeTo(0.8763102, 7) },
      flags: ['decaying', 'gone-quiet'],
    },
  ]);
  expect(await standingOf(head, gap)).toMatchObject({ name: 'Gaps', status: 'active', sceptical: { a: 151 } });
});

it('a change of status needs a reason, and the same status again is no decision', async () => {
  const head = await person('head');
  const { id } = await addRecord(head, 'Carry', 1, 0);
  for (const reason of [undefined, ' ']) {
    const { status, body } = await head.send('PATCH /api/v1/strategies/{id}', {
      params: { id },
      body: { status: 'paused', reason },
    });
    expect([status, body.error.field]).toEqual([400, 'reason']);
  }
  await changeStrategy(head, { id }, { status: 'active' });
  expect((await head.call('GET /api/v1/decisions')).decisions).toEqual([]);
  expect((await standingOf(head, { id })).status).toBe('active');
});

it('the second of two heads to pause a strategy is told who did, and that their reason was not kept', async () => {
  const [head, deputy] = [await person('head'), await person('head', 'deputy')];
  const { id } = await addRecord(head, 'Carry', 1, 0);
  await decide(head, { id }, 'paused', 'Thin market');
  const body = { status: 'paused', reason: 'Past its limit' } as const;
  const message = 'head has already paused Carry ("Thin market"). Your decision and its reason were not recorded.';
  expect(await deputy.send('PATCH /api/v1/strategies/{id}', { params: { id }, body })).toMatchObject({
    status: 409,
    body: { error: { message } },
  });
  expect((await head.call('GET /api/v1/decisions')).decisions).toMatchObject([{ reason: 'Thin market' }]);

  // A script may send every setting each time. The reason is then kept with those that changed.
  await changeStrategy(deputy, { id }, { ...body, worstDay: '500' });
  const { changes } = await head.call('GET /api/v1/strategies/{id}/changes', { params: { id } });
  expect(changes[0]).toMatchObject({ setting: 'worstDay', reason: 'Past its limit' });
});
