import { beforeEach, describe, expect, test } from 'vitest';
import { database } from '../../lib/db/database';
import { person, type Caller, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, correctTrade, latestTradeOf, logTrade, moveTrade, voidTrade } from '../support/desk';
import { csv, importText, records, sendFile, tradesOf, undoImport } from '../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const tag = (by: Caller, body: object) => by.send('POST /api/v1/trades/tags', { body });
const setNote = (by: Caller, id: number, note: string | null) =>
  by.call('POST /api/v1/trades/{id}/note', { params: { id }, body: { note } });
const read = (id: number) => head.call('GET /api/v1/trades/{id}', { params: { id } });
const exported = async (strategy: string) =>
  (await head.request('GET /api/v1/exports/trades.csv', { query: { strategy } })).text();
/** Each row of an export from its note on. */
const endsOf = (file: string) =>
  file
    .trim()
    .split('\n')
    .map((line) => line.split(',').slice(12).join());

describe('by hand', () => {
  const SENT = { strategy: 'Gap', pnl: '5', closedAt: '2025-03-03', externalId: 'A', note: 'First', tags: ['news'] };
  let gap: { id: number };
  beforeEach(async () => {
    gap = await addStrategy(head, 'Gap');
  });

  test('case, spacing and a hash do not split a tag, and the most used is suggested first', async () => {
    const logged = await logTrade(head, { strategy: 'Gap', pnl: '5', tags: ['#Late  Entry', 'late entry ', 'NEWS'] });
    expect(logged.tags).toEqual(['late entry', 'news']);
    await logTrade(head, SENT);
    const { tags } = await head.call('GET /api/v1/tags', { query: { strategyId: gap.id } });
    expect(tags).toEqual(['news', 'late entry']);
  });

  test('annotations are signed, leave the ledger alone, and outlast a correction, a move and a merge', async () => {
    const trade = await logTrade(head, SENT);
    const versionOf = async () => (await database().read.strategy.findUniqueOrThrow({ where: { id: gap.id } })).version;
    const version = await versionOf();
    expect((await tag(head, { ids: [trade.id], add: ['Chased'], remove: ['news'] })).body).toEqual({ changed: 1 });
    expect((await tag(head, { ids: [trade.id], add: ['chased'] })).body).toEqual({ changed: 0 });
    expect((await setNote(head, trade.id, null)).current).toMatchObject({ revision: trade.revision, note: null });
    expect(await versionOf()).toBeGreaterThan(version);
    expect(await database().read.change.count()).toBe(1);

    const other = await addStrategy(head, 'Other');
    await moveTrade(head, (await correctTrade(head, trade, { pnl: '6' })).current!, { strategy: 'Other' });
    const body = { into: 'Gap', reason: 'Same idea' };
    await head.call('POST /api/v1/strategies/{id}/merge', { params: { id: other.id }, body });
    expect(await latestTradeOf(head, gap)).toMatchObject({ pnl: '6', note: null, tags: ['chased'] });
    expect((await read(trade.id)).annotations).toMatchObject([
      { author: 'head', note: 'First', tags: ['chased'] },
      { author: 'head', note: null, tags: ['chased'] },
    ]);
    expect(endsOf(await exported('Gap'))).toEqual(['note,tags,later_tags,removed_tags', ',news,chased,news']);
  });

  test('a correction may carry a note, but no tags', async () => {
    const trade = await logTrade(head, SENT);
    const noted = await correctTrade(head, trade, { note: 'Second' });
    expect(noted).toMatchObject({ current: { note: 'Second', revision: trade.revision }, history: [{ kind: 'log' }] });
    await expect(correctTrade(head, trade, { note: 'Second' })).rejects.toThrow('change nothing');
    await expect(correctTrade(head, trade, { pnl: '7', tags: ['a'] })).rejects.toThrow(/400.*tags/);
    await expect(correctTrade(head, trade, { closedAt: '2999-01-01', note: 'Lost' })).rejects.toThrow('future');
    const { current, annotations } = await correctTrade(head, trade, { pnl: '7', note: 'Third' });
    expect(current).toMatchObject({ pnl: '7', note: 'Third' });
    expect(annotations.map(({ note }) => note)).toEqual(['Second', 'Third']);
  });

  test('a resent trade neither clashes with an annotation nor undoes it', async () => {
    const { id } = await logTrade(head, SENT);
    await setNote(head, id, 'Second');
    await tag(head, { ids: [id], remove: ['news'] });
    for (const resent of [SENT, { ...SENT, note: 'Second', tags: ['other'] }])
      expect(await logTrade(head, resent)).toMatchObject({ duplicate: true, note: 'Second', tags: [] });
  });

  test('tagging is all or none', async () => {
    const trader = await person('trader');
    await addStrategy(trader, 'Own');
    const own = await logTrade(trader, { strategy: 'Own', pnl: '1' });
    const full = await logTrade(trader, {
      strategy: 'Own',
      pnl: '1',
      tags: Array.from({ length: 50 }, (_, at) => `t${at}`),
    });
    const voided = await logTrade(trader, { strategy: 'Own', pnl: '1' });
    await voidTrade(trader, voided);
    const others = await logTrade(head, SENT);
    const statuses = [];
    for (const id of [others.id, full.id, voided.id, 999])
      statuses.push((await tag(trader, { ids: [own.id, id], add: ['x'] })).status);
    expect(statuses).toEqual([403, 400, 409, 404]);
    for (const bad of [{}, { add: ['a,b'] }, { add: ['#'] }, { add: ['a\0'] }, { add: ['a'], remove: ['A'] }])
      expect((await tag(trader, { ids: [own.id], ...bad })).status).toBe(400);
    await expect(setNote(trader, others.id, 'Mine')).rejects.toThrow('403');
    expect(await database().read.annotation.count()).toBe(0);
  });
});

