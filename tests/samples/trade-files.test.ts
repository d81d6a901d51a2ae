import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { importOptionsSchema } from '../../lib/contracts/imports';
import { leaderboardQuerySchema } from '../../lib/contracts/leaderboard';
import { parseDecimal, toDecimal } from '../../lib/domain/money/money';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { importFile } from '../../lib/services/import/import-file';
import { getLeaderboard } from '../../lib/services/standings/leaderboard';
import { useFreshDesk } from '../support/database';

interface Sample {
  file: string;
  needsAnswer?: string;
  expected: {
    refused?: true;
    trades: number;
    wins: number;
    losses: number;
    scratches: number;
    positions?: number;
    netPnl: string[];
    currencies: (string | null)[];
    firstClose: string;
    lastClose: string;
    stage: string;
  };
}

/** Other people's exports, which stay outside the repository. */
const SAMPLES = fileURLToPath(new URL('../../../shared/samples/', import.meta.url));
const samples: Sample[] = JSON.parse(readFileSync(`${SAMPLES}expected.json`, 'utf8')).tradeFiles;

const DESK_CURRENCY = 'USD';
const ANSWERS = { outcomes: { 'SL HIT': 'loss', 'TP HIT': 'win' } };
const STATES_ITS_TOTAL = /ninjatrader|tradingview|mt4|mt5|freqtrade/;

/** expected.json rounds these totals once; the product rounds each row. Recomputed with Python's `decimal`. */
const ROUNDED_BY_ROW: Record<string, string | undefined> = {
  'trades/freqtrade/two-strategies.json': '0.05217098',
  'trades/vectorbt/trades.xlsx': '331.14113214',
};

/** expected.json has these as live, but each says that its account is a demo. */
const DEMO_ACCOUNTS = ['trades/mt5/history-report-utf16.html', 'trades/mt5/history-report.xlsx'];

function bringIn(file: string, options = {}) {
  const parsed = importOptionsSchema.parse({ fileName: basename(file), timezone: 'UTC', ...options });
  return importFile(MACHINE_OWNER, SAMPLES + file, parsed);
}

const instant = (time: string | null) => Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(time ?? '') ? time! : `${time}Z`);
const sum = (amounts: string[]) => toDecimal(amounts.reduce((total, amount) => total + parseDecimal(amount)!, 0n));

useFreshDesk();

describe.each(samples.filter(({ expected }) => !expected.refused))('$file', ({ file, expected, needsAnswer }) => {
  const answers = needsAnswer ? ANSWERS : {};
  const { trades, wins, losses, scratches } = expected;
  const stage = DEMO_ACCOUNTS.includes(file) ? 'paper' : expected.stage;

  test('gives its expected result, once', async () => {
    const report = await bringIn(file, answers);
    const netPnl = Object.fromEntries(
      expected.currencies.map((currency, index) => [
        currency ?? DESK_CURRENCY,
        ROUNDED_BY_ROW[file] ?? expected.netPnl[index],
      ]),
    );
    expect(report).toMatchObject({ trades, wins, losses, scratches, added: trades, duplicates: 0, changed: 0 });
    expect(report.netPnl).toEqual(netPnl);
    if (expected.positions) expect(report.positions).toBe(expected.positions);
    expect(new Set(report.strategies.map((strategy) => strategy.stage))).toEqual(new Set([stage]));
    expect(instant(report.firstClose)).toBe(instant(expected.firstClose));
    expect(instant(report.lastClose)).toBe(instant(expected.lastClose));
    expect(report.ownTotal?.agrees).toBe(STATES_ITS_TOTAL.test(file) ? true : undefined);

    const again = await bringIn(file, { ...answers, timezone: 'America/Chicago' });
    expect(again).toMatchObject({ added: 0, duplicates: trades, changed: 0 });

    const { strategies } = await getLeaderboard(leaderboardQuerySchema.parse({ stage }));
    for (const [currency, net] of Object.entries(netPnl))
      expect(sum(strategies.filter((row) => row.currency === currency).map((row) => row.netPnl ?? '0'))).toBe(net);
    expect(strategies.reduce((count, row) => count + row.wins + row.losses + row.scratches, 0)).toBe(report.positions);
  });

  test('has P(edge) on the side of 50% that its net P&L is on', async ({ annotate }) => {
    await bringIn(file, answers);
    const { strategies } = await getLeaderboard(leaderboardQuerySchema.parse({ stage }));
    expect(strategies).not.toEqual([]);
    for (const { name, netPnl, sceptical, flat, trades, unpriced, wins, losses } of strategies) {
      const figures = `${name}: ${wins}-${losses}, net ${netPnl}, sceptical ${sceptical.pEdge.toFixed(4)}, flat ${flat.pEdge.toFixed(4)}`;
      await annotate(figures);
      const isAhead = unpriced === trades ? wins > losses : Number(netPnl) > 0;
      expect([sceptical.pEdge > 0.5, flat.pEdge > 0.5], figures).toEqual([isAhead, isAhead]);
    }
  });

  if (needsAnswer) test('asks first', () => expect(bringIn(file)).rejects.toMatchObject({ field: 'outcomes' }));
});

test('an Interactive Brokers file is read in US Eastern time, and the report says so', async () => {
  const report = await bringIn('trades/ibkr-activity/multi-currency-excerpt.csv', { timezone: undefined });
  expect(report.timezone).toBe('America/New_York');
  expect(instant(report.lastClose)).toBe(instant('2021-07-16T20:20:00'));
});

test.each(samples.filter(({ expected }) => expected.refused))(
  '$file is not taken for closed trades',
  async ({ file }) => {
    expect(await bringIn(file)).toMatchObject({ format: 'QuantConnect orders', fills: 244, netPnl: { USD: '845' } });
  },
);
