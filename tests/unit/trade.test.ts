import { describe, expect, it } from 'vitest';
import { checkFacts, differences, outcomeOf, resultOf, type TradeFacts } from '@/lib/domain/ledger/trade';

const NOW = Date.parse('2025-03-03T12:00:00Z');
const MINUTE = 60_000;
const TRADE: TradeFacts = {
  strategyId: 1,
  stage: 'live',
  closedAt: NOW,
  openedAt: null,
  pnl: 100n,
  outcome: null,
  fees: null,
  symbol: null,
  side: null,
  positionId: null,
  externalId: null,
  note: null,
};

const faultIn = (field: string) => expect.objectContaining({ code: 'invalid', field });

describe('outcomeOf', () => {
  it.each([
    [1n, 0n, 'win'],
    [0n, 0n, 'scratch'],
    [-1n, 0n, 'loss'],
    [6n, 5n, 'win'],
    [5n, 5n, 'scratch'],
    [-5n, 5n, 'scratch'],
    [-6n, 5n, 'loss'],
  ])('calls %s with a band of %s a %s', (pnl, band, outcome) => {
    expect(outcomeOf({ pnl, outcome: null }, band)).toBe(outcome);
  });

  it('takes a stated outcome whatever the band', () => {
    expect(outcomeOf({ pnl: null, outcome: 'loss' }, 1000n)).toBe('loss');
  });
});

describe('resultOf', () => {
  it('needs a P&L or an outcome', () => {
    expect(() => resultOf({ pnl: null, outcome: null }, 0n)).toThrow(faultIn('pnl'));
    expect(resultOf({ pnl: null, outcome: 'win' }, 0n)).toEqual({ pnl: null, outcome: 'win' });
  });

  it.each([
    [0n, null],
    [10n, 'win'],
    [-10n, 'loss'],
    [3n, 'win'],
    [3n, 'scratch'],
  ] as const)('keeps only the P&L of %s given with %s', (pnl, outcome) => {
    expect(resultOf({ pnl, outcome }, 5n)).toEqual({ pnl, outcome: null });
  });

  it.each([
    [10n, 'loss'],
    [-10n, 'win'],
    [10n, 'scratch'],
    [3n, 'loss'],
    [0n, 'win'],
  ] as const)('refuses a P&L of %s called a %s', (pnl, outcome) => {
    expect(() => resultOf({ pnl, outcome }, 5n)).toThrow(faultIn('outcome'));
  });
});

describe('checkFacts', () => {
  it.each([
    ['a clock that runs a little fast', { closedAt: NOW + 4 * MINUTE }],
    ['a trade opened and closed at once', { openedAt: NOW }],
    ['the largest loss', { pnl: -9n * 10n ** 18n }],
    ['a rebate', { fees: -5n }],
  ])('allows %s', (_, facts) => {
    expect(() => checkFacts({ ...TRADE, ...facts }, NOW)).not.toThrow();
  });

  it.each([
    ['closedAt', { closedAt: NOW + 6 * MINUTE }],
    ['closedAt', { closedAt: -1 }],
    ['openedAt', { openedAt: NOW + 1 }],
    ['pnl', { pnl: 9n * 10n ** 18n + 1n }],
    ['fees', { fees: -9n * 10n ** 18n - 1n }],
  ])('names %s as the field at fault', (field, facts) => {
    expect(() => checkFacts({ ...TRADE, ...facts }, NOW)).toThrow(faultIn(field));
  });
});

describe('differences', () => {
  it('finds none in a copy', () => {
    expect(differences(TRADE, { ...TRADE })).toEqual([]);
  });

  it.each(Object.keys(TRADE))('notices a change to %s', (name) => {
    expect(differences(TRADE, { ...TRADE, [name]: 'changed' })).toEqual([name]);
  });
});
