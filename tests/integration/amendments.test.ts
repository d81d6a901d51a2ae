import { describe, expect, it } from 'vitest';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addRecord, addStrategy, logTrade, moveTrade, standingOf, voidTrade } from '../support/desk';

useFreshDesk();

describe('changing a trade', () => {
  it('keeps each version, with its author and reason', async () => {
    const [trader, head] = [await person('trader'), await person('head')];
    await addStrategy(trader, 'Carry');
    await addStrategy(head, 'Pairs');
    const { id, revision } = await logTrade(trader, { strategy: 'Carry', pnl: '50', symbol: 'ES' });
    const params = { id };
    const corrected = await trader.call('POST /api/v1/trades/{id}/correct', {
      params,
      body: { revision, pnl: '-50', reason: 'Wrong sign' },
    });
    const moved = await head.call('POST /api/v1/trades/{id}/move', {
      params,
      body: { revision: corrected.current!.revision, strategy: 'Pairs', reason: 'Wrong book' },
    });
    const body = { revision: moved.current!.revision, reason: 'Busted' };
    await head.call('POST /api/v1/trades/{id}/void', { params, body });

    expect(await trader.call('GET /api/v1/trades/{id}', { params })).toMatchObject({
      current: null,
      history: [
        { kind: 'log', author: 'trader', via: 'token', reason: null, trade: { id, pnl: '50' } },
        { kind: 'correct', author: 'trader', reason: 'Wrong sign', trade: { id, pnl: '-50', symbol: 'ES' } },
        { kind: 'move', author: 'head', reason: 'Wrong book', trade: { id, strategy: 'Pairs', pnl: '-50' } },
        { kind: 'void', author: 'head', reason: 'Busted', trade: null },
      ],
    });
  });

  it('lets one of two simultaneous corrections win, and tells the other who did', async () => {
    const people = [await person('trader'), await person('head')];
    const strategy = await addStrategy(people[0], 'Carry');
    const { id, revision } = await logTrade(people[0], { strategy: 'Carry', pnl: '1' });
    const amounts = ['10', '20'];
    const answers = await Promise.all(
      people.map((by, index) =>
        by.send('POST /api/v1/trades/{id}/correct', {
          params: { id },
          body: { revision, pnl: amounts[index], reason: 'Mistyped' },
        }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const winner = answers.findIndex(({ status }) => status === 200);
    expect(answers[1 - winner].body.error.message).toContain(`${people[winner].name} has already corrected`);
    expect(await standingOf(people[0], strategy)).toMatchObject({ trades: 1, netPnl: amounts[winner] });
  });

  it('counts a repeated void once', async () => {
    const head = await person('head');
    const strategy = await addRecord(head, 'Carry', 1, 0);
    const { id, revision } = await logTrade(head, { strategy: 'Carry', pnl: '5' });
    const send = () =>
      head.send('POST /api/v1/trades/{id}/void', { params: { id }, body: { revision, reason: 'Busted' } });
    expect([(await send()).status, (await send()).status]).toEqual([200, 409]);
    expect(await standingOf(head, strategy)).toMatchObject({ wins: 1, netPnl: '1' });
  });

  it('never relabels money as another currency', async () => {
    const head = await person('head');
    const dollars = await addStrategy(head, 'Carry');
    await addStrategy(head, 'Bunds', { currency: 'EUR' });
    const { id, revision } = await logTrade(head, { strategy: 'Carry', pnl: '5' });
    const body = { revision, strategy: 'Bunds', reason: 'Wrong book' };
    expect(await head.send('POST /api/v1/trades/{id}/move', { params: { id }, body })).toMatchObject({
      status: 400,
      body: { error: { field: 'strategy' } },
    });
    expect(
      await head.send('PATCH /api/v1/strategies/{id}', { params: { id: dollars.id }, body: { currency: 'EUR' } }),
    ).toMatchObject({ status: 409, body: { error: { field: 'currency' } } });
  });
});

describe('moving part of a position', () => {
  /** Position A makes 30 - 10 - 5 = 15, and so is one win. Position B is one loss. */
  async function positionOfThree() {
    const head = await person('head');
    const [carry, pairs] = [await addStrategy(head, 'Carry'), await addStrategy(head, 'Pairs')];
    const log = (pnl: string, more = {}) => logTrade(head, { strategy: 'Carry', pnl, positionId: 'A', ...more });
    const part = await log('-10');
    await log('30');
    await log('-5', { externalId: 'T3' });
    await voidTrade(head, await log('100'));
    await log('-1', { positionId: 'B' });
    await log('9', { stage: 'paper' });
    return { head, part, standings: () => Promise.all([carry, pairs].map((each) => standingOf(head, each))) };
  }

  it('takes the whole when asked, as one change', async () => {
    const { head, part, standings } = await positionOfThree();
    expect((await head.call('GET /api/v1/trades/{id}', { params: { id: part.id } })).otherParts).toBe(2);
    await moveTrade(head, part, { strategy: 'Pairs', wholePosition: true });
    expect(await standings()).toMatchObject([
      { trades: 1, wins: 0, losses: 1, netPnl: '-1' },
      { trades: 3, wins: 1, losses: 0, netPnl: '15' },
    ]);
    const { events } = (await head.call('GET /api/v1/review')).amendments;
    expect(events.filter(({ kind }) => kind === 'move').map(({ trades }) => trades)).toEqual([3, 3]);
    expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
  });

  it('otherwise takes only that trade', async () => {
    const { head, part, standings } = await positionOfThree();
    await moveTrade(head, part, { strategy: 'Pairs' });
    expect(await standings()).toMatchObject([
      { trades: 3, wins: 1, losses: 1, netPnl: '24' },
      { trades: 1, wins: 0, losses: 1, netPnl: '-10' },
    ]);
  });

  it('moves none of it if the externalId of any part is taken there', async () => {
    const { head, part, standings } = await positionOfThree();
    await logTrade(head, { strategy: 'Pairs', pnl: '2', externalId: 'T3' });
    await expect(moveTrade(head, part, { strategy: 'Pairs', wholePosition: true })).rejects.toThrow(/409.*T3/);
    expect(await standings()).toMatchObject([{ trades: 4 }, { trades: 1 }]);
  });
});

describe('changing a setting', () => {
  it('records who changed what, and why', async () => {
    const head = await person('head');
    const params = { id: (await addStrategy(head, 'Carry')).id };
    await head.call('PATCH /api/v1/strategies/{id}', {
      params,
      body: { name: 'Carry', breakEven: 0.4, reason: 'Wider target' },
    });
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'Europe/London' } });
    expect((await head.call('GET /api/v1/strategies/{id}/changes', { params })).changes).toMatchObject([
      { setting: 'breakEven', from: null, to: '0.4', author: 'head', reason: 'Wider target' },
    ]);
    expect((await head.call('GET /api/v1/desk/changes')).changes).toMatchObject([
      { setting: 'timeZone', from: 'UTC', to: 'Europe/London' },
    ]);
  });
});
