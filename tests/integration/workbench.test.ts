import { beforeEach, describe, expect, it } from 'vitest';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';

useFreshDesk();

let head: Person;
beforeEach(async () => void (head = await person('head')));

const SCREENING = 'GET /api/v1/workbench/screening';
const CALCULATOR = 'GET /api/v1/workbench/calculator';
const near = (value: number) => expect.closeTo(value, 4);
const calculate = (query: object) => head.call(CALCULATOR, { query });

async function expectRefused(route: typeof SCREENING | typeof CALCULATOR, cases: [string, object][]) {
  for (const [field, query] of cases) {
    const { status, body } = await head.send(route, { query });
    expect.soft([status, body.error?.field], JSON.stringify(query)).toEqual([400, field]);
  }
}

describe('screening', () => {
  it("starts from the desk's base rate", async () => {
    expect(await head.call(SCREENING)).toMatchObject({ pReal: near(8 / 27), tolerableFakeRate: near(4 / 95) });
    await head.call('PATCH /api/v1/desk', { body: { baseRate: 0.2, reason: 'Reviewed' } });
    expect((await head.call(SCREENING)).pReal).toEqual(near(2 / 3));
  });

  it('chains checks, and has no answer when nothing passes', async () => {
    expect((await head.call(SCREENING, { query: { checks: '0.8:0.1,0.7:0.2' } })).pReal).toEqual(near(28 / 47));
    expect(await head.call(SCREENING, { query: { checks: '0:0' } })).toMatchObject({
      pReal: null,
      tolerableFakeRate: null,
    });
  });

  it('names the field at fault', () =>
    expectRefused(SCREENING, [
      ['baseRate', { baseRate: 5 }],
      ['baseRate', { baseRate: 0 }],
      ['confidence', { confidence: 1 }],
      ...['80:10', '0.8', '0.8:', 'a:b', '0.8:-0.1', '0.8:0.1:0.2', Array(11).fill('1:1').join()].map(
        (checks): [string, object] => ['checks', { checks }],
      ),
    ]));
});

describe('the calculator', () => {
  it('gives the worked example under each prior', async () => {
    const record = { wins: 110, losses: 90 };
    const flat = { mean: near(0.5495), low: near(0.4807), high: near(0.6174), pEdge: near(0.9209) };
    const sceptical = { posterior: { pEdge: near(0.8763) }, weightOnData: near(2 / 3), tradesNeeded: 840 };
    expect(await calculate({ ...record, prior: 'flat' })).toMatchObject({ posterior: flat, tradesNeeded: 753 });
    expect(await calculate(record)).toMatchObject(sceptical);
    expect(await calculate({ ...record, prior: 'beta', a: 50, b: 50 })).toMatchObject(sceptical);
    expect(await calculate({ ...record, prior: 'shape', points: '1:3,0:3' })).toMatchObject({
      posterior: flat,
      weightOnData: near(200 / 202),
      tradesNeeded: 753,
    });
  });

  it('has no raw rate or Wilson interval without a trade', async () => {
    expect(await calculate({})).toMatchObject({ rawHitRate: null, wilson: null, weightOnData: 0 });
  });

  it('never finds an edge that the prior rules out', async () => {
    expect(await calculate({ wins: 1000, prior: 'shape', points: '0.3:1,0.45:1' })).toMatchObject({
      posterior: { pEdge: 0 },
      tradesNeeded: null,
    });
  });

  it.for([
    { wins: 1e7, losses: 1e7 },
    { wins: 1e7, prior: 'beta', a: 1e6, b: 0.01 },
    { losses: 1e7, prior: 'beta', a: 0.01, b: 0.01, breakEven: 0.99 },
    { prior: 'beta', a: 0.01, b: 0.01 },
    { wins: 1e7, prior: 'shape', points: '0:1,0.01:0' },
    { losses: 1e7, prior: 'shape', points: '0.99:0,1:1e9' },
    { wins: 5, prior: 'shape', points: '0.5:1,0.5000001:1' },
  ])('gives finite figures at the limits: %j', async (query) => {
    const { prior, posterior } = await calculate(query);
    for (const { mean, low, high, pEdge, curve } of [prior, posterior]) {
      expect([mean, low, high, pEdge].every((value) => value !== null && value >= 0 && value <= 1)).toBe(true);
      expect(curve.every(({ rate, density }) => Number.isFinite(rate) && Number.isFinite(density))).toBe(true);
    }
  });

  it('names the field at fault', () =>
    expectRefused(CALCULATOR, [
      ['wins', { wins: -1 }],
      ['wins', { wins: 1.5 }],
      ['losses', { losses: 'many' }],
      ['losses', { losses: 1e7 + 1 }],
      ['breakEven', { breakEven: 50 }],
      ['target', { target: 1 }],
      ['prior', { prior: 'hopeful' }],
      ['a', { prior: 'beta', a: 0, b: 1 }],
      ['b', { prior: 'beta', a: 1 }],
      ['a', { a: 5, b: 5 }],
      ['points', { prior: 'flat', points: '0:1,1:1' }],
      ['points', { prior: 'shape' }],
      ...['0.5:1', '0.4:0,0.6:0', '0.5:1,0.5:2', '40:1,60:1', '0.4:-1,0.6:1'].map((points): [string, object] => [
        'points',
        { prior: 'shape', points },
      ]),
    ]));
});
