import { afterEach, describe, expect, it, vi } from 'vitest';
import { database } from '../../lib/db/database';
import { CLIENT_ADDRESS_HEADER } from '../../lib/http/headers';
import { limitAttempts } from '../../lib/services/access/attempts';
import { anonymous, browserOf, PASSWORD, person, welcome, type Caller } from '../support/api';
import { useFreshDesk } from '../support/database';

useFreshDesk();
afterEach(() => vi.useRealTimers());

function signIn(email: string, password = PASSWORD, headers = {}) {
  return anonymous.send('POST /api/v1/session', { body: { email, password }, headers });
}

const from = (address: string) => ({ [CLIENT_ADDRESS_HEADER]: address });

/** Fails without the slow password hash. */
async function guess(email: string, address: string, times: number) {
  for (let count = 0; count < times; count++) {
    const failure = limitAttempts(email, { address, cookies: '' }, () => Promise.reject(new Error('Wrong')));
    await expect(failure).rejects.toThrow('Wrong');
  }
}

const statusOf = async (browser: Caller) => (await browser.send('GET /api/v1/session')).status;
const skipMinutes = (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);

describe('signing in', () => {
  it('sets a cookie that scripts cannot read, marked Secure behind HTTPS', async () => {
    const trader = await person('trader');
    await welcome(trader);
    const answer = await signIn(' Trader@Example.com ', PASSWORD, { 'x-forwarded-proto': 'https' });
    const attributes = answer.headers.getSetCookie()[0].split('; ');
    expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Lax', 'Secure']));
    expect(await statusOf(browserOf(answer))).toBe(200);
    expect(JSON.stringify(await database().read.account.findMany())).not.toContain(PASSWORD);
  });

  it('answers a wrong password and an unknown person alike', async () => {
    await welcome(await person('trader'));
    const [wrong, unknown] = [await signIn('trader@example.com', 'wrong'), await signIn('nobody@example.com')];
    expect([wrong.status, unknown.status]).toEqual([401, 401]);
    expect(wrong.body).toEqual(unknown.body);
  });

  it('allows an address ten failures at an account in fifteen minutes, even when they come at once', async () => {
    const trader = await person('trader');
    await welcome(trader);
    const guesses = await Promise.all(Array.from({ length: 13 }, () => signIn(trader.email, 'wrong')));
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429, 429]);

    const locked = await signIn(trader.email);
    expect(locked.status).toBe(429);
    expect(Number(locked.headers.get('retry-after'))).toBeGreaterThan(0);
    skipMinutes(16);
    expect((await signIn(trader.email)).status).toBe(200);
  });

  it('allows an address a hundred failures across accounts', async () => {
    for (let count = 0; count < 99; count++) await guess(`${count}@example.com`, '192.0.2.1', 1);
    const status = async (address: string) => (await signIn('nobody@example.com', 'wrong', from(address))).status;
    expect([await status('192.0.2.1'), await status('192.0.2.1'), await status('192.0.2.2')]).toEqual([401, 429, 401]);
  });
});

