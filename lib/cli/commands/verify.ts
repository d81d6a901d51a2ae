import { DeskError } from '../../domain/errors';
import { plural } from '../../domain/wording/format';
import { MACHINE_OWNER } from '../../domain/permissions';
import { repairTallies, verifyTallies, type Discrepancy, type Verification } from '../../services/ledger/verify';
import { print, printJson, remark } from '../output';
import { withDesk } from '../with-desk';

function describe(discrepancies: readonly Discrepancy[]): string {
  const lines = discrepancies.map(({ strategy, stage, total, days }) => {
    const where = [total && 'the total', days.length > 0 && `${plural(days.length, 'day')} such as ${days[0]}`];
    return `  ${strategy} (${stage}): ${where.filter(Boolean).join(' and ')}`;
  });
  return ['These tallies differ from the ledger:', ...lines].join('\n');
}

function describeFills(discrepancies: NonNullable<Verification['fillDiscrepancies']>): string {
  const lines = discrepancies.map(({ strategy, stage, symbol, account, trades, open }) => {
    const what = [trades > 0 && plural(trades, 'trade'), open && 'the open position'].filter(Boolean).join(' and ');
    return `  ${strategy} (${stage}), ${[account, symbol].filter(Boolean).join(' ')}: ${what}`;
  });
  return [
    'These differ from what their fills give:',
    ...lines,
    'Restore a backup, or undo and repeat their imports.',
  ].join('\n');
}

async function verifyAndRepair(repair: boolean): Promise<Verification> {
  const found = await verifyTallies(MACHINE_OWNER);
  if (!repair || found.discrepancies.length === 0) return found;
  await repairTallies(MACHINE_OWNER);
  remark(`${describe(found.discrepancies)}\nThey have been rebuilt.`);
  return verifyTallies(MACHINE_OWNER);
}

export async function verify({ json, repair = false }: { json?: boolean; repair?: boolean }): Promise<void> {
  const verification = await withDesk(() => verifyAndRepair(repair));
  const { trades, strategies, discrepancies, fillDiscrepancies } = verification;
  if (json) printJson(verification);
  if (discrepancies.length > 0) {
    throw new DeskError('conflict', `${describe(discrepancies)}\n\`edgebook verify --repair\` rebuilds them.`);
  }
  if (fillDiscrepancies) throw new DeskError('conflict', describeFills(fillDiscrepancies));
  if (!json)
    print(
      `Every tally matches the ledger: ${plural(trades, 'trade')} in ${plural(strategies, 'strategy', 'strategies')}.`,
    );
}