describe('in files', () => {
  const journal = (pnl: string, tags: string) => csv('Date,P&L,Ticket,Tags', `2025-03-03,${pnl},T7,${tags}`);

  test.each([
    ['"News, Late entry"', ['late entry', 'news']],
    ['b|a; c', ['a', 'b', 'c']],
    ['#gap #NEWS', ['gap', 'news']],
    ['N/A', []],
  ])('%s is read as %j', async (cell, tags) => {
    expect(await tradesOf(head, await importText(head, journal('5', cell)))).toMatchObject([{ tags }]);
  });

  test('a tag that is too long makes a bad row', async () => {
    const { body } = await sendFile(head, journal('5', 'x'.repeat(101)));
    expect(body.error.message).toMatch(/Line 2, tags: .*longer than 100/);
  });

  test('a Setup column still names the strategy, and a Tag column of results is still the outcome', async () => {
    const file = csv('Date,Setup,Tag', '2025-03-03,Fade,win', '2025-03-04,Fade,loss');
    const { layout } = await importText(head, file, { strategy: undefined });
    expect(layout?.mapping).toEqual({ Date: 'closed_at', Setup: 'strategy', Tag: 'outcome' });
  });

  test("TradeZella's setups came with the trade, and its mistakes are hindsight", async () => {
    const file = csv('Close Date,Net P&L,Zella Score,Setups,Mistakes', '2025-03-03,-5,50,Gap,Moved stop');
    expect((await importText(head, file)).format).toBe('TradeZella');
    expect(endsOf(await exported('S'))[1]).toBe(',gap,moved stop,');
  });

  test('an export and an import keep hindsight apart', async () => {
    const file = csv(
      'Date,P&L,Tags,Mistakes,Notes',
      '2025-03-03,5,-1R; news,,Calm',
      '2025-03-04,-2,news,Chased,Rushed',
      '2025-03-05,1,,,',
    );
    const [first] = await tradesOf(head, await importText(head, file));
    await tag(head, { ids: [first.id], remove: ['news'] });
    const expected = ['note,tags,later_tags,removed_tags', `Calm,"'-1r, news",,news`, 'Rushed,news,chased,', ',,,'];
    expect(endsOf(await exported('S'))).toEqual(expected);
    const copy = await importText(head, await exported('S'), { strategy: 'Copy', allowCopies: true });
    expect((await tradesOf(head, copy)).map(({ tags }) => tags)).toEqual([['-1r'], ['chased', 'news'], []]);
    expect(endsOf(await exported('Copy'))).toEqual(expected);
  });

  test('importing again leaves tags and annotations as they are, and says so', async () => {
    const [{ id }] = await tradesOf(head, await importText(head, journal('5', 'news')));
    await tag(head, { ids: [id], add: ['chased'], remove: ['news'] });
    const saysNewTags = ({ remarks }: { remarks: string[] }) => remarks.some((remark) => remark.includes('new tags'));
    expect(saysNewTags(await importText(head, journal('5', 'news')))).toBe(false);
    expect(saysNewTags(await importText(head, journal('5', 'breakout')))).toBe(true);
    const corrected = await importText(head, journal('9', 'breakout'), { applyChanges: true });
    expect([corrected.corrected, saysNewTags(corrected)]).toEqual([1, true]);
    expect(endsOf(await exported('S'))[1]).toBe(',news,chased,news');
  });

  test('an undo voids an annotated trade, whose history keeps the note', async () => {
    await addStrategy(head, 'S');
    const report = await importText(head, journal('5', 'news'));
    const [{ id }] = await tradesOf(head, report);
    await setNote(head, id, 'Wrong zone?');
    await undoImport(head, report);
    expect(await read(id)).toMatchObject({ current: null, annotations: [{ note: 'Wrong zone?' }] });
    await importText(head, journal('5', 'news'));
    expect(await records(head)).toEqual({ S: '1-0-0 5 USD' });
  });
});
