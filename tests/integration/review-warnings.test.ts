import { expect, it, vi } from 'vitest';
import { database } from '../../lib/db/database';
import { DAY_MS, HOUR_MS } from '../../lib/domain/time/calendar';
import { addRecord, addResults, addStrategy, importDays, logTrade } from '../support/desk';
import { csv, importText, undoImport } from '../support/import';
import { freeze, head } from './review-desk';

const changes = () => head.call('GET /api/v1/review', { query: {} });
const log = (strategy: string, pnl: string) => logTrade(head, { strategy, pnl });
const anHourLater = () => vi.setSystemTime(Date.now() + HOUR_MS);
const repeated = (pattern: number[], days: number) =>
  Array.from({ length: days }, (_, day) => pattern[day % pattern.length]);
const setRate = (date: string, rate: string) =>
  head.send('POST /api/v1/rates', { body: { currency: 'EUR', date, rate } });

it('brings back a strategy that loses much more after a decision', async () => {
  const { id } = await addStrategy(head, 'Slide', { drawdownLimit: '500' });
  await log('Slide', '-1000');
  await head.call('POST /api/v1/decisions', { body: { strategyId: id, choice: 'keep', reason: 'It will turn' } });
  vi.setSystemTime(Date.now() + DAY_MS);
  await log('Slide', '-100');
  expect((await changes()).needsDecision).toEqual([]);
  await log('Slide', '-3800');
  expect((await changes()).needsDecision).toMatchObject([{ lostSinceDecision: '3900', atStake: '4900' }]);
});

it("orders warnings by money in the desk's currency", async () => {
  await setRate('2025-01-01', '2');
  await addStrategy(head, 'Small', { drawdownLimit: '200' });
  await addStrategy(head, 'Large', { worstDay: '100' });
  await addStrategy(head, 'Euros', { worstDay: '100', currency: 'EUR' });
  await log('Small', '-250');
  await log('Large', '-142000');
  await log('Euros', '-130');
  expect((await changes()).needsDecision.map(({ strategy }) => strategy.name)).toEqual(['Large', 'Euros', 'Small']);
});

it('lists no rank move for a strategy that others merely passed', async () => {
  await addRecord(head, 'Still', 2, 1);
  await freeze();
  for (const name of ['One', 'Two']) await addRecord(head, name, 9, 0);
  expect((await changes()).rankMoves).toEqual([]);
});

it('shows what a retyped rate did to earlier P&L, apart from new and back-dated trades', async () => {
  await addResults(head, 'Bunds', [1000], { currency: 'EUR' });
  await setRate('2024-01-01', '1.1');
  await log('Bunds', '200');
  await freeze();
  anHourLater();
  await log('Bunds', '30');
  await importDays(head, 'Bunds', [7], '2024-06-01');
  await setRate('2025-06-11', '5');
  expect((await changes()).money.revalued).toBeNull();
  await setRate('2024-01-01', '11');
  // 1,200 at 11, less the same at 1.1.
  expect((await changes()).money).toMatchObject({
    revalued: { currency: 'USD', netPnl: '11880' },
    traded: { converted: { netPnl: '330' } },
    restated: { converted: { netPnl: '77' } },
  });
});

it("refuses a rate dated after tomorrow, and leads with today's", async () => {
  await setRate('2025-06-10', '1.1');
  await setRate('2025-06-11', '1.2');
  expect((await setRate('2025-06-12', '9')).body).toMatchObject({ error: { field: 'date' } });
  expect((await head.call('GET /api/v1/rates')).currencies).toMatchObject([{ rates: 2, latest: { rate: '1.1' } }]);
});

it('does not pass off a verdict lifted by a huge loss as a recovery', async () => {
  await addResults(head, 'Bleed', repeated([40, 40, -60, -60, -60], 200), { worstDay: '300' });
  await freeze();
  await importDays(head, 'Bleed', [-2000, -8000], '2025-01-01');
  expect((await changes()).verdictChanges).toMatchObject([
    { from: 'losing', to: 'unproven', why: expect.stringMatching(/^This is no recovery: .* further 10,000(.00)? USD/) },
  ]);
  const { strategies } = await head.call('GET /api/v1/leaderboard', { query: {} });
  expect(strategies[0]?.why).toMatch(/That is no comfort: it has lost money, and one outsized loss/);
});

it('says what Keep and a daily risk hide', async () => {
  await addResults(head, 'Steady', [...repeated([200, -200], 59), -42_000]);
  await addStrategy(head, 'New');
  await importDays(head, 'New', repeated([5000, -5000], 10), '2024-02-20');
  const { strategies } = await head.call('GET /api/v1/sizing');
  const cautions = Object.fromEntries(strategies.map((row) => [row.name, row.cautions]));
  // The root of (59 × 200² + 42,000²) / 60 is 5,426.
  const quiet = expect.stringMatching(/^It has gone quiet/);
  expect(cautions.Steady).toEqual([expect.stringMatching(/loss of about 42,000 USD .* 5,430, not 200\.$/), quiet]);
  expect(cautions.New).toEqual([expect.stringMatching(/^It holds 9\d\.\d% of the desk's risk/), quiet]);
});

it.each(['2017-01-03', '2023-06-01'])('keeps the pace of desk days despite a stray trade on %s', async (date) => {
  await addResults(head, 'Daily', repeated([200, -100], 60));
  await addStrategy(head, 'Old');
  await importDays(head, 'Old', [1], date);
  // It trades every day, and the pause before it may add at most a week to its 60 days.
  expect((await head.call('GET /api/v1/sizing')).daysAYear).toBeGreaterThan((365 * 61) / 68);
});

it('does not raise a loss again for small trades later on its day', async () => {
  const { id } = await addResults(head, 'Blow', repeated([100, -100], 60), { drawdownLimit: '2000' });
  await log('Blow', '500');
  await log('Blow', '-3500');
  await freeze();
  await head.call('POST /api/v1/decisions', { body: { strategyId: id, choice: 'keep', reason: 'A one-off' } });
  anHourLater();
  for (const pnl of ['1', '-5']) await log('Blow', pnl);
  expect(await changes()).toMatchObject({ newFlags: [], needsDecision: [] });
  await log('Blow', '-9000');
  expect((await changes()).newFlags).toMatchObject([{ flags: expect.arrayContaining(['outsized-loss']) }]);
});

it("counts the review's own day in the deepest drawdown of a review that kept none", async () => {
  await addResults(head, 'Blow', [100, -50]);
  await log('Blow', '-3000');
  const { id } = await freeze();
  await database().write(async ({ db }) => {
    const { id: _, figures, ...review } = await db.review.findUniqueOrThrow({ where: { id } });
    await db.review.create({ data: { ...review, figures: figures.replace(/,"maxDrawdown":"\d+"/, '') } });
  });
  expect((await changes()).deepestDrawdowns).toEqual([]);
  vi.setSystemTime(Date.now() + DAY_MS);
  await log('Blow', '-10');
  expect((await changes()).deepestDrawdowns).toMatchObject([{ from: '3050', to: '3060' }]);
});

it('says how much of an undone back-dated import another one still holds', async () => {
  await freeze();
  const first = await importText(head, csv('closed_at,pnl', '2024-01-02,5', '2024-01-03,6', '2024-01-04,7'));
  await importText(head, csv('closed_at,pnl', '2024-01-02,5', '2024-01-03,6'));
  await undoImport(head, first);
  expect((await changes()).backdatedImports.imports).toMatchObject([{ trades: 3, undone: true, leftByUndo: 2 }]);
});
