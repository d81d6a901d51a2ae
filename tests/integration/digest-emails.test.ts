import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { noteServedAddress } from '../../lib/db/access/served-address';
import { database } from '../../lib/db/database';
import { sendDue } from '../../lib/services/delivery/send-due';
import { startDigests, storeDueDigests } from '../../lib/services/digest/schedule';
import { person, type Caller } from '../support/api';
import { addStrategy, logTrade } from '../support/desk';
import { runFromSource } from '../support/processes';
import { mailReceiver } from '../support/receivers';
import { head } from './review-desk';

let smtp: Awaited<ReturnType<typeof mailReceiver>>;

beforeEach(async () => {
  smtp = await mailReceiver();
  vi.stubEnv('EDGEBOOK_SMTP_URL', smtp.url);
  await noteServedAddress('https://desk.example.com');
  await addStrategy(head, 'Carry');
});
afterEach(() => vi.unstubAllEnvs());

const ask = (by: Caller, digest: 'off' | 'daily' | 'weekly') =>
  by.call('PUT /api/v1/email-choice', { body: { alerts: [], strategies: 'all', digest } });
const edgebook = (...args: string[]) => runFromSource(database().url, 'digest', ...args);

/** What arrives when two instances look at the same moment. */
async function arrivalsAt(time: string) {
  vi.setSystemTime(time);
  await Promise.all([storeDueDigests(), storeDueDigests()]);
  await sendDue('email');
  return smtp.seen
    .splice(0)
    .map(({ to, mail }) => `${to} ${mail.subject}`)
    .sort();
}

describe('daily and weekly digests', () => {
  it('go once a period to those who ask, and after an outage only for the latest', async () => {
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'America/New_York' } });
    await ask(head, 'daily');
    await ask(await person('viewer'), 'weekly');
    await person('trader');
    // It is 08:00 on Tuesday 10 June in New York, so that morning's fell due before they asked.
    expect(await arrivalsAt('2025-06-10T12:01Z')).toEqual([]);
    vi.setSystemTime('2025-06-11T10:00Z');
    await logTrade(head, { strategy: 'Carry', pnl: '120.5', closedAt: '2025-06-11T03:59Z' });
    await logTrade(head, { strategy: 'Carry', pnl: '-20', closedAt: '2025-06-11T04:00Z' });

    expect(await arrivalsAt('2025-06-11T10:59Z')).toEqual([]);
    expect(await arrivalsAt('2025-06-11T11:00Z')).toEqual(['head@example.com My desk: +120.50 USD on 10 Jun 2025']);
    expect(await arrivalsAt('2025-06-11T10:30Z')).toEqual([]);
    expect(await arrivalsAt('2025-06-11T11:00Z')).toEqual([]);
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'America/Chicago' } });
    expect(await arrivalsAt('2025-06-11T12:00Z')).toEqual([]);

    // By now Carry has gone quiet.
    expect(await arrivalsAt('2025-06-18T15:00Z')).toEqual([
      'head@example.com My desk: no live trades on 17 Jun 2025; 1 needs a decision',
      'viewer@example.com My desk: +100.50 USD from 9 Jun 2025 to 15 Jun 2025; 1 needs a decision',
    ]);
    await ask(head, 'off');
    expect(await arrivalsAt('2025-06-19T15:00Z')).toEqual([]);
  });

  it('are looked for each minute until stopped, and never without a mail server', async () => {
    await ask(head, 'daily');
    vi.useRealTimers();
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], now: new Date('2025-06-11T06:58Z') });
    const log = { info: vi.fn(), error: vi.fn() };
    const { stop } = startDigests(log);
    await vi.waitFor(
      () => {
        vi.advanceTimersByTime(60_000);
        expect(log.info).toHaveBeenCalledWith({ digests: 1 }, expect.any(String));
      },
      { timeout: 10_000 },
    );
    await stop();
    vi.stubEnv('EDGEBOOK_SMTP_URL', '');
    startDigests(log);
    expect(vi.getTimerCount()).toBe(0);
    expect(log.error).not.toHaveBeenCalled();
  });
});

describe('edgebook digest', () => {
  it('emails those who ask, and says so', async () => {
    vi.useRealTimers();
    await logTrade(head, { strategy: 'Carry', pnl: '120.5' });
    await ask(head, 'weekly');
    await person('trader');
    const { code, stdout, stderr } = await edgebook('--send');
    expect([code, stderr]).toEqual([0, 'Sent to head@example.com.\n']);
    expect(stdout).toContain('Net P&L so far: +120.50 USD');
    expect(smtp.seen).toMatchObject([{ to: ['head@example.com'], mail: { subject: 'My desk: +120.50 USD so far' } }]);
    expect(smtp.seen[0].mail.text).toContain('+120.50 USD  Carry');
    expect(smtp.seen[0].mail.html).toContain('href="https://desk.example.com/review"');
  });

  it('fails, and names the person, when the mail server refuses', async () => {
    await ask(head, 'daily');
    smtp.mood = 'refuse';
    const { code, stderr } = await edgebook('--send');
    expect(stderr).toMatch(/^Not sent to head@example.com\. .* 451\. A running server will try again\.\n$/);
    expect(code).toBe(1);
  });

  it('prints JSON for some days, and refuses to send with no mail server', async () => {
    await logTrade(head, { strategy: 'Carry', pnl: '1000' });
    vi.useRealTimers();
    await logTrade(head, { strategy: 'Carry', pnl: '-3.25' });
    vi.stubEnv('EDGEBOOK_SMTP_URL', '');
    const [json, unsent] = [await edgebook('--json', '--days', '2'), await edgebook('--send')];
    expect(JSON.parse(json.stdout).traded).toMatchObject({ netPnl: { USD: '-3.25' }, trades: 1 });
    expect(unsent).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('Set EDGEBOOK_SMTP_URL') });
  });
});
