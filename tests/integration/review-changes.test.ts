import { describe, expect, it } from 'vitest';
import { describePinChange } from '../../components/review/review-wording';
import { DAY_MS } from '../../lib/domain/time/calendar';
import { person, type Caller } from '../support/api';
import {
  addDays,
  addRecord,
  addStrategy,
  changeStrategy,
  correctTrade,
  decide,
  latestTradeOf,
  logTrade,
  moveTrade,
  voidTrade,
} from '../support/desk';
import { csv, importText } from '../support/import';
import { ownPEdgeOf, type Decided } from '../support/method';
import { run } from '../unit/records';
import { freeze, head } from './review-desk';

const changes = (by: Caller = head, query = {}) => by.call('GET /api/v1/review', { query });
const moving = (from: Decided[], to: Decided[]) => ({
  pEdgeBefore: expect.closeTo(ownPEdgeOf(from), 9),
  pEdgeAfter: expect.closeTo(ownPEdgeOf(to), 9),
});

describe('since your last review', () => {
  it("starts from one's own latest review, else the desk's, or the one asked for", async () => {
    const [deputy, viewer] = [await person('head', 'deputy'), await person('viewer')];
    expect((await changes()).since).toBeNull();
    const [first, own, deputys] = [await freeze(), await freeze(), await freeze({}, deputy)];
    expect((await changes()).since).toEqual(own);
    expect((await changes(deputy)).since).toEqual(deputys);
    expect((await changes(viewer)).since).toEqual(deputys);
    expect((await changes(viewer, { since: first.id })).since).toEqual(first);
    expect((await head.send('GET /api/v1/review', { query: { since: 99 } })).status).toBe(404);
  });

  it('lists changed verdicts, new flags, rank moves and decisions, and then none again', async () => {
    const trend = await addDays(head, 'Trend', 70, 130, { win: 3 });
    const ahead = await addRecord(head, 'Ahead', 2, 0);
    await addRecord(head, 'Behind', 1, 0);
    await addRecord(head, 'Beside', 1, 0);
    await freeze();
    await changeStrategy(head, trend, { worstDay: '0.5' });
    for (const pnl of ['-1', '-1']) await logTrade(head, { strategy: 'Ahead', pnl });
    await decide(head, ahead, 'retired');

    expect(await changes()).toMatchObject({
      verdicts: { edge: 1, 'too-early': 2, losing: 0 },
      verdictChanges: [{ strategy: { name: 'Trend' }, from: 'needs-limit', to: 'edge' }],
      newFlags: [{ strategy: { name: 'Trend' }, flags: ['worse-than-declared'] }],
      rankMoves: [{ strategy: { name: 'Ahead' }, from: 2, to: 4, pEdgeTo: 0.5 }],
      decisions: [{ strategy: { name: 'Ahead' }, to: 'retired' }],
    });
    await freeze();
    expect(await changes()).toMatchObject({ verdictChanges: [], newFlags: [], rankMoves: [], decisions: [] });
  });

  it('says when a rank moved with a pinned break-even', async () => {
    const seller = await addDays(head, 'Seller', 272, 38, { win: 150, loss: -1550 });
    for (const name of ['Other', 'Another']) await addRecord(head, name, 2, 1);
    async function notesAfter(breakEven: number | null) {
      await freeze();
      await changeStrategy(head, seller, { breakEven });
      return (await changes()).rankMoves.map(({ pinChange }) => pinChange && describePinChange(pinChange));
    }
    expect(await notesAfter(0.5)).toEqual(['A desk head pinned its break-even at 50%. It was 91.0%.']);
    expect(await notesAfter(null)).toEqual(['A desk head unpinned its break-even, which is now 91.0%. It was 50%.']);
  });

  it('puts a loss made a win first, and says who did what to P(edge)', async () => {
    const trader = await person('trader');
    const carry = await addDays(trader, 'Carry', 6, 5);
    await voidTrade(trader, await latestTradeOf(head, carry));
    await freeze();
    const turned = await latestTradeOf(head, carry);
    await correctTrade(trader, turned, { pnl: '2' });
    await voidTrade(head, await logTrade(head, { strategy: 'Carry', pnl: '1' }));
    await moveTrade(trader, await logTrade(head, { strategy: 'Carry', pnl: '-1' }), { stage: 'paper' });
    await voidTrade(head, await logTrade(head, { strategy: 'Carry', pnl: '1', stage: 'paper' }));

    const [before, after] = [{ pnl: '-1' }, { pnl: '2' }];
    const corrected = [...run(6, 3), 2];
    expect((await changes()).amendments).toMatchObject({
      total: 3,
      events: [
        {
          kind: 'correct',
          author: 'trader',
          reason: 'Mistyped',
          lossesTurned: 1,
          before,
          after,
          ...moving(run(6, 4), corrected),
        },
        {
          kind: 'move',
          author: 'trader',
          lossesTurned: 0,
          after: { stage: 'paper' },
          ...moving([...corrected, -1], corrected),
        },
        { kind: 'void', author: 'head', lossesTurned: 0, after: null, ...moving([...corrected, 1], corrected) },
      ],
    });
    expect((await changes(head, { limit: 1 })).amendments).toMatchObject({ total: 3, events: [{ lossesTurned: 1 }] });
  });

  it("sees a loss turned by voiding a position's losing part", async () => {
    await addStrategy(head, 'Carry');
    await logTrade(head, { strategy: 'Carry', pnl: '5', positionId: 'P' });
    await voidTrade(head, await logTrade(head, { strategy: 'Carry', pnl: '-9', positionId: 'P' }));
    expect((await changes()).amendments.events).toMatchObject([{ lossesTurned: 1, ...moving([-4], [5]) }]);
  });

  it('lists live trades logged singly more than three days after their close', async () => {
    await addDays(head, 'Carry', 2, 1);
    const ago = (ms: number) => ({ strategy: 'Carry', closedAt: new Date(Date.now() - ms).toISOString() });
    await logTrade(head, { ...ago(3 * DAY_MS), pnl: '1' });
    await logTrade(head, { ...ago(9 * DAY_MS), pnl: '1', stage: 'paper' });
    await logTrade(head, { ...ago(3 * DAY_MS + 1), pnl: '-7' });
    expect(await changes()).toMatchObject({
      amendments: { total: 0 },
      lateEntries: {
        total: 1,
        events: [{ author: 'head', after: { pnl: '-7' }, ...moving(run(3, 1), [...run(3, 1), -7]) }],
      },
    });
  });

  it.each([1, 3000])("shows an import's corrections apart from its %i new trades, and its undoing", async (added) => {
    const header = 'closed_at,pnl,external_id';
    await importText(head, csv(header, '2025-03-03,-1,a', '2025-03-04,-1,b'));
    // Long ids, so that the larger file is read in more than one batch.
    const fresh = Array.from({ length: added }, (_, index) => `2025-03-05,1,${`n${index}`.padEnd(190, 'x')}`);
    const file = csv(header, '2025-03-03,1,a', ...fresh, '2025-03-04,1,b');
    const { id } = await importText(head, file, { applyChanges: true });
    const corrected = { kind: 'import', trades: 2, lossesTurned: 2, before: null, ...moving(run(0, 2), run(2, 0)) };
    expect((await changes()).amendments.events).toMatchObject([corrected]);

    await head.call('POST /api/v1/imports/{id}/undo', { params: { id: id! }, body: {} });
    expect((await changes()).amendments.events).toMatchObject([
      corrected,
      { kind: 'undo', trades: added + 2, lossesTurned: 0, ...moving(run(added + 2, 0), run(0, 2)) },
    ]);
  });
});
