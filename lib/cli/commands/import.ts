import { basename } from 'node:path';
import { validate } from '../../contracts/error';
import { importOptionsSchema, type ImportProgress } from '../../contracts/imports';
import { invalid } from '../../domain/errors';
import { plural } from '../../domain/wording/format';
import { MACHINE_OWNER } from '../../domain/permissions';
import { importFile } from '../../services/import/import-file';
import { inCommandWords } from '../flags';
import { printReport } from '../import-report';
import { printJson } from '../output';
import { withDesk } from '../with-desk';

interface ImportFlags {
  json?: boolean;
  map?: string[];
  outcome?: string[];
  rows?: string[];
  redirect?: string[];
  pointValue?: string[];
  feeRate?: string[];
  heldBefore?: string[];
  expiredAt?: string[];
}

function pairsOf(field: string, given: string[] | undefined): Record<string, string> | undefined {
  const pairs = given?.map((pair) => {
    const at = pair.lastIndexOf('=');
    if (at < 1) throw invalid(field, `"${pair}" has no "="`);
    return [pair.slice(0, at), pair.slice(at + 1)];
  });
  return pairs && Object.fromEntries(pairs);
}

/** Either name may itself have "=", so a pair is split at each. Only a name that the file has is ever looked up. */
function redirectsIn(given: string[] | undefined): Record<string, string> | undefined {
  const splits = given?.flatMap((pair) => {
    const places = [...pair.matchAll(/(?<=.)=(?=.)/g)].map(({ index }) => index);
    if (places.length === 0) throw invalid('redirect', `"${pair}" is not OLD=NEW`);
    return places.map((at) => [pair.slice(0, at), pair.slice(at + 1)]);
  });
  return splits && Object.fromEntries(splits);
}

function showProgress({ done, trades }: ImportProgress): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < 1 ? `${Math.floor(100 * done)}%, ${plural(trades, 'trade')}\r` : '\x1b[K');
}

export async function importCommand(
  path: string,
  { json, map, outcome, rows, redirect, ...flags }: ImportFlags,
): Promise<void> {
  await inCommandWords(basename(path), async () => {
    const answers = {
      mapping: pairsOf('mapping', map),
      outcomes: pairsOf('outcomes', outcome),
      rows: pairsOf('rows', rows),
      redirect: redirectsIn(redirect),
      pointValue: pairsOf('pointValue', flags.pointValue),
      feeRate: pairsOf(
        'feeRate',
        flags.feeRate?.map((rate) => (rate.includes('=') ? rate : `*=${rate}`)),
      ),
      heldBefore: pairsOf('heldBefore', flags.heldBefore),
      expiredAt: pairsOf('expiredAt', flags.expiredAt),
    };
    const options = validate(importOptionsSchema, { ...flags, ...answers, fileName: basename(path) });
    const report = await withDesk(() => importFile(MACHINE_OWNER, path, options, { onProgress: showProgress }));
    if (json) printJson(report);
    else printReport(report, options);
  });
}
