import { expect, it } from 'vitest';
import type { Route } from '../../lib/contracts/operations';
import { database } from '../../lib/db/database';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { changePerson } from '../../lib/services/access/people';
import { createToken } from '../../lib/services/access/tokens';
import { caller, person, welcome, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, changeStrategy, logTrade } from '../support/desk';
import { ACCESS, furnishedDesk } from './access-table';

useFreshDesk();

async function limited({ id }: Person, strategies: string[]) {
  return caller({ authorization: `Bearer ${(await createToken(MACHINE_OWNER, id, 'Bot', strategies)).token}` });
}

const WRITES_TRADES = /^POST \/api\/v1\/(trades|imports)/;

// The table's requests write to Carry's trades.
it.each([[[]], [['Trend']], [['Carry']]])(
  "a head's token limited to %j is held to that on every route",
  async (names: string[]) => {
    const { people, subjects } = await furnishedDesk();
    const bot = await limited(people.head, names);
    const version = async () => (await people.head.call('GET /api/v1/desk')).version;
    for (const route of (Object.keys(ACCESS) as Route[]).filter((each) => ACCESS[each].from !== 'anonymous')) {
      const isRead = route.startsWith('GET');
      const isAllowed = isRead || (names.includes('Carry') && WRITES_TRADES.test(route));
      const trade = await logTrade(people.owner, { strategy: 'Carry', pnl: '1' });
      const before = await version();
      const response = await bot.request(route, ACCESS[route].request?.({ ...subjects, trade }));
      await response.body?.cancel();
      expect.soft(response.ok ? 'allowed' : response.status, route).toBe(isAllowed ? 'allowed' : 403);
      if (isRead || !isAllowed) expect.soft(await version(), `${route} wrote`).toBe(before);
    }
  },
);

it('cannot reach another strategy, or make one or a family, by way of its own', async () => {
  const head = await person('head');
  for (const name of ['Carry', 'Trend']) await addStrategy(head, name);
  const bot = await limited(head, ['Carry']);
  const { id, revision } = await logTrade(bot, { strategy: 'Carry', pnl: '-1' });
  const file = (strategy: string) => `strategy,closed_at,pnl\nCarry,2025-03-03,5\n${strategy},2025-03-04,7\n`;
  const trades = ['Carry', 'Trend'].map((strategy) => ({ strategy, pnl: '1' }));
  const answers = [
    await bot.send('POST /api/v1/trades/batch', { body: { trades } }),
    await bot.send('POST /api/v1/trades/{id}/move', {
      params: { id },
      body: { revision, strategy: 'Trend', reason: 'Misfiled' },
    }),
    await bot.send('POST /api/v1/imports', { raw: file('Trend') }),
    await bot.send('POST /api/v1/imports', { raw: file('Novel') }),
    await bot.send('POST /api/v1/imports', { raw: file('Carry'), query: { family: 'Carries', stage: 'backtest' } }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  expect(answers[0].body.error.field).toBe('trades.1.strategy');
  const { entry, strategy, family } = database().read;
  expect([await entry.count(), await strategy.count(), await family.count()]).toEqual([1, 2, 0]);
});

it("follows a rename, and never goes beyond its owner's reach", async () => {
  const [head, trader] = [await person('head'), await person('trader')];
  const carry = await addStrategy(trader, 'Carry');
  const browser = await welcome(trader);
  const create = (name: string) => browser.send('POST /api/v1/tokens', { body: { name: 'Bot', writesTo: [name] } });
  const { body: token } = await create('carry');
  const bot = caller({ authorization: `Bearer ${token.token}` });
  const log = async (strategy: string) =>
    (await bot.send('POST /api/v1/trades', { body: { strategy, pnl: '1' } })).status;

  await changeStrategy(trader, carry, { name: 'Roll' });
  await addStrategy(trader, 'Carry');
  expect([await log('Roll'), await log('Carry')]).toEqual([201, 403]);
  const { tokens } = await bot.call('GET /api/v1/tokens');
  expect(tokens.find(({ id }) => id === token.id)?.writesTo).toEqual([{ id: carry.id, name: 'Roll' }]);

  await addStrategy(head, 'Trend');
  for (const name of ['Trend', 'Absent'])
    expect(await create(name)).toMatchObject({ status: 400, body: { error: { field: 'writesTo' } } });
  await changePerson(MACHINE_OWNER, trader.id, { role: 'viewer' });
  expect(await log('Roll')).toBe(403);
});
