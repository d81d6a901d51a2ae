import { beforeEach, describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { refuseCurrencyName } from '../../lib/domain/money/currency';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, changeStrategy } from '../support/desk';
import { csv, importText, records } from '../support/import';

useFreshDesk();
let head: Person, owner: Person, rival: Person;
beforeEach(async () => {
  [head, owner, rival] = [await person('head'), await person('trader', 'owner'), await person('trader', 'rival')];
});

const rowOf = (strategy: string, currency: string, day = 3) =>
  csv('strategy,closed_at,pnl,currency', `${strategy},2025-03-0${day} 10:00,${day},${currency}`);
const create = (by: Person, body: object) => by.send('POST /api/v1/strategies', { body });
const change = (by: Person, { id }: { id: number }, body: object) =>
  by.send('PATCH /api/v1/strategies/{id}', { params: { id }, body });
const upload = (by: Person, raw: string) => by.send('POST /api/v1/imports', { raw });

it.each([{ worstDay: '500' }, { scratchBand: '5' }])('only a head changes the currency under %o', async (limit) => {
  const strategy = await addStrategy(owner, 'Carry');
  expect((await change(owner, strategy, { currency: 'EUR' })).status).toBe(200);
  await changeStrategy(head, strategy, limit);
  expect((await change(owner, strategy, { currency: 'JPY' })).status).toBe(403);
  expect((await change(owner, strategy, { currency: 'EUR', name: 'Carry trade' })).status).toBe(200);
  expect((await change(head, strategy, { currency: 'JPY' })).status).toBe(200);
});

describe('NAME (EUR)', () => {
  it("cannot be made beside another trader's NAME, by any route", async () => {
    await addStrategy(owner, 'Carry');
    const [inEuros, named] = [
      await addStrategy(rival, 'Mine', { currency: 'EUR' }),
      await addStrategy(rival, 'Carry (GBP)'),
    ];
    const answers = [
      await create(rival, { name: 'carry (eur)', currency: 'EUR' }),
      await change(rival, inEuros, { name: 'Carry (EUR)' }),
      await change(rival, named, { currency: 'GBP' }),
      await upload(rival, rowOf('Carry', 'EUR')),
      await upload(rival, rowOf('Carry (EUR)', 'EUR')),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
    expect((await create(owner, { name: 'Carry (EUR)', currency: 'EUR' })).status).toBe(201);
  });

  it('keeps another trader from taking NAME itself', async () => {
    await addStrategy(owner, 'Carry (EUR)', { currency: 'EUR' });
    expect((await create(rival, { name: 'Carry' })).status).toBe(403);
  });

  it("goes to NAME's owner when a head's import makes it", async () => {
    await addStrategy(owner, 'Carry');
    await upload(head, rowOf('Carry', 'EUR', 3));
    await upload(owner, rowOf('Carry', 'EUR', 4));
    await upload(head, rowOf('Carry', 'EUR', 5));
    expect(await records(head)).toEqual({ Carry: '0-0-0 0 USD', 'Carry (EUR)': '3-0-0 12 EUR' });
  });

  it.each([true, false])('of another owner takes rows only by its full name (NAME exists: %s)', async (hasPlain) => {
    await addStrategy(rival, 'Carry (EUR)', { currency: 'EUR' });
    if (hasPlain) await addStrategy(head, 'Carry', { ownerId: owner.id });
    const { status, body } = await upload(head, rowOf('Carry', 'EUR'));
    expect([status, body.error.message]).toEqual([409, expect.stringContaining('which rival owns')]);
    await importText(head, rowOf('Carry', 'EUR'), { strategy: 'Carry (EUR)' });
    expect((await records(head))['Carry (EUR)']).toBe('1-0-0 3 EUR');
  });
});

describe("a currency's name", () => {
  it.each([
    ['Euro', 'EUR'],
    ['dollars', 'USD'],
    ['YEN', 'JPY'],
  ])('such as %s is refused wherever one is chosen, with its code', async (currency, code) => {
    const answers = [
      await create(head, { name: 'Pairs', currency }),
      await change(head, await addStrategy(head, 'Carry'), { currency }),
      await head.send('PATCH /api/v1/desk', { body: { currency } }),
      await upload(head, rowOf('Pairs', currency)),
      await upload(head, rowOf('Carry', currency)),
    ];
    const refusal = { status: 400, body: { error: { message: expect.stringContaining(`such as ${code}`) } } };
    expect(answers).toMatchObject(Array(5).fill(refusal));
  });

  it('is never an ISO code or a common coin', () => {
    for (const code of [...Intl.supportedValuesOf('currency'), 'BTC', 'USDT', 'USDS', 'DOGE', 'SOL', 'GBX'])
      expect(() => refuseCurrencyName(code), code).not.toThrow();
  });

  it('still works where it was stored before', async () => {
    const { id } = await addStrategy(owner, 'Carry');
    await database().write(({ db }) => db.strategy.update({ where: { id }, data: { currency: 'EURO' } }));
    await upload(owner, rowOf('Carry', 'Euro'));
    await changeStrategy(owner, { id }, { name: 'Old carry', currency: 'EURO' });
    expect(await records(head)).toEqual({ 'Old carry': '1-0-0 3 EURO' });
  });
});
