import type { SizingRow } from '../../contracts/sizing';
import { formatRatio, formatRisk, formatShare, sizingCaveats, wordHolds } from '../../domain/sizing/size-words';
import { getSizing } from '../../services/sizing/sizing';
import { print, printJson, printTable } from '../output';
import { withDesk } from '../with-desk';

function cellsOf(row: SizingRow): string[] {
  const { name, targetRisk, dailyRisk, size, sharpe, riskShare, reason } = row;
  const figures = sharpe
    ? [
        formatRisk(targetRisk),
        formatRisk(dailyRisk),
        formatRatio(size),
        formatRatio(sharpe.shrunk),
        formatShare(riskShare),
      ]
    : ['-', '-', '-', '-', '-'];
  return [name, ...figures, [reason, wordHolds(row) ?? [], row.cautions].flat().join(' ')];
}

export async function sizing({ json }: { json?: boolean }): Promise<void> {
  const answer = await withDesk(getSizing);
  if (json) return printJson(answer);
  const { currency, strategies, pairs, leftOut } = answer;
  if (strategies.length + leftOut.length === 0) return print('This desk has no active strategies.');
  const headings = ['Strategy', `Target (${currency} a day)`, 'Now', 'Size', 'Shrunk Sharpe', 'Share of risk', 'Why'];
  if (strategies.length > 0) printTable([headings, ...strategies.map(cellsOf)], [0, headings.length - 1]);
  if (pairs.length > 0) print('');
  for (const { first, second, correlation } of pairs)
    print(`${first.name} moves ${correlation > 0 ? 'with' : 'against'} ${second.name} (${formatRatio(correlation)}).`);
  for (const caveat of sizingCaveats(answer)) print(`\n${caveat}`);
}
