import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkParts, positionKey, positionOf, type Part } from '@/lib/domain/ledger/position';
import type { Outcome } from '@/lib/domain/ledger/trade';
import { SEEDED } from './seeded';

const part = (result: bigint | Outcome, closedAt = 1): Part =>
  typeof result === 'bigint' ? { pnl: result, outcome: null, closedAt } : { pnl: null, outcome: result, closedAt };

describe('positionOf', () => {
  it('is one outcome: the summed P&L, dated at the last close', () => {
    const parts = [part(30n, 100), part(-100n, 300), part(20n, 200)];
    expect(positionOf(parts, 0n)).toEqual({ outcome: 'loss', pnl: -50n, closedAt: 300 });
  });

  it('applies the scratch band to the sum, not to each part', () => {
    expect(positionOf([part(4n), part(4n)], 5n).outcome).toBe('win');
    expect(positionOf([part(100n), part(-95n)], 5n).outcome).toBe('scratch');
  });

  it('has no amount once any part lacks one', () => {
    expect(positionOf([part(10n), part('win')], 0n)).toMatchObject({ outcome: 'win', pnl: null });
    expect(positionOf([part('loss'), part('scratch')], 0n)).toMatchObject({ outcome: 'loss', pnl: null });
    expect(positionOf([part('scratch'), part(-10n)], 0n)).toMatchObject({ outcome: 'loss', pnl: null });
    expect(positionOf([part('scratch')], 0n)).toMatchObject({ outcome: 'scratch', pnl: null });
  });

  it('does not depend on the order of the parts', () => {
    const result = fc.oneof(fc.bigInt(-50n, 50n), fc.constantFrom<Outcome>('win', 'scratch'));
    const parts = fc.array(
      fc.tuple(result, fc.nat()).map((args) => part(...args)),
      { minLength: 1 },
    );
    fc.assert(
      fc.property(parts, fc.bigInt(0n, 10n), (given, band) => {
        expect(positionOf([...given].reverse(), band)).toEqual(positionOf(given, band));
      }),
      SEEDED,
    );
  });
});

describe('checkParts', () => {
  it('allows parts that can be netted, or that agree', () => {
    expect(() => checkParts('A', [part(10n), part(-20n)])).not.toThrow();
    expect(() => checkParts('A', [part('win'), part(10n), part(0n), part('scratch')])).not.toThrow();
  });

  it('refuses to guess whether a win outweighs a loss', () => {
    expect(() => checkParts('A', [part('win'), part('loss')])).toThrow(/^positionId: "A"/);
    expect(() => checkParts('A', [part('win'), part(-1n)])).toThrow(/^positionId: "A"/);
  });
});

it('scopes a position id to its strategy and stage', () => {
  const trade = { strategyId: 1, stage: 'live', positionId: 'A' } as const;
  const others = [{ strategyId: 2 }, { stage: 'paper' }, { positionId: 'B' }] as const;
  for (const other of others) expect(positionKey({ ...trade, ...other })).not.toBe(positionKey(trade));
  expect(positionKey({ ...trade })).toBe(positionKey(trade));
});
