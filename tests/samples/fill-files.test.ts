import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { importOptionsSchema } from '../../lib/contracts/imports';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { questionsIn, withAnswer, type Answer } from '../../lib/domain/questions';
import { importFile } from '../../lib/services/import/import-file';
import { useFreshDesk } from '../support/database';

interface Sample {
  file: string;
  mustAsk: string | null;
  expected: {
    fills: number;
    roundTrips: number;
    wins: number;
    losses: number;
    scratches: number;
    netPnl: Record<string, string>;
    open: { symbol: string; quantity: number }[];
  };
}

/** Other people's exports, which stay outside the repository. */
const SAMPLES = fileURLToPath(new URL('../../../shared/samples/fills/', import.meta.url));
const samples: Sample[] = JSON.parse(readFileSync(`${SAMPLES}expected.json`, 'utf8'));

function bringIn(file: string, answers: Answer = {}) {
  const options = importOptionsSchema.parse({ fileName: file, timezone: 'UTC', strategy: 'Fills', ...answers });
  return importFile(MACHINE_OWNER, SAMPLES + file, options);
}

/** The expected figures leave an option with no closing row open. */
async function leavingOptionsOpen(file: string) {
  const questions = questionsIn(await bringIn(file).catch((error: unknown) => error));
  expect(new Set(questions.map(({ option }) => option))).toEqual(new Set(['expiredAt']));
  const answers = questions.map(({ choices }) => choices.find(({ label }) => /open/i.test(label))!.answer);
  return answers.reduce<Answer>(withAnswer, {});
}

useFreshDesk();

test.each(samples)('$file gives its expected result, once', async ({ file, mustAsk, expected }) => {
  const { fills, roundTrips, wins, losses, scratches, netPnl } = expected;
  const answers = mustAsk ? await leavingOptionsOpen(file) : {};
  const report = await bringIn(file, answers);
  expect(report).toMatchObject({ fills, positions: roundTrips, added: roundTrips, wins, losses, scratches });
  // The expected totals are rounded to six decimals.
  const rounded = Object.entries(report.netPnl).map(([currency, net]) => [currency, Number(net).toFixed(6)]);
  expect(rounded).toEqual(Object.entries(netPnl).map(([currency, net]) => [currency, Number(net).toFixed(6)]));
  const open = report.open?.map(({ symbol, quantity }) => ({ symbol, quantity: Number(quantity) }));
  expect(new Set(open)).toEqual(new Set(expected.open));
  expect(await bringIn(file, answers)).toMatchObject({ added: 0, changed: 0 });
});

test.each([
  ['hyperliquid.csv', 'hyperliquid-later.csv'],
  ['hyperliquid-later.csv', 'hyperliquid.csv'],
])('%s and then %s add as much as the later file alone', async (first, second) => {
  const { roundTrips } = samples.find(({ file }) => file === 'hyperliquid-later.csv')!.expected;
  const reports = [await bringIn(first), await bringIn(second)];
  expect(reports.reduce((sum, { added }) => sum + added, 0)).toBe(roundTrips);
  expect(reports.map(({ changed }) => changed)).toEqual([0, 0]);
});

test.each([
  ['ninjatrader-executions.csv', ['live', 'paper']],
  ['tradingview-paper-orders.csv', ['paper']],
  ['quantconnect-orders.csv', ['backtest']],
])('%s keeps simulated fills out of the live record', async (file, stages) => {
  const { strategies } = await bringIn(file);
  expect(new Set(strategies.map(({ stage }) => stage))).toEqual(new Set(stages));
});
