import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, it, vi } from 'vitest';
import { database } from '../../lib/db/database';
import { asHtml } from '../../lib/domain/digest/as-html';
import { asText } from '../../lib/domain/digest/as-text';
import { getDigest, lastDays } from '../../lib/services/digest/digest';
import { wordDigest } from '../../lib/services/digest/word-digest';
import { person } from '../support/api';
import { addDays, addStrategy, changeStrategy, logTrade } from '../support/desk';
import { freeze, head } from './review-desk';

const ADDRESS = 'https://desk.example.com';
const log = (strategy: string, pnl: string, closedAt: string) => logTrade(head, { strategy, pnl, closedAt });
const setRate = (date: string, rate: string) =>
  head.call('POST /api/v1/rates', { body: { currency: 'EUR', date, rate } });
const pageOf = async () => wordDigest(await getDigest(head, null), ADDRESS);
const made = (name: string, netPnl: string) => ({ strategy: { name }, netPnl });

/** Reviewed at noon on 10 June. Carry passes from Ana to Ben after 11 June. The yen has no rate. */
async function weekOfTrading() {
  const [ana, ben] = [await person('trader', 'ana'), await person('trader', 'ben')];
  const carry = await addStrategy(head, 'Carry', { ownerId: ana.id });
  await addStrategy(head, 'Bund', { ownerId: ben.id, currency: 'EUR' });
  await addStrategy(head, 'Nikkei', { ownerId: ben.id, currency: 'JPY' });
  await setRate('2025-06-01', '1.1');
  await log('Carry', '1000', '2025-06-10T09:00Z');
  await freeze();
  vi.setSystemTime('2025-06-11T18:00Z');
  await log('Carry', '20.25', '2025-06-10T15:00Z');
  await log('Carry', '300', '2025-06-11T15:00Z');
  await changeStrategy(head, carry, { ownerId: ben.id, pastResults: 'stay', reason: 'Handed on' });
  vi.setSystemTime('2025-06-13T12:00Z');
  await setRate('2025-06-12', '1.2');
  await log('Carry', '-50', '2025-06-12T00:00Z');
  await log('Bund', '-100', '2025-06-11T10:00Z');
  await log('Bund', '-200', '2025-06-12T10:00Z');
  await log('Nikkei', '5000', '2025-06-13T01:00Z');
  await log('Carry', '7', '2025-06-02T10:00Z');
  await logTrade(head, { strategy: 'Carry', pnl: '999', stage: 'paper' });
  return { ana, ben };
}

describe('the digest', () => {
  it('gives the money since the review, by strategy and by trader, with back-dated trades apart', async () => {
    const { ana, ben } = await weekOfTrading();
    const digest = await getDigest(head, null);
    expect(digest).toMatchObject({
      // 270.25 - 100 * 1.1 - 200 * 1.2
      traded: {
        netPnl: { USD: '270.25', EUR: '-300', JPY: '5000' },
        converted: { netPnl: '-79.75', leftOut: ['JPY'] },
        trades: 6,
        winners: [made('Carry', '270.25'), made('Nikkei', '5000')],
        losers: [made('Bund', '-300')],
      },
      traders: [
        { ownerId: ana.id, netPnl: { USD: '320.25' }, trades: 2 },
        { ownerId: ben.id, netPnl: { USD: '-50', EUR: '-300', JPY: '5000' }, converted: { netPnl: '-400' }, trades: 4 },
      ],
      restated: { netPnl: { USD: '7' } },
    });
    expect(digest.traded).toEqual((await head.call('GET /api/v1/review', { query: {} })).money.traded);

    const page = wordDigest(digest, ADDRESS);
    expect(page.subject).toBe('My desk: about -79.75 USD (without JPY) since 10 Jun 2025, 12:00');
    expect(asText(page)).toContain('Exactly -300.00 EUR, +5,000.00 JPY and +270.25 USD. The total leaves out JPY');
    expect(asText(page)).toContain('Changes to earlier P&L: +7.00 USD');
  });

  it('gives the money of whole days as the Desk page does', async () => {
    await weekOfTrading();
    expect(await lastDays(2)).toEqual({ from: '2025-06-12', to: '2025-06-13' });
    for (const [from, to, total] of [
      ['2025-06-10', '2025-06-11', '1210.25'],
      ['2025-06-11', '2025-06-12', '-100'],
      ['2025-06-12', '2025-06-13', '-290'],
    ]) {
      const { traded, traders, since, restated } = await getDigest(head, { from, to });
      expect([traded.converted.netPnl, since, restated]).toEqual([total, null, null]);
      const summary = await head.call('GET /api/v1/summary', { query: { from, to } });
      expect([summary.netPnl, summary.converted]).toEqual([traded.netPnl, traded.converted]);
      expect(summary.traders.filter(({ trades }) => trades > 0)).toMatchObject(traders);
    }
  });

  it('lists the first five that need a decision or a change of size, and counts the rest', async () => {
    for (let stake = 1; stake <= 7; stake++)
      await addDays(head, `Leak ${stake}`, 2, 48, { win: stake, loss: -stake, worstDay: String(stake) });
    const text = asText(await pageOf());
    // Each lost 46 times its stake, and the stakes add up to 28.
    expect(text).toContain('Net P&L so far: -1,288.00 USD');
    const [decisions, sizes] = ['Needs a decision', 'Suggested'].map((heading) =>
      text.split('\n\n').find((block) => block.startsWith(heading)),
    );
    expect(decisions?.match(/(?<=^- Leak )\d(?=: Losing)/gm)).toEqual(['7', '6', '5', '4', '3']);
    expect(decisions).toContain('It is 336.00 USD below its peak.');
    expect(decisions).toContain(`And 2 more: ${ADDRESS}/review`);
    expect(sizes).toContain('- Leak 7: Stop. Risk nothing, from 7 USD a day');
    expect(sizes).toContain('It also needs a decision: Losing');
    expect(sizes).toContain(`And 2 more: ${ADDRESS}/desk`);

    const strategyId = (await getDigest(head, null)).needsDecision[0].strategy.id;
    await head.call('POST /api/v1/decisions', { body: { strategyId, choice: 'size-down', reason: 'Halved' } });
    const after = asText(await pageOf());
    expect(after).not.toContain('- Leak 7: Losing');
    expect(after).toContain('head last decided on its size on 10 Jun 2025, 12:00.');
  });

  it('is calm on an empty desk, and says when the desk is synthetic', async () => {
    const empty = await pageOf();
    expect(empty.subject).toBe('My desk: no live trades so far');
    expect(asText(empty)).toContain('No live trade has closed.');
    expect(asText(empty)).not.toMatch(/synthetic|Largest/);
    await database().write(({ db }) => db.desk.updateMany({ data: { synthetic: true } }));
    const demo = await pageOf();
    for (const text of [demo.subject, asText(demo), asHtml(demo)]) expect(text).toContain('synthetic');
  });

  it("keeps users' text as text", async () => {
    const name = '<img src=x> "A&B"';
    await addStrategy(head, name);
    await log(name, '5', '2025-06-10T09:00Z');
    await database().write(({ db }) => db.desk.updateMany({ data: { name: '</title><b>Desk\r\nBcc: x' } }));
    const page = await pageOf();
    expect(page.subject).toBe('</title><b>Desk Bcc: x: +5.00 USD so far');
    expect(asText(page)).not.toMatch(/^Bcc/m);
    const html = parseDocument(asHtml(page));
    expect(DomUtils.findAll((tag) => ['img', 'b'].includes(tag.name), html.children)).toEqual([]);
    expect(DomUtils.textContent(html)).toContain(name);
  });
});
