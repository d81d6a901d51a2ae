import { exactToDecimal, type FillRow } from '../../../lib/domain/fills/fill';
import type { BadRow } from '../../../lib/domain/import';
import { toDecimal } from '../../../lib/domain/money/money';
import { questionsIn, type Answer } from '../../../lib/domain/questions';
import { FillFile } from '../../../lib/importers/fills/fill-file';
import { open } from './files';

/** Such as `-2 ESH6 @ 6000.25 x50 fee 1.2`, with `x?` for a point value that is not known. */
function inWords({ quantity, contract, price, multiplier = contract.pointValue, fee }: FillRow) {
  const worth = multiplier === undefined ? '?' : exactToDecimal(multiplier);
  return `${exactToDecimal(quantity)} ${contract.key} @ ${exactToDecimal(price)} x${worth}${fee ? ` fee ${toDecimal(fee)}` : ''}`;
}

/** Undefined if the rows are taken for closed trades. */
export async function readFills(lines: string[], options: Answer = {}) {
  const file = FillFile.open(await open(`${lines.join('\n')}\n`), { deskZone: 'UTC', ...options });
  if (!file) return undefined;
  const [rows, skipped, bad]: [FillRow[], string[], BadRow[]] = [[], [], []];
  for await (const batch of file.rows((row) => bad.push(row)))
    for (const item of batch) {
      if (typeof item === 'string') skipped.push(item);
      else rows.push(item);
    }
  const times = rows.map(({ at }) => new Date(at).toISOString().slice(0, 19));
  return {
    format: file.format.name,
    fills: rows.map(inWords),
    rows,
    times,
    skipped,
    bad,
    remarks: file.reading.finish(),
  };
}

export async function askedOf(lines: string[], options: Answer = {}) {
  const error = await readFills(lines, options).then(
    (read) => new Error(`Nothing was asked: ${read?.fills.join('; ')}`),
    (refusal: unknown) => refusal,
  );
  if (questionsIn(error).length === 0) throw error;
  return questionsIn(error);
}
