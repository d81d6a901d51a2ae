import { strictEqual } from 'node:assert';
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_ROWS } from '../../lib/importers/limits';
import { bareImport } from './bare-import';
import { emptyDesk } from './importing';
import type { Waits } from './probes';
import { figure, type Measurement } from './report';
import { preview, tradeFileBytes, upload } from './stall-operations';
import { bystanders, longest, tenfold, type Observed } from './stall-targets';
import type { Watched } from './stalls';
import { timed } from './timing';
import { writeTradeFile, type TradeFile } from './trade-file';

interface LifeOfAFile {
  file: TradeFile;
  bytes: Buffer;
  previewed: Observed;
  imported: Observed;
  undone: Observed;
}

/** Previews, imports and undoes a file with as many trades as the desk has. */
async function lifeOfAFile({ desk, observe }: Watched): Promise<LifeOfAFile> {
  const file = await writeTradeFile(desk.size.trades, desk.size.strategies, 'plain');
  const bytes = await readFile(file.path);
  const previewed = await observe(() => preview(desk, bytes, file.rows));
  const imported = await observe(async () => strictEqual((await upload(desk, bytes)).added, file.rows));
  const [{ id }] = (await desk.client.json('GET', '/api/v1/imports')).imports;
  const undone = await observe(() => desk.client.send('POST', `/api/v1/imports/${id}/undo`, {}));
  return { file, bytes, previewed, imported, undone };
}

/** The longest wait of the trades logged one after another meanwhile is how long the lock was held. */
async function* lockHeld({ desk, observe }: Watched, { file, imported }: LifeOfAFile): AsyncGenerator<Measurement> {
  const empty = await emptyDesk(desk);
  // With the probes running, so that it shares the processor as the import did.
  const bare = await observe(() => bareImport(empty, file.path, desk.size.strategies, false));
  const common = { unit: 'ms', against: `Bare driver, ${figure(file.rows)} rows`, baseline: bare.ms } as const;
  yield { ...common, name: '… its own time', value: imported.ms, atMost: 2 };
  yield { ...common, name: '… lock held', value: longest(imported.waits.logging), atMost: 1 };

  const rows = file.rows / 50;
  const bytes = await tradeFileBytes(rows, desk.size.strategies, 'plain', 'Fewer');
  const { waits } = await observe(async () => strictEqual((await upload(desk, bytes)).added, rows));
  yield { ...common, name: `Import of ${figure(rows)} rows: lock held`, value: longest(waits.logging), atMost: 1 / 20 };
}

/** If the abandoned preview ran on, the next would wait for nearly all of it. */
async function abandonedPreview({ desk }: Watched, whole: LifeOfAFile, tenth: LifeOfAFile): Promise<Measurement> {
  const answer = await desk.client.open('POST', '/api/v1/imports?dryRun=true', whole.bytes, {
    accept: 'application/x-ndjson',
  });
  await sleep(whole.previewed.ms / 10);
  answer.destroy();
  return {
    name: 'Preview of a tenth of the rows, just after a whole one is abandoned',
    unit: 'ms',
    value: await timed(() => preview(desk, tenth.bytes, tenth.file.rows)),
    against: 'The whole one',
    baseline: whole.previewed.ms,
    atMost: 0.5,
  };
}

async function* tooManyRows(
  { desk, observe }: Watched,
  { file, imported }: LifeOfAFile,
  idle: Waits,
): AsyncGenerator<Measurement> {
  const bytes = await tradeFileBytes(MAX_ROWS + 1, desk.size.strategies, 'plain', 'Refused');
  const { ms, waits } = await observe(async () => {
    const answer = await desk.client.open('POST', '/api/v1/imports', bytes);
    strictEqual(answer.statusCode, 413, await text(answer));
  });
  yield* bystanders(`A file of ${figure(MAX_ROWS + 1)} rows`, waits, idle, true);
  // A small run's import is mostly start-up, so it is no guide to a large one.
  const atMost = file.rows >= MAX_ROWS / 2 ? 0.5 : undefined;
  yield {
    name: '… time to refusal',
    unit: 'ms',
    value: ms,
    against: `Importing ${figure(file.rows)} rows`,
    baseline: imported.ms,
    atMost,
  };
}

export async function* importStalls(larger: Watched, smaller: Watched, idle: Waits): AsyncGenerator<Measurement> {
  const [tenth, whole] = [await lifeOfAFile(smaller), await lifeOfAFile(larger)];
  const rows = `${figure(whole.file.rows)} rows`;
  yield* bystanders(`Preview of ${rows}`, whole.previewed.waits, idle);
  yield tenfold(whole.previewed, tenth.previewed);
  yield await abandonedPreview(larger, whole, tenth);
  yield* bystanders(`Import of ${rows}`, whole.imported.waits, idle, true);
  yield tenfold(whole.imported, tenth.imported);
  yield* lockHeld(larger, whole);
  yield* bystanders(`Undoing ${rows}`, whole.undone.waits, idle, true);
  yield tenfold(whole.undone, tenth.undone);
  yield* tooManyRows(larger, whole, idle);
}
