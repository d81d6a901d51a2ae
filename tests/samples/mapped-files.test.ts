import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { importOptionsSchema } from '../../lib/contracts/imports';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { questionsIn, type Answer } from '../../lib/domain/questions';
import { importFile } from '../../lib/services/import/import-file';
import { useFreshDesk } from '../support/database';
import { withLikelyAnswers } from '../support/import';

/** Other people's exports, which stay outside the repository. */
const CLOSED = fileURLToPath(new URL('../../../shared/samples/closed/', import.meta.url));
const samples = JSON.parse(readFileSync(`${CLOSED}expected.json`, 'utf8'));

/** What each file cannot show, and its owner would know. Everything else is a question's likely answer. */
const KNOWN: Record<string, Answer & { currency?: string }> = {
  'journal-futures-log.csv': {},
  'mt5-python-deals.xlsx': {},
  'zerodha-tax-pnl.xlsx': { currency: 'INR', grouping: 'on' },
  'amibroker-long-aapl.xlsx': { sheet: 'Sheet1' },
  'tradestation-script-export.csv': {},
  'journal-india-intraday.xlsx': { currency: 'INR', mapping: { 'Pro/Los': 'pnl' } },
};

useFreshDesk();

test.each(Object.entries(KNOWN))('%s asks once, and then gives its answer', async (file, known) => {
  const bringIn = (options: Answer) =>
    importFile(MACHINE_OWNER, CLOSED + file, importOptionsSchema.parse({ fileName: file, ...options }));
  const questions = await bringIn(known).then(() => [], questionsIn);
  expect(questions).not.toEqual([]);

  const report = await bringIn(withLikelyAnswers(questions, known));
  const {
    netPnl,
    currency,
    firstClose = '',
    lastClose = '',
    ...counts
  } = samples.find((sample: { file: string }) => sample.file === file).expected;
  expect(report).toMatchObject({ ...counts, added: counts.trades, netPnl: { [currency]: netPnl } });
  expect([report.firstClose, report.lastClose]).toEqual(
    [firstClose, lastClose].map((day) => expect.stringContaining(day)),
  );
});
