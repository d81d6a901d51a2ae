import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { importOptionsSchema } from '../../lib/contracts/imports';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { importFile } from '../../lib/services/import/import-file';
import { useFreshDesk } from '../support/database';

/** Other people's exports, which stay outside the repository. The counts here were made with `cut` and `grep`. */
const TRADES = fileURLToPath(new URL('../../../shared/samples/trades/', import.meta.url));

function split(file: string, splitBy: string) {
  return importFile(MACHINE_OWNER, TRADES + file, importOptionsSchema.parse({ splitBy }));
}

useFreshDesk();

test("NinjaTrader's 525 rows are still 456 positions when split by symbol", async () => {
  expect((await split('ninjatrader/us-multi-account.csv', 'symbol')).positions).toBe(456);
});

test('split by account, an entry that was copied to several accounts is a position in each', async () => {
  const { positions, strategies } = await split('ninjatrader/us-multi-account.csv', 'account');
  expect(positions).toBe(265 + 125 + 82 + 26);
  expect(strategies.map(({ trades }) => trades)).toEqual([286, 129, 84, 26]);
});

test("MetaTrader's [tp] does not divide a comment", async () => {
  const report = await split('mt4/detailed-comment-rows.htm', 'comment');
  expect(report.split?.values.slice(0, 2)).toMatchObject([
    { value: 'Buy', trades: 168 },
    { value: 'Sell', trades: 61 },
  ]);
});

test('a statement with no comment rows has its magic numbers in tooltips', async () => {
  const report = await split('mt4/detailed-cancelled-open.htm', 'magic');
  expect(report.split?.values).toMatchObject([
    { value: '2022052714', trades: 7 },
    { value: '(none)', trades: 3 },
  ]);
});
