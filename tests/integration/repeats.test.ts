import { beforeEach, describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, logTrade } from '../support/desk';

useFreshDesk();

const TRADE = { strategy: 'Carry', pnl: '5' };
let head: Person;

beforeEach(async () => {
  head = await person('head');
  await addStrategy(head, 'Carry');
});

const entries = () => database().read.entry.count();

describe('an Idempotency-Key', () => {
  async function send(body: object, sender = head) {
    const answer = await sender.send('POST /api/v1/trades', { body, headers: { 'idempotency-key': 'order-1' } });
    return { status: answer.status, body: answer.body };
  }

  it('gets the first answer again, whatever has happened since and in any field order', async () => {
    const first = await send(TRADE);
    await logTrade(head, TRADE);
    expect(first.status).toBe(201);
    expect(await send({ pnl: '5', strategy: 'Carry' })).toEqual(first);
    expect(await entries()).toBe(2);
  });

  it('gets 409 with another body', async () => {
    await send(TRADE);
    expect(await send({ ...TRADE, pnl: '6' })).toMatchObject({
      status: 409,
      body: { error: { field: 'Idempotency-Key' } },
    });
    expect(await entries()).toBe(1);
  });

  it('counts once when sent many times at once', async () => {
    const answers = await Promise.all(Array.from({ length: 20 }, () => send(TRADE)));
    expect(answers[0].status).toBe(201);
    expect(answers).toEqual(Array(20).fill(answers[0]));
    expect(await entries()).toBe(1);
  });

  it('belongs to its sender', async () => {
    await send(TRADE);
    expect((await send(TRADE, await person('head', 'deputy'))).status).toBe(201);
    expect(await entries()).toBe(2);
  });

  it('is not used up by a refused request', async () => {
    expect((await send({ ...TRADE, strategy: 'Cary' })).status).toBe(404);
    expect((await send(TRADE)).status).toBe(201);
  });
});

describe('an externalId', () => {
  const FILL = { ...TRADE, externalId: '007' };
  const CLASH = { status: 409, body: { error: { field: 'externalId' } } };
  const send = (body: object) => head.send('POST /api/v1/trades', { body });

  it('is stored once, whether the repeat comes with it or later', async () => {
    const answers = [...(await Promise.all([logTrade(head, FILL), logTrade(head, FILL)])), await logTrade(head, FILL)];
    expect(answers.map(({ duplicate }) => duplicate).sort()).toEqual([false, true, true]);
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect(await entries()).toBe(1);
  });

  it('gets 409 with other values', async () => {
    await logTrade(head, FILL);
    expect(await send({ ...FILL, pnl: '6' })).toMatchObject(CLASH);
    expect(await send({ ...FILL, closedAt: '2025-03-03T10:00:00Z' })).toMatchObject(CLASH);
    expect(await entries()).toBe(1);
  });

  it('is text, and belongs to one strategy and stage', async () => {
    await addStrategy(head, 'Pairs');
    for (const change of [{}, { externalId: '7' }, { stage: 'paper' as const }, { strategy: 'Pairs' }]) {
      expect((await logTrade(head, { ...FILL, ...change })).duplicate).toBe(false);
    }
  });

  it.each([
    ['correct', { pnl: '6' }],
    ['move', { stage: 'paper' }],
    ['void', {}],
  ] as const)('sent again does not undo a %s', async (kind, change) => {
    const { id, revision } = await logTrade(head, FILL);
    const body = { revision, reason: 'Mistyped', ...change };
    await head.call(`POST /api/v1/trades/{id}/${kind}`, { params: { id }, body });
    expect(await send(FILL)).toMatchObject(CLASH);
  });

  it('cannot be given to a second trade by a correction', async () => {
    await logTrade(head, FILL);
    const { id, revision } = await logTrade(head, TRADE);
    const body = { revision, reason: 'Matched', externalId: FILL.externalId };
    expect(await head.send('POST /api/v1/trades/{id}/correct', { params: { id }, body })).toMatchObject(CLASH);
  });
});
