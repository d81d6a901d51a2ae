import { formatCount } from '../domain/wording/format';
import { openDesk } from '../services/desk/open-desk';
import { remark } from './output';
import { readSettings } from './settings';

const STRATEGIES_A_REMARK = 100;

function showRebuilding(done: number, strategies: number): void {
  if (done % STRATEGIES_A_REMARK > 0) return;
  remark(`Upgrading: counting strategy ${formatCount(done + 1)} of ${formatCount(strategies)} again from the ledger.`);
}

export async function withDesk<T>(work: () => Promise<T>, url: string = readSettings().DATABASE_URL): Promise<T> {
  const opened = await openDesk(url, showRebuilding);
  try {
    return await work();
  } finally {
    await opened.close();
  }
}
