import { expect, it } from 'vitest';
import { explainReceipt } from '@/components/log-trade/receipt-wording';
import type { Strategy } from '@/lib/domain/ledger/strategy';
import { snapshotOf } from '@/lib/services/standings/snapshot';
import { seededRandom } from '@/lib/stats/random';
import { expectTrue, prints } from '../support/claims';
import { isWin, ownPEdgeOf, sum, type Decided } from '../support/method';
import { anyTrader, pickWith } from './generated-records';
import { criteria, recordOf, run, times, type Result } from './records';

/** What logging the trade does to a record. A further part adds its amount to the last position. */
function receiptFor(earlier: Result[], trade: Decided, { band = 0, isPart = false } = {}) {
  const later = isPart ? earlier.with(-1, Number(earlier.at(-1)) + Number(trade)) : [...earlier, trade];
  const [before, after] = [earlier, later].map((results) =>
    snapshotOf(recordOf([results], band), criteria() as Strategy),
  );
  const isScratch = typeof trade === 'number' && Math.abs(trade) <= band;
  const outcome = isScratch ? 'scratch' : isWin(trade) ? 'win' : 'loss';
  const pnl = typeof trade === 'number' ? String(trade) : null;
  const decided = (results: Result[]) =>
    results.filter((each): each is Decided => (typeof each === 'number' ? Math.abs(each) > band : each !== 'scratch'));
  return { outcome, pnl, before, after, trade, isPart, earlier: decided(earlier), later: decided(later) } as const;
}
type Logged = ReturnType<typeof receiptFor>;

const random = seededRandom(11);
const pick = pickWith(random);
const receipts = times(12_000, 0).map(() => {
  const earlier = times(pick([0, 1, 2, 5, 9, 12, 30, 80]), 0).map(anyTrader(random));
  const trade = pick<Decided>(['win', 'loss', 1, -1, 5, -5, 10, -10, 60, -60, 3000, -3000]);
  const isPart = typeof trade === 'number' && typeof earlier.at(-1) === 'number' && random() < 0.1;
  return receiptFor(earlier, trade, { band: pick([0, 4]), isPart });
});
// Too rare to be drawn: a sixth win that leaves P(edge) where it was, and a loss that evens out a very uneven record.
receipts.push(
  receiptFor(times(5, 4), 10),
  receiptFor([...run(13, 4, 31, -4), ...times<Result>(42, 'loss'), 2924], -60),
);

const amountsIn = (results: Decided[]) => results.filter((each) => typeof each === 'number');
const hasOwn = (results: Decided[]) => amountsIn(results).length >= Math.min(Math.max(results.length, 1), 10);
const shown = (pEdge: number) => Math.min(Math.max(Math.round(1000 * pEdge), 1), 999);
const moveOf = ({ before, after }: Logged, prior: 'flat' | 'sceptical') =>
  Math.sign(after[prior].pEdge - before[prior].pEdge);

/** The trade's size against the average of those on its side, or of all while that side has none. */
function relativeSize({ earlier, trade }: Logged) {
  const alike = amountsIn(earlier).filter((each) => isWin(each) === isWin(trade));
  const sizes = (alike.length > 0 ? alike : amountsIn(earlier)).map(Math.abs);
  return Math.abs(Number(trade)) / (sum(sizes) / sizes.length);
}

it("a receipt's explanation is true of the trade and of the figures above it", () => {
  expectTrue(
    receipts,
    explainReceipt,
    [
      [
        /^P\(edge\) fell/,
        (logged) => logged.outcome === 'win' && moveOf(logged, 'sceptical') < 0 && moveOf(logged, 'flat') < 0,
      ],
      [
        /^P\(edge\) rose/,
        (logged) => logged.outcome === 'loss' && moveOf(logged, 'sceptical') > 0 && moveOf(logged, 'flat') > 0,
      ],
      [
        /^P\(edge\) under the (\w+) prior (fell|rose)/,
        (logged, prior, moved) => moveOf(logged, prior as 'flat') === (moved === 'fell' ? -1 : 1),
      ],
      [/position that was already counted/, ({ isPart }) => isPart],
      [/now enough amounts/, ({ earlier, later }) => !hasOwn(earlier) && hasOwn(later)],
      [/too few amounts/, ({ earlier, later }) => hasOwn(earlier) && !hasOwn(later)],
      [
        /first loss to show what one costs/,
        ({ earlier, later }) => !amountsIn(earlier).some((pnl) => pnl < 0) && amountsIn(later).some((pnl) => pnl < 0),
      ],
      [
        /no longer known to have lost/,
        ({ trade, before, after }) =>
          trade === 'loss' && before.flat.pEdge <= 0.5 && Math.max(after.flat.pEdge, after.sceptical.pEdge) > 0.5,
      ],
      [
        /break-even and the weight/,
        ({ before, after }) => after.breakEven !== before.breakEven && after.unevenness !== before.unevenness,
      ],
      [/now more even/, ({ before, after }) => after.unevenness < before.unevenness],
      [
        /moved break-even from (\S+) to (\S+%)/,
        ({ before, after }, from, to) => from !== to && prints(from, before.breakEven) && prints(to, after.breakEven),
      ],
      [/far from the usual size/, (logged) => Math.abs(Math.log(relativeSize(logged))) > Math.log(1.5)],
      [/less certain/, ({ before, after }) => after.unevenness > before.unevenness],
      [/Further wins will not raise/, ({ later }) => ownPEdgeOf([...later, 'win']) <= ownPEdgeOf(later)],
    ],
    ({ earlier, trade, isPart, before, after }) =>
      `${earlier.slice(0, 14)} (${earlier.length}) then ${trade}${isPart ? ' as a part' : ''}: ${JSON.stringify([before, after], (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value))}`,
  );
});

it('a win that lowers P(edge), or a loss that raises it, is always explained', () => {
  const surprises = receipts.filter(({ outcome, before, after }) => {
    const rise = shown(after.sceptical.pEdge) - shown(before.sceptical.pEdge);
    return outcome === 'win' ? rise < 0 : outcome === 'loss' && rise > 0;
  });
  expect(surprises.length).toBeGreaterThan(100);
  expect(surprises.filter((logged) => !explainReceipt(logged)?.includes('because'))).toEqual([]);
});

it('a win of 100 times the usual size is said to make the record less certain', () => {
  expect(explainReceipt(receiptFor(run(130, 70), 100))).toMatch(/^P\(edge\) fell .* less certain/);
});

it('a move in break-even of a point or more is given, once', () => {
  const moved = receipts.filter(({ before, after }) => Math.abs(after.breakEven - before.breakEven) >= 0.01);
  expect(moved.length).toBeGreaterThan(100);
  expect(moved.filter((logged) => explainReceipt(logged)?.match(/break-even from/g)?.length !== 1)).toEqual([]);
});
