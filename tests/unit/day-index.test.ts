import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DayIndex } from '@/lib/domain/day-index';
import { money, talliesOf } from './records';
import { SEEDED } from './seeded';

// A few of the largest amounts take a running sum past 64 bits.
const amount = fc.oneof(fc.integer({ min: -50, max: 50 }), fc.constantFrom(9e10, -9e10));
const day = fc.integer({ min: -2, max: 22 });
const total = (amounts: number[]) => amounts.reduce((sum, each) => sum + each, 0);

it('sums any period as adding up its trades does', () => {
  fc.assert(
    fc.property(fc.array(fc.array(amount, { maxLength: 3 }), { maxLength: 20 }), day, day, (days, x, y) => {
      const [first, last] = [Math.min(x, y), Math.max(x, y)];
      const inside = days.filter((_, index) => index >= first && index <= last);
      const wins = inside.flat().filter((each) => each > 0);
      const losses = inside.flat().filter((each) => each < 0);
      const counts = { wins: wins.length, losses: losses.length };

      const selected = new DayIndex(talliesOf(days)).select({ first, last });
      expect(selected).toMatchObject(counts);
      expect(selected.dailyPnl().gains.sum).toBe(total(inside.map(total).filter((net) => net > 0)));
      expect(selected.summarise()).toMatchObject({
        ...counts,
        trades: inside.flat().length,
        netPnl: money(total(inside.flat())),
        grossWin: money(total(wins)),
        grossLoss: money(-total(losses)),
        history: { worstDay: money(-Math.min(0, ...inside.map(total))) },
      });
    }),
    SEEDED,
  );
});
