import { pipeline } from 'node:stream/promises';
import { exportTrades } from '../../services/export/export-trades';
import { withDesk } from '../with-desk';

export function exportCommand({ strategy }: { strategy?: string }): Promise<void> {
  return withDesk(async () => pipeline(await exportTrades(strategy), process.stdout, { end: false }));
}