describe('someone guessing a password', () => {
  const email = 'trader@example.com';
  const statusFrom = async (address: string, password = PASSWORD, by = anonymous) =>
    (await by.send('POST /api/v1/session', { body: { email, password }, headers: from(address) })).status;

  it('does not keep its owner out at another address, and gains no tries when the owner signs in', async () => {
    await welcome(await person('trader'));
    await guess(email, '192.0.2.1', 10);
    expect([await statusFrom('192.0.2.2'), await statusFrom('192.0.2.1')]).toEqual([200, 429]);
  });

  it("does not keep out the owner's own browser at the same address, even after signing out", async () => {
    const [own, anothers] = [await welcome(await person('trader')), await welcome(await person('viewer'))];
    await own.call('DELETE /api/v1/session');
    await guess(email, '192.0.2.1', 10);
    await Promise.all(Array.from({ length: 9 }, (_, index) => guess(`${index}@example.com`, '192.0.2.1', 10)));
    expect(await statusFrom('192.0.2.1', PASSWORD, anothers)).toBe(429);
    expect(await statusFrom('192.0.2.1', PASSWORD, own)).toBe(200);
  });

  it("gets only ten more tries with the owner's cookie, and none once the password changes", async () => {
    const browser = await welcome(await person('trader'));
    await guess(email, '192.0.2.1', 10);
    const guesses = await Promise.all(Array.from({ length: 11 }, () => statusFrom('192.0.2.1', 'wrong', browser)));
    expect(guesses.sort()).toEqual([...Array(10).fill(401), 429]);

    const body = { currentPassword: PASSWORD, newPassword: `another ${PASSWORD}` };
    await browserOf(await signIn(email)).call('PUT /api/v1/session/password', { body });
    await guess(email, '192.0.2.1', 10);
    expect(await statusFrom('192.0.2.1', 'wrong', browser)).toBe(429);
  });

  it('gets two tries an address after thirty from anywhere, and the owner still gets in', async () => {
    await welcome(await person('trader'));
    for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.3']) await guess(email, address, 10);
    await guess(email, '192.0.2.4', 2);
    expect(await statusFrom('192.0.2.4')).toBe(429);
    expect([await statusFrom('192.0.2.5', 'a slip'), await statusFrom('192.0.2.5')]).toEqual([401, 200]);
  });

  it.each([
    ['2001:db8:0:1::1', '2001:DB8:0:1:a:b:c:d', 429],
    ['2001:db8::1', '2001:db8:0:0:1::', 429],
    ['2001:db8:0:1::1', '2001:db8:0:2::1', 401],
    ['::ffff:192.0.2.1', '192.0.2.1', 429],
    ['::ffff:192.0.2.1', '::ffff:192.0.2.2', 401],
  ])('who moves from %s to %s gets %i', async (first, second, status) => {
    await guess(email, first, 10);
    expect(await statusFrom(second)).toBe(status);
  });
});

describe('a session', () => {
  it('ends on signing out', async () => {
    const browser = await welcome(await person('trader'));
    await browser.call('DELETE /api/v1/session');
    expect(await statusOf(browser)).toBe(401);
  });

  it('ends after a fortnight', async () => {
    const browser = await welcome(await person('trader'));
    skipMinutes(13 * 24 * 60);
    expect(await statusOf(browser)).toBe(200);
    skipMinutes(2 * 24 * 60);
    expect(await statusOf(browser)).toBe(401);
  });

  it('ends when the password is changed in another browser', async () => {
    const trader = await person('trader');
    const [here, elsewhere] = [await welcome(trader), browserOf(await signIn(trader.email))];
    const change = (by: Caller, currentPassword: string) =>
      by.send('PUT /api/v1/session/password', { body: { currentPassword, newPassword: `another ${PASSWORD}` } });
    expect((await change(trader, PASSWORD)).status).toBe(403);
    expect((await change(here, 'wrong')).body.error.field).toBe('currentPassword');

    const renewed = browserOf(await change(here, PASSWORD));
    expect([await statusOf(renewed), await statusOf(elsewhere)]).toEqual([200, 401]);
    expect((await signIn(trader.email)).status).toBe(401);
  });

  it('ends for good when its person is disabled', async () => {
    const [head, trader] = [await welcome(await person('head')), await person('trader')];
    const browser = await welcome(trader);
    const setDisabled = (disabled: boolean) =>
      head.call('PATCH /api/v1/users/{id}', { params: { id: trader.id }, body: { disabled } });
    await setDisabled(true);
    expect([await statusOf(browser), await statusOf(trader), (await signIn(trader.email)).status]).toEqual([
      401, 401, 403,
    ]);
    await setDisabled(false);
    expect([await statusOf(browser), await statusOf(trader)]).toEqual([401, 200]);
  });
});
