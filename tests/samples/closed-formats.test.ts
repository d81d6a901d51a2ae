import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { importOptionsSchema } from '../../lib/contracts/imports';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { importFile } from '../../lib/services/import/import-file';
import { useFreshDesk } from '../support/database';

interface Sample {
  file: string;
  mayAsk: boolean;
  expected: { netPnl: string; currency?: string };
}

/** Other people's exports, which stay outside the repository. */
const SAMPLES = fileURLToPath(new URL('../../../shared/samples/closed/', import.meta.url));
const samples: Sample[] = JSON.parse(readFileSync(`${SAMPLES}expected.json`, 'utf8'));

const JAPANESE = 'mt4-statement-shiftjis.htm';

/**
 * What expected.json leaves out, from the files themselves. Sierra Chart's positions are its rows marked EP, and FTMO's
 * are its different symbols, sides and open times.
 */
const NAMED: Record<string, { format: string; stage: string; positions: number; statesTotal?: true }> = {
  'tradezella.csv': { format: 'TradeZella', stage: 'live', positions: 17 },
  'tradestation-trades-list.xlsx': { format: 'TradeStation', stage: 'backtest', positions: 303, statesTotal: true },
  'multicharts-report.xlsx': { format: 'MultiCharts', stage: 'backtest', positions: 203, statesTotal: true },
  'sierra-tradeslist.txt': { format: 'Sierra Chart', stage: 'live', positions: 55, statesTotal: true },
  'bybit-closed-pnl.csv': { format: 'Bybit', stage: 'live', positions: 20 },
  'lean-sma.json': { format: 'LEAN', stage: 'backtest', positions: 150, statesTotal: true },
  'ftmo-semicolon.csv': { format: 'FTMO', stage: 'live', positions: 161 },
  [JAPANESE]: { format: 'MetaTrader 4 statement', stage: 'live', positions: 5, statesTotal: true },
};

function bringIn(file: string, options = {}) {
  return importFile(MACHINE_OWNER, SAMPLES + file, importOptionsSchema.parse({ fileName: file, ...options }));
}

useFreshDesk();

test.each(samples.filter(({ file, mayAsk }) => !mayAsk || file === JAPANESE))(
  '$file is recognised, and gives its expected result once',
  async ({ file, expected: { netPnl, currency = 'USD', ...counts } }) => {
    const { format, stage, positions, statesTotal } = NAMED[file];
    const answers = file === JAPANESE ? { encoding: 'shift_jis' } : {};
    const report = await bringIn(file, answers);
    expect(report).toMatchObject({ ...counts, positions, added: report.trades, strategies: [{ stage }] });
    expect(report.format).toContain(format);
    expect(report.netPnl).toEqual({ [currency]: netPnl });
    expect(report.ownTotal?.agrees).toBe(statesTotal);

    const again = await bringIn(file, { ...answers, timezone: 'America/Chicago' });
    expect(again).toMatchObject({ added: 0, duplicates: report.trades, changed: 0 });
  },
);

test('a file in Shift-JIS is asked about', () =>
  expect(bringIn(JAPANESE)).rejects.toMatchObject({ field: 'encoding' }));
