import { describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { anonymous, PASSWORD, person, welcome, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, logTrade } from '../support/desk';
import { csv, importText, records } from '../support/import';
import { PRICES } from './access-table';

useFreshDesk();

const join = ({ linkToken: token }: Person, name: string) =>
  anonymous.send('POST /api/v1/session/welcome', { body: { token, name, password: PASSWORD } });

describe("a person's name", () => {
  it.each(['Head', 'h\u0435ad', 'Machine’s owner'])('cannot be taken as %j, by them or by a head', async (name) => {
    const [head, trader] = [await welcome(await person('head')), await person('trader')];
    const answers = [
      await join(trader, name),
      await head.send('PATCH /api/v1/users/{id}', { params: { id: trader.id }, body: { name } }),
      await head.send('POST /api/v1/users', { body: { email: 'new@example.com', role: 'viewer', name } }),
    ];
    expect(answers).toMatchObject(Array(3).fill({ status: 409, body: { error: { field: 'name' } } }));
    expect((await join(trader, 'Trader')).status).toBe(200);
  });

  it('is their whole email by default, where its first part is taken', async () => {
    const head = await welcome(await person('head'));
    const { user } = await head.call('POST /api/v1/users', { body: { email: 'head@example.org', role: 'viewer' } });
    expect(user.name).toBe('head@example.org');
  });

  it('can be kept, where two were stored alike', async () => {
    const [, trader] = [await person('head'), await person('trader')];
    await database().write(({ db }) => db.user.update({ where: { id: trader.id }, data: { name: 'head' } }));
    expect((await join(trader, 'head')).status).toBe(200);
  });
});

describe('a name with a direction override', () => {
  const name = 'Carry \u202e01G';

  it('cannot be given to anything', async () => {
    const [head, trader] = [await welcome(await person('head')), await person('trader')];
    const { id } = await addStrategy(head, 'Carry');
    const answers = [
      await join(trader, name),
      await head.send('POST /api/v1/strategies', { body: { name } }),
      await head.send('PATCH /api/v1/strategies/{id}', { params: { id }, body: { name } }),
      await head.send('POST /api/v1/imports', { raw: csv('strategy,closed_at,pnl', `${name},2025-03-03,5`) }),
      await head.send('POST /api/v1/tokens', { body: { name } }),
      await head.send('POST /api/v1/reviews', { body: { title: name } }),
      await head.send('POST /api/v1/series/files', { query: { name }, raw: PRICES }),
      await head.send('PATCH /api/v1/desk', { body: { name } }),
    ];
    const refusal = { status: 400, body: { error: { message: expect.stringContaining('U+202E') } } };
    expect(answers).toMatchObject(Array(8).fill(refusal));
  });

  it('still takes trades, where it was stored before', async () => {
    const head = await person('head');
    const { id } = await addStrategy(head, 'Carry');
    await database().write(({ db }) =>
      db.strategy.update({ where: { id }, data: { name, nameKey: name.toLowerCase() } }),
    );
    await logTrade(head, { strategy: name, pnl: '1' });
    await importText(head, csv('closed_at,pnl', '2025-03-03,5'), { strategy: name });
    expect(await records(head)).toEqual({ [name]: '2-0-0 6 USD' });
  });
});
