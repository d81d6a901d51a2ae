import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readPriceFile } from '../../lib/importers/price-file';
import { comovementOf } from '../../lib/services/series/comovement';

interface Expected {
  priceFiles: { file: string }[];
  pricePairs: { a: string; b: string; columns: string[]; expected: { pAUpGivenBUp: number } }[];
}

/** Other people's downloads, which stay outside the repository. */
const SAMPLES = fileURLToPath(new URL('../../../shared/samples/', import.meta.url));
const { priceFiles, pricePairs }: Expected = JSON.parse(readFileSync(`${SAMPLES}expected.json`, 'utf8'));
const columnOf = new Map(pricePairs.flatMap(({ a, b, columns }) => [a, b].map((file, side) => [file, columns[side]])));

const load = async (name: string) => ({ name, kind: 'price' as const, ...(await readPriceFile(SAMPLES + name, {})) });

test.each(priceFiles)('$file is read from the right column', async ({ file }) => {
  expect((await load(file)).column).toBe(columnOf.get(file));
});

test.each(pricePairs)('$a against $b', async ({ a, b, expected }) => {
  const comovement = comovementOf(await load(a), await load(b), { lag: 0 });
  expect(comovement).toMatchObject(expected);
  expect(comovement.byBayes).toBeCloseTo(expected.pAUpGivenBUp, 12);
});
