import { describe, expect, it } from 'vitest';
import { person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addRecord, addStrategy, logTrade, standingOf } from '../support/desk';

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
