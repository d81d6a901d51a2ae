import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { backUp, restore } from '../../lib/db/backup/backup';
import { openDatabase } from '../../lib/db/connection/open';
import { database, setDatabase } from '../../lib/db/database';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { DAY_MS } from '../../lib/domain/time/calendar';
import { changePerson } from '../../lib/services/access/people';
import { startDelivering } from '../../lib/services/delivery/delivering';
import { emailChoices } from '../../lib/services/delivery/email-choices';
import { enqueueAlerts, enqueueEmail } from '../../lib/services/delivery/enqueue';
import { claimNext, pruneDeliveries, renewLease } from '../../lib/services/delivery/queue';
import { sendDue } from '../../lib/services/delivery/send-due';
import { person, welcome } from '../support/api';
import { freshDatabaseUrl, useFreshDesk } from '../support/database';
import { addStrategy, logTrade } from '../support/desk';
import { scratchFolder } from '../support/processes';
import { HIDDEN, receivers, signatureOf, webhookReceiver } from '../support/receivers';

useFreshDesk();
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const AT = Date.parse('2025-03-03T14:30:00Z');

async function wiredDesk() {
  const { hook, smtp, env } = await receivers();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  return { hook, smtp, head: await person('head') };
}

function raise(uid: string, strategy = 'Carry', type = 'outsized-loss', more = {}) {
  const alert = { uid, type, text: `${strategy} lost 900 USD.`, data: { strategy, ...more }, at: AT };
  return database().write(({ db }) => enqueueAlerts(db, [alert]));
}

/** Moves the clock on, and holds it there. */
function skip(milliseconds: number) {
  vi.setSystemTime(Date.now() + milliseconds);
}

async function problems(channel: 'webhook' | 'email') {
  return (await sendDue(channel)).map(({ problem }) => problem);
}

