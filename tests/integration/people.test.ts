import { createHash } from 'node:crypto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { database } from '../../lib/db/database';
import { linkForFirstHead } from '../../lib/services/access/password-links';
import {
  anonymous,
  browserOf,
  caller,
  linkToken,
  PASSWORD,
  person,
  welcome,
  type Caller,
  type Person,
} from '../support/api';
import { useFreshDesk } from '../support/database';

useFreshDesk();
afterEach(() => vi.useRealTimers());

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const signedInHead = async () => welcome(await person('head'));

function redeem(token: string, more = {}) {
  return anonymous.send('POST /api/v1/session/welcome', { body: { token, password: PASSWORD, ...more } });
}

describe('a password link', () => {
  it('creates the first head, after which no such link works or is made', async () => {
    const [first, second] = [await linkForFirstHead(), await linkForFirstHead()].map((link) => linkToken(link!.path));
    expect((await redeem(first)).body.error.field).toBe('email');
    const browser = browserOf(await redeem(first, { email: 'head@example.com' }));
    expect((await browser.call('GET /api/v1/session')).user.role).toBe('head');
    expect((await redeem(second, { email: 'other@example.com' })).status).toBe(404);
    expect(await linkForFirstHead()).toBeUndefined();
  });

  it('has its secret only in the fragment, and says whom it is for until it is used', async () => {
    const body = { email: 'new@example.com', role: 'viewer' } as const;
    const { user, link } = await (await signedInHead()).call('POST /api/v1/users', { body });
    expect(link.path).toMatch(/^\/welcome#token=[\w-]{43}$/);
    const ask = () => anonymous.send('POST /api/v1/session/invitation', { body: { token: linkToken(link.path) } });
    expect((await ask()).body).toEqual({ kind: 'user', id: user.id, name: 'new', email: body.email });
    expect((await redeem(linkToken(link.path))).status).toBe(200);
    expect((await ask()).status).toBe(404);
  });

  it('works once, even when opened twice at once, and is not used up by a short password', async () => {
    const { linkToken: token } = await person('trader');
    expect((await redeem(token, { password: 'short' })).body.error.field).toBe('password');
    const answers = await Promise.all([redeem(token), redeem(token)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  });

  it('is stored hashed, and stops working when replaced or after three days', async () => {
    const [head, trader] = [await signedInHead(), await person('trader')];
    const token = linkToken((await head.call('POST /api/v1/users/{id}/link', { params: { id: trader.id } })).path);
    const links = await database().read.passwordLink.findMany({ where: { userId: trader.id } });
    expect(links).toMatchObject([{ hash: sha256(token) }]);
    expect((await redeem(trader.linkToken)).status).toBe(404);
    vi.setSystemTime(Date.now() + 73 * 3_600_000);
    expect((await redeem(token)).status).toBe(404);
  });

  it('does not come back when its disabled person is enabled', async () => {
    const [head, trader] = [await signedInHead(), await person('trader')];
    for (const disabled of [true, false])
      await head.call('PATCH /api/v1/users/{id}', { params: { id: trader.id }, body: { disabled } });
    expect((await redeem(trader.linkToken)).status).toBe(404);
  });

  it("ends the person's earlier sessions", async () => {
    const [head, trader] = [await signedInHead(), await person('trader')];
    const browser = await welcome(trader);
    await redeem(linkToken((await head.call('POST /api/v1/users/{id}/link', { params: { id: trader.id } })).path));
    expect((await browser.send('GET /api/v1/session')).status).toBe(401);
  });
});

describe('an API token', () => {
  it('is stored only as a hash, which is no credential', async () => {
    const { token } = await person('trader');
    const rows = await database().read.apiToken.findMany();
    expect(rows).toMatchObject([{ hash: sha256(token) }]);
    expect(JSON.stringify(rows)).not.toContain(token);
    expect((await caller({ authorization: `Bearer ${rows[0].hash}` }).send('GET /api/v1/desk')).status).toBe(401);
  });

  it('is listed for its owner and for heads', async () => {
    const people = [await person('head'), await person('trader'), await person('viewer')];
    const lists = await Promise.all(people.map((by) => by.call('GET /api/v1/tokens')));
    const owners = lists.map(({ tokens }) => tokens.map(({ owner }) => owner).sort());
    expect(owners).toEqual([['head', 'trader', 'viewer'], ['trader'], ['viewer']]);
  });

  it("follows its owner's role, and stops at once when revoked", async () => {
    const [head, trader] = [await signedInHead(), await person('trader')];
    const create = async (name: string) => (await trader.send('POST /api/v1/strategies', { body: { name } })).status;
    expect(await create('Carry')).toBe(201);
    await head.call('PATCH /api/v1/users/{id}', { params: { id: trader.id }, body: { role: 'viewer' } });
    expect(await create('Pairs')).toBe(403);
    await head.call('DELETE /api/v1/tokens/{id}', { params: { id: trader.tokenId } });
    expect(await create('Pairs')).toBe(401);
  });

  it('can take access away, but cannot grant any', async () => {
    const [head, trader] = [await person('head'), await person('trader')];
    const params = { id: trader.id };
    const grants = [
      await head.send('POST /api/v1/tokens', { body: { name: 'Spare' } }),
      await head.send('POST /api/v1/users', { body: { email: 'new@example.com', role: 'head' } }),
      await head.send('POST /api/v1/users/{id}/link', { params }),
      await head.send('PATCH /api/v1/users/{id}', { params, body: { role: 'head' } }),
      await head.send('PATCH /api/v1/users/{id}', { params, body: { disabled: false } }),
      await head.send('PATCH /api/v1/users/{id}', { params, body: { email: 'mine@example.com' } }),
    ];
    expect(grants.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 403]);
    await head.call('PATCH /api/v1/users/{id}', { params, body: { disabled: true } });
    expect((await trader.send('GET /api/v1/desk')).status).toBe(401);
  });

  it('is unharmed by signing out with it', async () => {
    const trader = await person('trader');
    expect((await trader.send('DELETE /api/v1/session')).status).toBe(200);
    expect((await trader.send('GET /api/v1/session')).status).toBe(200);
  });
});

it('an address cannot be added twice, in any letter case', async () => {
  const body = { email: 'HEAD@example.com', role: 'viewer' };
  const answer = await (await signedInHead()).send('POST /api/v1/users', { body });
  expect(answer).toMatchObject({ status: 409, body: { error: { field: 'email' } } });
});

describe('a corrected email', () => {
  const correct = (head: Caller, { id }: Person, email: string) =>
    head.send('PATCH /api/v1/users/{id}', { params: { id }, body: { email } });

  it('signs in with the same password, in place of the old one', async () => {
    const [head, trader] = [await signedInHead(), await person('trader')];
    await welcome(trader);
    expect((await correct(head, trader, 'Right@example.com')).body.email).toBe('right@example.com');
    const signIn = async (email: string) =>
      (await anonymous.send('POST /api/v1/session', { body: { email, password: PASSWORD } })).status;
    expect([await signIn('right@example.com'), await signIn(trader.email)]).toEqual([200, 401]);
  });

  it("cancels the link that was sent to the wrong one, and cannot be another person's", async () => {
    const [head, trader] = [await signedInHead(), await person('trader')];
    expect(await correct(head, trader, 'head@example.com')).toMatchObject({
      status: 409,
      body: { error: { field: 'email' } },
    });
    await correct(head, trader, 'right@example.com');
    expect((await redeem(trader.linkToken)).status).toBe(404);
  });
});

describe('the last head', () => {
  it('can step down only once an invited head has set a password', async () => {
    const [head, deputy] = [await person('head'), await person('head', 'deputy')];
    const { send } = await welcome(head);
    const stepDown = () => send('PATCH /api/v1/users/{id}', { params: { id: head.id }, body: { role: 'trader' } });
    expect((await stepDown()).body.error.message).toContain('Wait until deputy has set a password');
    await welcome(deputy);
    expect((await stepDown()).status).toBe(200);
  });

  it('can disable an invited head, even with only a token of their own', async () => {
    const [head, { id }] = [await person('head'), await person('head', 'deputy')];
    expect((await head.send('PATCH /api/v1/users/{id}', { params: { id }, body: { disabled: true } })).status).toBe(
      200,
    );
  });

  it.each([{ role: 'trader' }, { disabled: true }])('cannot be changed with %o', async (body) => {
    const head = await person('head');
    const { send } = await welcome(head);
    expect((await send('PATCH /api/v1/users/{id}', { params: { id: head.id }, body })).status).toBe(409);
    expect((await head.call('GET /api/v1/users')).users).toMatchObject([{ role: 'head', disabled: false }]);
  });

  it('remains when two step down at once', async () => {
    const heads = [await person('head'), await person('head', 'deputy')];
    const browsers = await Promise.all(heads.map(async (head) => ({ ...head, ...(await welcome(head)) })));
    const answers = await Promise.all(
      browsers.map(({ id, send }) => send('PATCH /api/v1/users/{id}', { params: { id }, body: { role: 'viewer' } })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});
