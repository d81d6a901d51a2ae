import { DeskError } from '../../domain/errors';
import { plural } from '../../domain/format';
import { MACHINE_OWNER } from '../../domain/permissions';
import { verifyTallies, type Discrepancy } from '../../services/ledger/recount';
import { print, printJson } from '../output';
import { withDesk } from '../with-desk';

function describe({ strategy, stage, total, days }: Discrepancy): string {
  const where = [total && 'the total', days.length > 0 && `${plural(days.length, 'day')} such as ${days[0]}`];
  return `  ${strategy} (${stage}): ${where.filter(Boolean).join(' and ')}`;
}

export async function verify({ json }: { json?: boolean }): Promise<void> {
  const verification = await withDesk(() => verifyTallies(MACHINE_OWNER));
  const { trades, strategies, discrepancies } = verification;
  if (json) printJson(verification);
  if (discrepancies.length > 0) {
    throw new DeskError(
      'conflict',
      ['These tallies differ from the ledger:', ...discrepancies.map(describe)].join('\n'),
    );
  }
  if (!json)
    print(
      `Every tally matches the ledger: ${plural(trades, 'trade')} in ${plural(strategies, 'strategy', 'strategies')}.`,
    );
}