describe('the webhook', () => {
  it('is signed, sent once, and leaves every screen alone', async () => {
    const { hook, head } = await wiredDesk();
    await raise('a1', 'P&L <!channel> é');
    const { version } = await head.call('GET /api/v1/desk');
    await Promise.all([sendDue('webhook'), sendDue('webhook'), sendDue('webhook')]);
    skip(DAY_MS);
    await sendDue('webhook');

    expect(hook.calls).toHaveLength(1);
    const [call] = hook.calls;
    expect(call.headers).toMatchObject({ 'webhook-id': 'a1', 'webhook-signature': signatureOf(call) });
    expect(JSON.parse(call.body)).toEqual({
      type: 'outsized-loss',
      timestamp: '2025-03-03T14:30:00.000Z',
      text: 'P&amp;L &lt;!channel&gt; é lost 900 USD.',
      data: { strategy: 'P&L <!channel> é' },
    });
    expect((await head.call('GET /api/v1/desk')).version).toBe(version);
  });

  it("says so when an alert is the demo desk's", async () => {
    const { hook } = await wiredDesk();
    await database().write(({ db }) => db.desk.updateMany({ data: { synthetic: true } }));
    await raise('a1');
    await sendDue('webhook');
    expect(JSON.parse(hook.calls[0].body).text).toBe('Demo desk, with synthetic data: Carry lost 900 USD.');
  });

  it('is tried again after growing waits, with one id and a fresh timestamp', async () => {
    const { hook } = await wiredDesk();
    hook.answer = (response) => response.writeHead(503).end();
    vi.setSystemTime(AT);
    await raise('a1');
    for (let second = 0; second < 20; second++, skip(1000)) await sendDue('webhook');

    const seconds = hook.calls.map(({ headers }) => Number(headers['webhook-timestamp']) - AT / 1000);
    expect(seconds).toEqual([0, 1, 3, 7, 15]);
    expect(new Set(hook.calls.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
    skip(3 * DAY_MS);
    expect(await problems('webhook')).toEqual(['It was too old.']);
    expect(hook.calls).toHaveLength(5);
  });

  it('follows no redirect, reads no endless answer, and names a refusal without the address', async () => {
    const { hook } = await wiredDesk();
    const elsewhere = await webhookReceiver();
    hook.answer = (response) => response.writeHead(307, { location: elsewhere.url }).end();
    await raise('a1');
    expect(await problems('webhook')).toEqual(['The receiver answered 307, a redirect, which is not followed.']);
    expect(elsewhere.calls).toEqual([]);

    hook.answer = (response) => response.write('and so on');
    skip(1000);
    expect(await problems('webhook')).toEqual([null]);

    hook.close();
    await raise('a2');
    expect(await problems('webhook')).toEqual(['The connection was refused.']);
  });
});

describe('email', () => {
  it("keeps a user's text out of its markup and its headers", async () => {
    const { smtp } = await wiredDesk();
    vi.stubEnv('EDGEBOOK_MAIL_FROM', 'alerts@example.com');
    await raise('a1', '<img src=x>\r\nBcc: spy@example.com');
    expect(await problems('email')).toEqual([null]);

    const [{ to, mail }] = smtp.seen;
    expect(to).toEqual(['head@example.com']);
    expect(mail.from?.value).toEqual([{ name: 'Edgebook', address: 'alerts@example.com' }]);
    expect(mail.headers.has('bcc')).toBe(false);
    expect(mail.subject).toMatch(/^\[Edgebook\] Outsized loss: <img src=x> +Bcc: spy@example.com$/);
    expect(mail.text).toContain('<img src=x>');
    expect(mail.html).not.toContain('<img');
  });

  it('is tried again with one id, and never quotes the mail server', async () => {
    const { smtp, head } = await wiredDesk();
    await raise('a1');
    vi.stubEnv('EDGEBOOK_SMTP_URL', smtp.url.replace(HIDDEN, `${HIDDEN}x`));
    expect(await problems('email')).toEqual(['The mail server refused the user or password.']);
    vi.stubEnv('EDGEBOOK_SMTP_URL', smtp.url);
    smtp.mood = 'refuse';
    skip(1000);
    expect(await problems('email')).toEqual(['The mail server refused it with code 451.']);
    const shown = await head.call('GET /api/v1/deliveries');
    expect(shown.deliveries[0]).toMatchObject({ channel: 'email', to: head.name, state: 'retrying', tries: 2 });
    expect(JSON.stringify(shown)).not.toMatch(/hunter2|127\.0\.0\.1|whsec/);

    smtp.mood = 'accept';
    skip(2000);
    expect(await problems('email')).toEqual([null]);
    expect(smtp.seen[1].mail.messageId).toBe(smtp.seen[0].mail.messageId);
  });

  it('is not sent over TLS that cannot be trusted', async () => {
    const { smtp } = await wiredDesk();
    vi.stubEnv('EDGEBOOK_SMTP_URL', `${smtp.url}?requireTLS=true`);
    await raise('a1');
    expect(await problems('email')).toEqual(['Its TLS certificate is not trusted, or is for another host.']);
    expect(smtp.seen).toEqual([]);
  });

  it('goes to heads, and to others as they choose, but not to someone disabled since', async () => {
    const { smtp, head } = await wiredDesk();
    const [trader, leaver] = [await person('trader'), await person('head', 'leaver')];
    await person('viewer');
    await addStrategy(trader, 'Carry');
    await addStrategy(head, 'Trend');
    await trader.call('PUT /api/v1/email-choice', { body: { alerts: ['decaying'], strategies: 'own', digest: 'off' } });
    await raise('a1', 'Carry', 'decaying');
    await raise('a2', 'Trend', 'decaying');
    await raise('a3', 'Carry', 'gone-quiet');
    await raise('a4', 'Trend', 'summary', { summarises: 12 });
    await welcome(head);
    await changePerson(MACHINE_OWNER, leaver.id, { disabled: true });
    await sendDue('email');
    expect(smtp.seen.map(({ to, mail }) => `${to} ${mail.subject}`).sort()).toEqual([
      'head@example.com [Edgebook] 12 more alerts',
      'head@example.com [Edgebook] Decaying: Carry',
      'head@example.com [Edgebook] Decaying: Trend',
      'head@example.com [Edgebook] Gone quiet: Carry',
      'trader@example.com [Edgebook] 12 more alerts',
      'trader@example.com [Edgebook] Decaying: Carry',
    ]);
  });

  it('stores a digest once, and remembers since when it was asked for', async () => {
    const { head } = await wiredDesk();
    const choose = (strategies: 'all' | 'own') =>
      head.call('PUT /api/v1/email-choice', { body: { alerts: [], strategies, digest: 'weekly' } });
    expect(await emailChoices(database().read)).toMatchObject([{ digest: 'off', digestSince: null }]);
    vi.setSystemTime(AT);
    await choose('all');
    skip(DAY_MS);
    await choose('own');
    expect(await emailChoices(database().read)).toMatchObject([{ digest: 'weekly', digestSince: AT }]);

    const digest = { messageId: 'd1', userId: head.id, subject: 'Week', text: 'Flat', html: 'Flat' };
    const store = () => database().write(({ db }) => enqueueEmail(db, digest));
    expect([await store(), await store()]).toEqual([true, false]);
  });
});

describe('a receiver that hangs', () => {
  it('holds up no trade, no other channel and no stop', async () => {
    const { hook, smtp, head } = await wiredDesk();
    await addStrategy(head, 'Carry');
    hook.answer = () => undefined;
    const running = startDelivering({ info: vi.fn(), warn: vi.fn() });
    onTestFinished(running.stop);
    await raise('a1');
    await expect.poll(() => hook.calls.length).toBe(1);
    await raise('a2');
    await logTrade(head, { strategy: 'Carry', pnl: '1' });
    await expect.poll(() => smtp.seen.length).toBe(2);
    await running.stop();

    const { deliveries } = await head.call('GET /api/v1/deliveries');
    expect(deliveries.filter(({ channel }) => channel === 'webhook')).toMatchObject([
      { messageId: 'a2', state: 'sending', tries: 0 },
      { messageId: 'a1', state: 'retrying', problem: 'Edgebook stopped before it had an answer.' },
    ]);
  });

  it.each(['webhook', 'email'] as const)('is given 15 seconds, by %s', async (channel) => {
    const { hook, smtp } = await wiredDesk();
    hook.answer = () => undefined;
    smtp.mood = 'hang';
    await raise('a1');
    const timers = vi.spyOn(globalThis, 'setTimeout');
    onTestFinished(() => timers.mockRestore());
    const result = problems(channel);
    await expect.poll(() => hook.calls.length + smtp.seen.length).toBe(1);
    for (const [ring, wait] of timers.mock.calls) if (wait === 15_000) ring();
    expect(await result).toEqual(['There was no answer in 15 seconds.']);
  });

  it('keeps its message from other senders while its own renews the lease, even late', async () => {
    const { hook } = await wiredDesk();
    await raise('a1');
    const claim = await claimNext('webhook', Date.now());
    skip(60_000);
    await sendDue('webhook');
    await renewLease(claim!);
    skip(2000);
    await sendDue('webhook');
    expect(hook.calls).toEqual([]);

    skip(60_000);
    await sendDue('webhook');
    skip(2000);
    expect(await problems('webhook')).toEqual([null]);
  });
});

describe('the past', () => {
  it('is not sent to an address that is set later', async () => {
    await person('head', 'first');
    await raise('a1');
    await wiredDesk();
    expect([await sendDue('webhook'), await sendDue('email')]).toEqual([[], []]);
  });

  it('is not sent by a desk restored from a backup', async () => {
    const { head } = await wiredDesk();
    await raise('a1');
    const [file, url] = [join(await scratchFolder(), 'desk.gz'), await freshDatabaseUrl()];
    await backUp(database().url, file);
    await restore(url, file);
    await database().close();
    setDatabase(await openDatabase(url));
    expect([await sendDue('webhook'), await sendDue('email')]).toEqual([[], []]);
    const { deliveries } = await head.call('GET /api/v1/deliveries');
    expect(deliveries.map(({ state }) => state)).toEqual(['given-up', 'given-up']);
  });

  it('is forgotten after 30 days', async () => {
    await wiredDesk();
    await raise('a1');
    skip(29 * DAY_MS);
    await raise('a2');
    skip(2 * DAY_MS);
    await pruneDeliveries();
    expect((await database().read.delivery.findMany()).map(({ messageId }) => messageId)).toEqual(['a2', 'a2']);
  });
});

it('sends a test to the webhook and to the head who asks, three a minute', async () => {
  const { hook, smtp, head } = await wiredDesk();
  await person('head', 'deputy');
  vi.setSystemTime(AT);
  const statuses = [];
  for (let test = 0; test < 4; test++) statuses.push((await head.send('POST /api/v1/deliveries/test')).status);
  expect(statuses).toEqual([200, 200, 200, 429]);
  await Promise.all([sendDue('webhook'), sendDue('email')]);
  expect(hook.calls.map(({ body }) => JSON.parse(body).type)).toEqual(['test', 'test', 'test']);
  expect(smtp.seen.flatMap(({ to }) => to)).toEqual(Array(3).fill('head@example.com'));
  skip(60_000);
  expect(await head.call('POST /api/v1/deliveries/test')).toEqual({ channels: ['webhook', 'email'] });
});
