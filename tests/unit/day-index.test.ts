import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY_MS } from '@/lib/domain/time/calendar';
import { DayIndex } from '@/lib/domain/tallies/day-index';
import { largestFall, runningTotals } from '../support/method';
import { expectNear } from '../support/near';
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
      expect(selected.dailyPnl().gains.sum).toBe(total(inside.map(total).filter((net) => net > 0)));
      expect(selected.sums).toMatchObject({
        ...counts,
        trades: inside.flat().length,
        netPnl: money(total(inside.flat())),
        grossWin: money(total(wins)),
        grossLoss: money(-total(losses)),
      });
      // Amounts are held in units of 1e-8.
      expectNear(Number(selected.sums.squaredWins) / 1e16, total(wins.map((each) => each ** 2)), 1e-12);
      expectNear(Number(selected.sums.squaredLosses) / 1e16, total(losses.map((each) => each ** 2)), 1e-12);

      const lastDay = days.findLastIndex((each, index) => index >= first && index <= last && each.length > 0);
      expect(selected.history()).toMatchObject({
        worstDay: money(-Math.min(0, ...inside.map(total))),
        maxDrawdown: money(largestFall(runningTotals(inside.flat()))),
        lastClosedAt: lastDay < 0 ? 0 : lastDay * DAY_MS + 1000 * (days[lastDay].length - 1),
      });
    }),
    SEEDED,
  );
});
