import { expect, it } from 'vitest';
import { person, type Caller } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addDays, addStrategy, standingOf } from '../support/desk';

useFreshDesk();

const mark = (by: Caller, { id }: { id: number }, date: string, reason = 'Wider stops') =>
  by.send('POST /api/v1/strategies/{id}/markers', { params: { id }, body: { date, reason } });
const unmark = (by: Caller, { id }: { id: number }, markerId: number) =>
  by.send('DELETE /api/v1/strategies/{id}/markers/{markerId}', {
    params: { id, markerId },
    query: { reason: 'Wrong day' },
  });
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

it('changes no figure, says when it is hindsight, and leaves its coming and going on record', async () => {
  const trader = await person('trader');
  const strategy = await addDays(trader, 'S', 3, 5);
  const params = { id: strategy.id };
  const before = await standingOf(trader, strategy);
  await mark(trader, strategy, daysAgo(2));
  const late = await mark(trader, strategy, daysAgo(40), 'New filter');
  expect(late.status).toBe(201);
  expect((await trader.call('GET /api/v1/strategies/{id}/markers', { params })).markers).toMatchObject([
    { date: daysAgo(40), reason: 'New filter', daysLate: 40, hindsight: true },
    { date: daysAgo(2), hindsight: false },
  ]);
  expect(await standingOf(trader, strategy)).toEqual(before);

  await unmark(trader, strategy, late.body.id);
  expect((await trader.call('GET /api/v1/strategies/{id}/markers', { params })).markers).toHaveLength(1);
  const { changes } = await trader.call('GET /api/v1/strategies/{id}/changes', { params });
  expect(changes.slice(0, 2)).toMatchObject([
    { setting: 'marker', from: daysAgo(40), to: null, reason: 'Wrong day' },
    { setting: 'marker', from: null, to: daysAgo(40), reason: 'New filter' },
  ]);
});

it("refuses a future or repeated date, no reason, and another trader's strategy", async () => {
  const [owner, other] = [await person('trader'), await person('trader', 'other')];
  const [strategy, others] = [await addStrategy(owner, 'S'), await addStrategy(other, 'T')];
  const { id } = (await mark(owner, strategy, '2024-01-05')).body;
  const refusals = [
    await mark(owner, strategy, daysAgo(-2)),
    await mark(owner, strategy, '2024-02-30'),
    await mark(owner, strategy, '2024-01-06', ' '),
    await mark(owner, strategy, '2024-01-05'),
    await mark(other, strategy, '2024-01-07'),
    await unmark(other, strategy, id),
    await unmark(other, others, id),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([400, 400, 400, 409, 403, 403, 404]);
});
