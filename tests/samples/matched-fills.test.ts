import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { importOptionsSchema } from '../../lib/contracts/imports';
import { database } from '../../lib/db/database';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { questionsIn } from '../../lib/domain/questions';
import { importFile } from '../../lib/services/import/import-file';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { useFreshDesk } from '../support/database';

interface Sample {
  file: string;
  mustAsk: string | null;
  expected: Record<'fills' | 'roundTrips' | 'wins' | 'losses' | 'scratches', number> & {
    netPnl: Record<string, string>;
    open: { symbol: string; quantity: number }[];
  };
}

const SAMPLES = fileURLToPath(new URL('../../../shared/samples/', import.meta.url));
const samples: Sample[] = JSON.parse(readFileSync(`${SAMPLES}fills/expected.json`, 'utf8'));

function bringIn(file: string, options = {}) {
  return importFile(MACHINE_OWNER, SAMPLES + file, importOptionsSchema.parse({ strategy: 'S', ...options }));
}

async function askedBy(file: string, options = {}) {
  const error = await bringIn(file, options).catch((thrown: unknown) => thrown);
  return questionsIn(error).map(({ option }) => option);
}

useFreshDesk();

test.each(samples)('$file gives its round trips', async ({ file, mustAsk, expected }) => {
  if (mustAsk) expect(await askedBy(`fills/${file}`)).toEqual(['expiredAt', 'expiredAt']);
  const report = await bringIn(`fills/${file}`, mustAsk ? { expiredAt: { '*': 'open' } } : {});
  const { roundTrips, netPnl, open, ...counts } = expected;
  expect(report).toMatchObject({ ...counts, positions: roundTrips });
  expect(Object.keys(report.netPnl)).toEqual(Object.keys(netPnl));
  for (const [currency, net] of Object.entries(netPnl))
    expect(Number(report.netPnl[currency])).toBeCloseTo(Number(net), 5);
  expect(report.open?.map(({ symbol, quantity }) => ({ symbol, quantity: Number(quantity) }))).toEqual(open);
  expect(await bringIn(`fills/${file}`)).toMatchObject({ id: null, added: 0, corrected: 0, newFills: 0 });
  expect((await verifyTallies(MACHINE_OWNER)).fillDiscrepancies).toBeUndefined();
});

test.each([
  ['hyperliquid.csv', 'hyperliquid-later.csv'],
  ['hyperliquid-later.csv', 'hyperliquid.csv'],
])('%s and then %s equal the later one alone', async (first, second) => {
  await bringIn(`fills/${first}`);
  const { open } = await bringIn(`fills/${second}`);
  expect(await database().read.tally.findMany()).toMatchObject([
    { trades: 112, wins: 36, losses: 76, netPnl: '-24389436000' },
  ]);
  expect(open).toMatchObject([{ symbol: 'SOL', quantity: '7.71' }]);
});
