import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { validate } from '../../contracts/error';
import { inOrder } from '../../contracts/fields';
import { styleFields } from '../../contracts/imports';
import { pairingFields, tickerSchema, type Comovement } from '../../contracts/series';
import { DeskError } from '../../domain/errors';
import { formatCount, formatInterval, formatRate, plural } from '../../domain/wording/format';
import { formatDate } from '../../domain/wording/format-time';
import { MACHINE_OWNER } from '../../domain/permissions';
import { readPriceFile } from '../../importers/price-file';
import { comovementOf, savedPrices, type Compared } from '../../services/series/comovement';
import { fetchTicker } from '../../services/series/tickers';
import { inCommandWords } from '../flags';
import { print, printJson, printTable } from '../output';
import { withDesk } from '../with-desk';

const optionsSchema = z.object({ ...pairingFields, ...styleFields }).check(inOrder);

async function load(given: string, options: z.output<typeof optionsSchema>): Promise<Compared> {
  const name = basename(given);
  if (existsSync(given))
    return { name, kind: 'price', ...(await inCommandWords(name, () => readPriceFile(given, options))) };
  // A mistyped file name must not be sent to Yahoo as a symbol.
  const ticker = tickerSchema.safeParse({ symbol: given });
  if (!ticker.success || /\.(csv|tsv|txt|xlsx?|json)$/i.test(given))
    throw new DeskError('not_found', `There is no file ${given}.`);
  return withDesk(async () => savedPrices((await fetchTicker(MACHINE_OWNER, ticker.data)).id));
}

function describe(share: Comovement['shares']['aUp']): string {
  return share
    ? `${formatRate(share.p)} (${formatCount(share.count)} of ${formatCount(share.of)}; ${formatInterval(share)})`
    : 'no data';
}

function printComovement({ a, b, lag, shares, ...table }: Comovement): void {
  print(`A is ${a.name} (${a.column}) and B is ${b.name} (${b.column})${lag ? ', with A taken a day after B' : ''}.`);
  print(
    `${plural(table.commonDates, 'common date')} to ${formatDate(table.lastDate)}; ${plural(table.flatDays, 'flat day')} and ${plural(table.unpairedDays, 'unpaired day')} left out.`,
  );
  const counts = (...cells: number[]): string[] => cells.map(formatCount);
  printTable(
    [
      ['', 'B up', 'B down'],
      ['A up', ...counts(table.upUp, table.upDown)],
      ['A down', ...counts(table.downUp, table.downDown)],
    ],
    [0],
  );
  printTable(
    [
      ['P(A up)', describe(shares.aUp)],
      ['P(A up | B up)', describe(shares.aUpGivenBUp)],
      ['P(A up | B down)', describe(shares.aUpGivenBDown)],
    ],
    [0, 1],
  );
}

export async function comove(a: string, b: string, { json, ...flags }: { json?: boolean }): Promise<void> {
  const options = validate(optionsSchema, flags);
  const comovement = comovementOf(await load(a, options), await load(b, options), options);
  if (json) printJson(comovement);
  else printComovement(comovement);
}
